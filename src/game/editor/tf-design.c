#include "game/editor/tf-design.h"

#include "modes/tf-modes.h"

/* In tiles, on average. Colors that are dealt at random stay well below it. */
#define LARGE_REGION 6

void
tf_design_init (TfDesign *self, const TfMode *mode, TfSize size)
{
  *self = (TfDesign){ .puzzle.mode = mode };
  tf_board_init (&self->puzzle.board, size);
}

/* An axis has to take the tiling onto itself, which may put it half a tile off the middle. */
static int
reflect_column (const TfBoard *board, int column, int row)
{
  gboolean is_off = (board->tiling == TF_TILING_HEXAGON && row % 2 == 1)
                    || (board->tiling == TF_TILING_TRIANGLE && board->width % 2 == 0);

  return board->width - 1 - is_off - column;
}

static int
reflect_row (const TfBoard *board, int row)
{
  gboolean is_off = (board->tiling == TF_TILING_HEXAGON && board->height % 2 == 0)
                    || (board->tiling == TF_TILING_TRIANGLE && board->height % 2 == 1);

  return board->height - 1 - is_off - row;
}

int
tf_design_reflect (const TfDesign *self, TfMirror mirror, int tile, int tiles[TF_MAX_REFLECTIONS])
{
  const TfBoard *board = &self->puzzle.board;
  int columns[2] = { tile % board->width };
  int rows[2] = { tile / board->width };
  int n_columns;
  int n_rows;

  columns[1] = reflect_column (board, columns[0], rows[0]);
  rows[1] = reflect_row (board, rows[0]);
  n_columns = 1 + ((mirror & TF_MIRROR_ACROSS) && columns[1] >= 0 && columns[1] != columns[0]);
  n_rows = 1 + ((mirror & TF_MIRROR_DOWN) && rows[1] >= 0 && rows[1] != rows[0]);

  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      tiles[row * n_columns + column] = rows[row] * board->width + columns[column];
  return n_rows * n_columns;
}

static void
settle_start (TfPuzzle *puzzle)
{
  TfBoard *board = &puzzle->board;

  if (!tf_mode_has_start (puzzle->mode))
    board->start = 0;
  else if (tf_board_is_hole (board, board->start))
    board->start = tf_board_tile_at_place (board, TF_PLACE_TOP_LEFT);
}

void
tf_design_paint (TfDesign *self, TfMirror mirror, int tile, int color)
{
  int tiles[TF_MAX_REFLECTIONS];
  int n_tiles = tf_design_reflect (self, mirror, tile, tiles);

  for (int i = 0; i < n_tiles; i++)
    self->puzzle.board.tiles[tiles[i]] = (guint8) color;
  settle_start (&self->puzzle);
}

static int
carry_start (const TfBoard *from, const TfBoard *to)
{
  return MIN (from->start / from->width, to->height - 1) * to->width
         + MIN (from->start % from->width, to->width - 1);
}

void
tf_design_reshape (TfDesign *self, const TfMode *mode, TfSize size)
{
  TfBoard *board = &self->puzzle.board;
  TfBoard old = *board;

  size.n_colors = MIN (size.n_colors, tf_mode_get_max_colors (mode));
  size.has_goal = size.has_goal && size.goal < size.n_colors;
  if (size.width * size.height < TF_MIN_TILES)
    size.width = TF_MIN_TILES;

  self->puzzle.mode = mode;
  tf_board_init (board, size);
  for (int row = 0; row < MIN (old.height, size.height); row++)
    for (int column = 0; column < MIN (old.width, size.width); column++)
      {
        guint8 color = old.tiles[row * old.width + column];

        board->tiles[row * size.width + column] =
            (guint8) (color == TF_HOLE ? color : color % size.n_colors);
      }
  board->start = carry_start (&old, board);
  settle_start (&self->puzzle);
}

static guint
get_brightness (guint32 color)
{
  return 3 * (color >> 16 & 0xff) + 6 * (color >> 8 & 0xff) + (color & 0xff);
}

/* The first of two pictures is the light that is off. */
static void
put_darker_first (TfDesign *self)
{
  TfBoard *board = &self->puzzle.board;
  guint32 first = self->colors.rgb[0];

  if (get_brightness (first) <= get_brightness (self->colors.rgb[1]))
    return;

  self->colors.rgb[0] = self->colors.rgb[1];
  self->colors.rgb[1] = first;
  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    if (!tf_board_is_hole (board, tile))
      board->tiles[tile] ^= 1;
}

/* The largest region does not count, as it may be a flood that is under way. */
static gboolean
has_large_regions (const TfBoard *board)
{
  TfBoard rest = *board;
  int n_regions = 0;
  int largest = 0;

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    if (!tf_board_is_hole (&rest, tile))
      {
        TfRipple region;

        tf_board_flood (&rest, tile, TF_HOLE, &region);
        largest = MAX (largest, region.n_tiles);
        n_regions++;
      }
  return tf_board_count_tiles (board) - largest >= LARGE_REGION * (n_regions - 1);
}

/* Other games are nearly all Lights Out, floods from a corner of a random board, or free floods of
 * a drawn one. */
static void
guess_rules (TfPuzzle *puzzle, gboolean is_grid)
{
  gboolean has_lights = is_grid && puzzle->board.n_colors == 2;

  if (has_lights)
    puzzle->mode = tf_modes_find ("cross");
  else
    puzzle->mode =
        tf_modes_find (is_grid && !has_large_regions (&puzzle->board) ? "classic" : "free");
  puzzle->board.goal = has_lights ? 0 : TF_NO_COLOR;
}

void
tf_design_trace (TfDesign *self, const TfFinding *finding, gboolean is_new)
{
  TfBoard *board = &self->puzzle.board;
  TfBoard old = *board;

  *board = finding->board;
  if (is_new || board->n_colors > tf_mode_get_max_colors (self->puzzle.mode))
    {
      guess_rules (&self->puzzle, finding->is_grid);
    }
  else
    {
      board->goal = old.goal < board->n_colors ? old.goal : TF_NO_COLOR;
      board->start = carry_start (&old, board);
    }
  settle_start (&self->puzzle);

  self->frame = finding->frame;
  self->is_mosaic = !finding->is_grid;
  self->colors.count = board->n_colors;
  memcpy (self->colors.rgb, finding->colors, sizeof self->colors.rgb);
  if (board->n_colors == 2)
    put_darker_first (self);
}
