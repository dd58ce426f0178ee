#include "tf-ideas.h"

#include "modes/tf-modes.h"

/* G_MAXINT where there is no solution. */
static int
find_par (const TfPuzzle *puzzle)
{
  g_autoptr (TfSolution) solution = puzzle->mode->solve (&puzzle->board, &(TfBudget){ 0 });

  g_assert (solution->unsolvable || tf_solution_is_proven (solution));
  return solution->unsolvable ? G_MAXINT : tf_solution_count_moves (solution);
}

static int
find_par_for_goal (const TfPuzzle *puzzle, int goal)
{
  TfPuzzle other = *puzzle;

  other.board.goal = goal;
  return find_par (&other);
}

static int
find_par_from_tile (const TfPuzzle *puzzle, int tile)
{
  TfPuzzle classic = { tf_modes_find ("classic"), puzzle->board };

  classic.board.start = tile;
  return find_par (&classic);
}

/* Whether floods from one tile alone reach par, in any region of at least that many tiles. */
static gboolean
has_good_start (const TfPuzzle *puzzle, int par, int min_tiles)
{
  guint8 is_tried[TF_MAX_TILES] = { 0 };

  if (tf_board_has_islands (&puzzle->board))
    return FALSE;

  for (int tile = 0; tile < tf_board_count_tiles (&puzzle->board); tile++)
    if (!is_tried[tile] && !tf_board_is_hole (&puzzle->board, tile))
      {
        TfRipple region;

        tf_board_find_region (&puzzle->board, tile, &region);
        for (int i = 0; i < region.n_tiles; i++)
          is_tried[region.tiles[i]] = TRUE;
        if (region.n_tiles >= min_tiles && find_par_from_tile (puzzle, tile) == par)
          return TRUE;
      }
  return FALSE;
}

static int
measure_region (const TfBoard *board, int tile)
{
  TfRipple region;

  tf_board_find_region (board, tile, &region);
  return region.n_tiles;
}

static gboolean
grows_from_largest (const TfPuzzle *puzzle, int par)
{
  int largest = 0;

  for (int tile = 0; tile < tf_board_count_tiles (&puzzle->board); tile++)
    if (!tf_board_is_hole (&puzzle->board, tile))
      largest = MAX (largest, measure_region (&puzzle->board, tile));
  return has_good_start (puzzle, par, largest);
}

static gboolean
grows_from_one_tile (const TfPuzzle *puzzle, int par)
{
  return has_good_start (puzzle, par, 1);
}

static gboolean
needs_small_start (const TfPuzzle *puzzle, int par)
{
  return !grows_from_largest (puzzle, par) && grows_from_one_tile (puzzle, par);
}

static gboolean
needs_several_tiles (const TfPuzzle *puzzle, int par)
{
  return !grows_from_one_tile (puzzle, par);
}

static gboolean
needs_clearing (const TfPuzzle *puzzle, int par)
{
  return par == puzzle->board.n_colors - 1;
}

static gboolean
needs_preparing (const TfPuzzle *puzzle, int par)
{
  return par >= puzzle->board.n_colors;
}

static TfPuzzle
play (const TfPuzzle *puzzle, TfMove move)
{
  TfPuzzle next = *puzzle;

  tf_mode_play (next.mode, &next.board, move);
  return next;
}

/* The floods that make the largest region. */
static GArray *
list_greediest_moves (const TfPuzzle *puzzle)
{
  g_autoptr (GArray) moves = tf_mode_list_moves (puzzle->mode, &puzzle->board);
  GArray *greediest = g_array_new (FALSE, FALSE, sizeof (TfMove));
  int most = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      TfMove move = g_array_index (moves, TfMove, i);
      TfPuzzle next = play (puzzle, move);
      int n_tiles = measure_region (&next.board, move.tile);

      if (n_tiles > most)
        g_array_set_size (greediest, 0);
      most = MAX (most, n_tiles);
      if (n_tiles == most)
        g_array_append_val (greediest, move);
    }
  return greediest;
}

/* Whether always taking the most tiles reaches par, with any luck among equals. */
static gboolean
yields_to_greed (const TfPuzzle *puzzle, int par)
{
  g_autoptr (GArray) moves = list_greediest_moves (puzzle);

  for (guint i = 0; par > 0 && i < moves->len; i++)
    {
      TfPuzzle next = play (puzzle, g_array_index (moves, TfMove, i));

      if (yields_to_greed (&next, par - 1))
        return TRUE;
    }
  return tf_mode_is_won (puzzle->mode, &puzzle->board);
}

static gboolean
punishes_greed (const TfPuzzle *puzzle, int par)
{
  return !yields_to_greed (puzzle, par);
}

static gboolean
starts_elsewhere (const TfPuzzle *puzzle, int par)
{
  return puzzle->board.start != 0;
}

static gboolean
differs_from_squares (const TfPuzzle *puzzle, int par)
{
  TfPuzzle squares = *puzzle;

  squares.board.tiling = TF_TILING_SQUARE;
  return !tf_puzzle_check (&squares, NULL) || find_par (&squares) != par;
}

static gboolean
needs_hexagons (const TfPuzzle *puzzle, int par)
{
  return puzzle->board.tiling == TF_TILING_HEXAGON && differs_from_squares (puzzle, par);
}

static gboolean
needs_triangles (const TfPuzzle *puzzle, int par)
{
  return puzzle->board.tiling == TF_TILING_TRIANGLE && differs_from_squares (puzzle, par);
}

/* With tiles of some color in its holes, the board would take fewer moves. */
static gboolean
needs_detours (const TfPuzzle *puzzle, int par)
{
  for (int color = 0; color < puzzle->board.n_colors; color++)
    {
      TfPuzzle filled = *puzzle;

      for (int tile = 0; tile < tf_board_count_tiles (&filled.board); tile++)
        if (tf_board_is_hole (&filled.board, tile))
          filled.board.tiles[tile] = (guint8) color;
      if (find_par (&filled) < par)
        return !tf_board_has_islands (&puzzle->board);
    }
  return FALSE;
}

/* How many colors can end a line of that many moves. */
static int
count_endings (const TfPuzzle *puzzle, int par)
{
  int count = 0;

  for (int color = 0; color < puzzle->board.n_colors; color++)
    count += find_par_for_goal (puzzle, color) == par;
  return count;
}

static gboolean
needs_shared_color (const TfPuzzle *puzzle, int par)
{
  return tf_board_has_islands (&puzzle->board) && count_endings (puzzle, par) == 1;
}

/* Winning in another color and repainting misses par, though a best line may lead there. */
static gboolean
needs_goal (const TfPuzzle *puzzle, int par)
{
  return puzzle->board.goal != TF_NO_COLOR && find_par_for_goal (puzzle, TF_NO_COLOR) == par
         && count_endings (puzzle, par) > 1;
}

/* Whether the solver's line turns some tile twice. */
static gboolean
overlaps (const TfPuzzle *puzzle, int par)
{
  g_autoptr (TfSolution) solution = puzzle->mode->solve (&puzzle->board, &(TfBudget){ 0 });
  TfBoard board = puzzle->board;
  guint8 is_turned[TF_MAX_TILES] = { 0 };

  for (int i = 0; i < par; i++)
    {
      TfRipple ripple;

      puzzle->mode->apply (&board, tf_solution_get_move (solution, i), &ripple);
      for (int t = 0; t < ripple.n_tiles; t++)
        if (is_turned[ripple.tiles[t]]++ > 0)
          return TRUE;
    }
  return FALSE;
}

static gboolean
lies_apart (const TfPuzzle *puzzle, int par)
{
  return !overlaps (puzzle, par);
}

/* Whether a best line reaches the picture with fewer tiles wrong after each press. It takes the
 * first such press that it finds. */
static gboolean
mends_toward (const TfPuzzle *puzzle, int par, int picture)
{
  g_autoptr (GArray) moves = tf_mode_list_moves (puzzle->mode, &puzzle->board);
  int n_wrong = tf_board_count_color (&puzzle->board, 1 - picture);

  for (guint i = 0; par > 0 && i < moves->len; i++)
    {
      TfPuzzle next = play (puzzle, g_array_index (moves, TfMove, i));

      if (tf_board_count_color (&next.board, 1 - picture) < n_wrong
          && find_par_for_goal (&next, picture) == par - 1)
        return mends_toward (&next, par - 1, picture);
    }
  return n_wrong == 0;
}

static gboolean
needs_spoiling (const TfPuzzle *puzzle, int par)
{
  return !mends_toward (puzzle, par, 0) && !mends_toward (puzzle, par, 1);
}

/* Turning every light on, which would win without the goal, takes another number of moves. */
static gboolean
needs_lights_off (const TfPuzzle *puzzle, int par)
{
  return puzzle->board.goal == 0 && find_par_for_goal (puzzle, 1) != par;
}

const TfIdea tf_ideas[] = {
  { "one-tile", "free", grows_from_one_tile },
  { "largest-region", "free", grows_from_largest },
  { "small-start", "free", needs_small_start },
  { "several-tiles", "free", needs_several_tiles },
  { "clearing", "free", needs_clearing },
  { "preparing", "free", needs_preparing },
  { "greed", "classic", yields_to_greed },
  { "patience", "classic", punishes_greed },
  { "other-start", "classic", starts_elsewhere },
  { "hexagons", NULL, needs_hexagons },
  { "triangles", NULL, needs_triangles },
  { "detours", NULL, needs_detours },
  { "islands", "free", needs_shared_color },
  { "goal", NULL, needs_goal },
  { "overlaps", "cross", overlaps },
  { "apart", "cross", lies_apart },
  { "spoiling", "cross", needs_spoiling },
  { "lights-out", "cross", needs_lights_off },
  { NULL },
};

const TfIdea *
tf_ideas_find (const char *id)
{
  for (const TfIdea *idea = tf_ideas; idea->id != NULL; idea++)
    if (g_str_equal (idea->id, id))
      return idea;
  return NULL;
}

gboolean
tf_idea_holds (const TfIdea *idea, const TfPuzzle *puzzle, int par)
{
  return (idea->mode == NULL || g_str_equal (idea->mode, puzzle->mode->id))
         && idea->holds (puzzle, par);
}
