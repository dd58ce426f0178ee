#include "solve/classic/tf-classic.h"
#include "support/tf-oracle.h"

#define MILLISECOND (TF_WORK_PER_SECOND / 1000)

static const TfSize largest = { TF_MAX_SIDE, TF_MAX_SIDE, TF_MAX_COLORS };

static TfPuzzle
deal (TfSize size, TfPlace place, TfRandom *random)
{
  TfPuzzle puzzle;

  tf_puzzle_deal (&puzzle, tf_modes_find ("classic"), size, random);
  puzzle.board.start = tf_board_tile_at_place (&puzzle.board, place);
  return puzzle;
}

static TfSolution *
solve_and_replay (const TfPuzzle *puzzle, TfBudget budget)
{
  TfSolution *solution = puzzle->mode->solve (&puzzle->board, &budget);

  tf_oracle_replay (puzzle, solution);
  for (int i = 0; i < tf_solution_count_moves (solution); i++)
    g_assert_cmpint (tf_solution_get_move (solution, i).tile, ==, puzzle->board.start);
  return solution;
}

static int
find_par (const TfPuzzle *puzzle)
{
  g_autoptr (TfSolution) solution = solve_and_replay (puzzle, (TfBudget){ 0 });

  g_assert_true (tf_solution_is_proven (solution));
  return tf_solution_count_moves (solution);
}

static void
test_small_boards (void)
{
  TfRandom random = tf_random_from_text ("small");

  for (int i = 0; i < 1000; i++)
    {
      TfPuzzle puzzle;

      tf_oracle_deal_any (&puzzle, tf_modes_find ("classic"), 24, TF_MAX_COLORS, &random);
      tf_oracle_compare (&puzzle);
    }
}

static void
test_small_shapes (void)
{
  TfRandom random = tf_random_from_text ("shapes");

  for (int i = 0; i < 1500; i++)
    {
      TfPuzzle puzzle;

      tf_oracle_deal_shaped (&puzzle, tf_modes_find ("classic"), 28, 2 + i % 6, &random);
      tf_oracle_compare (&puzzle);
    }
}

/* One winding corridor, deeper than the judge looks, in which each move takes one tile. */
static void
test_maze (void)
{
  TfPuzzle puzzle = { .mode = tf_modes_find ("classic") };
  int n_tiles = 0;

  tf_board_init (&puzzle.board, (TfSize){ TF_MAX_SIDE, 15, 3, .has_goal = TRUE, .goal = 2 });
  for (int tile = 0; tile < tf_board_count_tiles (&puzzle.board); tile++)
    {
      int row = tile / TF_MAX_SIDE;
      int column = tile % TF_MAX_SIDE;
      gboolean is_corridor = row % 2 == 0 || column == (row % 4 == 1 ? TF_MAX_SIDE - 1 : 0);

      puzzle.board.tiles[tile] = is_corridor ? (guint8) ((row + column) % 2) : TF_HOLE;
      n_tiles += is_corridor;
    }
  g_assert_cmpint (find_par (&puzzle), ==, n_tiles);
}

/* These have more regions than fit in a word, yet few enough positions for the oracle. */
static void
test_long_boards (void)
{
  TfRandom random = tf_random_from_text ("long");

  for (int i = 0; i < 20; i++)
    {
      TfPuzzle puzzle = deal ((TfSize){ TF_MAX_SIDE, 2, 4 }, i % TF_PLACE_CENTER, &random);

      tf_oracle_compare (&puzzle);
    }
}

/* Beyond the oracle's reach, par must still be one more than after the best move. */
static void
test_par_follows_moves (void)
{
  static const TfSize sizes[] = { { 14, 14, 6 },
                                  { 10, 10, 9 },
                                  { 20, 16, 4 },
                                  { 13, 14, 6, TF_TILING_HEXAGON, TRUE, 2 },
                                  { 17, 9, 5, TF_TILING_TRIANGLE, TRUE, 0 } };
  TfRandom random = tf_random_from_text ("follow");

  for (guint i = 0; i < 5 * G_N_ELEMENTS (sizes); i++)
    {
      TfPuzzle puzzle = deal (sizes[i % G_N_ELEMENTS (sizes)], i / G_N_ELEMENTS (sizes), &random);
      g_autoptr (GArray) moves = tf_mode_list_moves (puzzle.mode, &puzzle.board);
      int par = find_par (&puzzle);
      int best = G_MAXINT;

      for (guint m = 0; m < moves->len; m++)
        {
          TfPuzzle after = puzzle;
          int left;

          tf_mode_play (after.mode, &after.board, g_array_index (moves, TfMove, m));
          left = find_par (&after);
          g_assert_cmpint (left, <=, par);
          best = MIN (best, left);
        }
      g_assert_cmpint (par, ==, best + 1);
    }
}

static void
test_solved_board (void)
{
  TfPuzzle puzzle = { .mode = tf_modes_find ("classic") };

  tf_board_init (&puzzle.board, largest);
  g_assert_cmpint (find_par (&puzzle), ==, 0);
}

/* Diagonal stripes make the most regions, as far apart as any can be. Each move takes one stripe.
 */
static void
test_stripes (void)
{
  for (int n_colors = TF_MIN_COLORS; n_colors <= TF_MAX_COLORS; n_colors += 4)
    {
      TfPuzzle puzzle = { .mode = tf_modes_find ("classic") };

      tf_board_init (&puzzle.board, (TfSize){ TF_MAX_SIDE, TF_MAX_SIDE, n_colors });
      for (int tile = 0; tile < TF_MAX_TILES; tile++)
        puzzle.board.tiles[tile] = (guint8) ((tile / TF_MAX_SIDE + tile % TF_MAX_SIDE) % n_colors);
      g_assert_cmpint (find_par (&puzzle), ==, 2 * (TF_MAX_SIDE - 1));
    }
}

static void
assert_honest (const TfPuzzle *puzzle, TfBudget budget, int par)
{
  g_autoptr (TfSolution) solution = solve_and_replay (puzzle, budget);

  g_assert_cmpint (solution->lower_bound, <=, par);
}

static void
test_bounds_are_honest (void)
{
  TfRandom random = tf_random_from_text ("honest");

  for (int i = 0; i < 10; i++)
    {
      TfPuzzle puzzle = deal ((TfSize){ 13, 13, 7 }, i % TF_N_PLACES, &random);
      int par = find_par (&puzzle);

      for (guint64 work = 1; work < 4 * MILLISECOND; work = work * 3 / 2 + MILLISECOND / 5)
        assert_honest (&puzzle, (TfBudget){ .work = work }, par);
      for (gsize bytes = 1; bytes < 300000; bytes += 30000)
        assert_honest (&puzzle, (TfBudget){ .bytes = bytes }, par);
    }
}

static void
test_any_board_on_any_budget (void)
{
  static const int stop = TRUE;
  static const TfBudget budgets[] = {
    { .work = 1 },         { .work = 3 * MILLISECOND }, { .bytes = 1 },
    { .microseconds = 1 }, { .stop = &stop },
  };
  TfRandom random = tf_random_from_text ("any");

  for (int i = 0; i < 20; i++)
    {
      TfPuzzle puzzle;

      tf_oracle_deal_any (&puzzle, tf_modes_find ("classic"), TF_MAX_TILES, TF_MAX_COLORS, &random);
      for (guint b = 0; b < G_N_ELEMENTS (budgets); b++)
        {
          g_autoptr (TfSolution) solution = solve_and_replay (&puzzle, budgets[b]);

          g_assert_cmpuint (solution->work, <, budgets[b].work + 2 * MILLISECOND);
        }
    }
}

static void
test_memory_ends_search (void)
{
  TfRandom random = tf_random_from_text ("memory");
  TfPuzzle puzzle = deal ((TfSize){ 24, 24, 10 }, TF_PLACE_CENTER, &random);
  g_autoptr (TfSolution) least = solve_and_replay (&puzzle, (TfBudget){ .bytes = 1 });
  g_autoptr (TfSolution) more = solve_and_replay (&puzzle, (TfBudget){ .bytes = 400000 });

  g_assert_false (tf_solution_is_proven (more));
  g_assert_cmpint (tf_solution_count_moves (more), <, tf_solution_count_moves (least));
  g_assert_cmpint (more->lower_bound, >, least->lower_bound);
}

typedef struct
{
  const TfPuzzle *puzzle;
  TfSolution *last;
  int n_reports;
  int stop;
} Watch;

static void
watch_progress (const TfSolution *best, gpointer user_data)
{
  Watch *watch = user_data;

  tf_oracle_replay (watch->puzzle, best);
  if (watch->stop)
    return;

  g_clear_pointer (&watch->last, tf_solution_free);
  watch->last = tf_solution_copy (best);
  watch->stop = ++watch->n_reports == 3;
}

static void
test_stops_when_told (void)
{
  TfRandom random = tf_random_from_text ("stop");
  TfPuzzle puzzle = deal (largest, TF_PLACE_TOP_LEFT, &random);
  Watch watch = { &puzzle };
  TfBudget budget = { .stop = &watch.stop, .progress = watch_progress, .user_data = &watch };
  g_autoptr (TfSolution) solution = solve_and_replay (&puzzle, budget);

  g_assert_true (watch.stop);
  g_assert_cmpuint (solution->work - watch.last->work, <, 2 * MILLISECOND);
  tf_solution_free (watch.last);
}

static void
test_paths_agree (void)
{
  static const TfSize sizes[] = { { 14, 14, 6 }, { 16, 16, 8 }, { 50, 30, 3 }, { 40, 40, 10 } };
  TfRandom random = tf_random_from_text ("paths");
  TfBudget budget = { .work = 20 * MILLISECOND };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      TfPuzzle puzzle = deal (sizes[i % G_N_ELEMENTS (sizes)], i % TF_N_PLACES, &random);
      g_autoptr (TfSolution) usual = solve_and_replay (&puzzle, budget);
      g_autoptr (TfSolution) portable = tf_solve_classic_portably (&puzzle.board, &budget);

      tf_oracle_assert_same (usual, portable);
    }
}

/* Its layers are wide enough to be sifted in many groups. */
static void
test_wide_board (void)
{
  TfRandom random = tf_random_from_text ("frontier");
  TfPuzzle puzzle = deal ((TfSize){ 28, 28, 6 }, TF_PLACE_TOP_LEFT, &random);

  g_assert_cmpint (find_par (&puzzle), ==, 35);
}

/* Any change to the search changes the work: update it on purpose. The moves must never change. */
static void
test_fixed_set (void)
{
  static const TfSize sizes[] = { { 14, 14, 6 }, { 14, 14, 8 }, { 18, 18, 6 }, { 24, 24, 4 } };
  TfRandom random = tf_random_from_text ("fixed");
  guint64 work = 0;
  int moves = 0;

  for (guint i = 0; i < TF_N_PLACES * G_N_ELEMENTS (sizes); i++)
    {
      TfPuzzle puzzle = deal (sizes[i % G_N_ELEMENTS (sizes)], i % TF_N_PLACES, &random);
      g_autoptr (TfSolution) solution = solve_and_replay (&puzzle, (TfBudget){ 0 });

      g_assert_true (tf_solution_is_proven (solution));
      moves += tf_solution_count_moves (solution);
      work += solution->work;
    }
  g_assert_cmpint (moves, ==, 442);
  g_assert_cmpuint (work, ==, 22377092);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic/small-boards", test_small_boards);
  g_test_add_func ("/classic/small-shapes", test_small_shapes);
  g_test_add_func ("/classic/maze", test_maze);
  g_test_add_func ("/classic/long-boards", test_long_boards);
  g_test_add_func ("/classic/par-follows-moves", test_par_follows_moves);
  g_test_add_func ("/classic/solved-board", test_solved_board);
  g_test_add_func ("/classic/stripes", test_stripes);
  g_test_add_func ("/classic/bounds-are-honest", test_bounds_are_honest);
  g_test_add_func ("/classic/any-board-on-any-budget", test_any_board_on_any_budget);
  g_test_add_func ("/classic/memory-ends-search", test_memory_ends_search);
  g_test_add_func ("/classic/stops-when-told", test_stops_when_told);
  g_test_add_func ("/classic/paths-agree", test_paths_agree);
  g_test_add_func ("/classic/wide-board", test_wide_board);
  g_test_add_func ("/classic/fixed-set", test_fixed_set);
  return g_test_run ();
}
