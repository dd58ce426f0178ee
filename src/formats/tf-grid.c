#include "formats/tf-grid.h"

#include "formats/tf-build.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  N_ASCII = 128,
  MIN_AMBIGUOUS_SIDE = 5,
};

/* Returns 0 if the count is not a square. */
static int
find_square_side (int n_tiles)
{
  int side = 1;

  while (side * side < n_tiles)
    side++;
  return side * side == n_tiles ? side : 0;
}

/* Numbers the symbols from 0, and returns how many colors that takes. */
static int
number_symbols (const char *symbols, int colors[N_ASCII])
{
  gboolean used[N_ASCII] = { FALSE };
  gboolean has_letter = FALSE;
  int n_colors = 0;

  for (const char *symbol = symbols; *symbol != '\0'; symbol++)
    {
      used[(guchar) *symbol] = TRUE;
      has_letter |= *symbol > 'a';
    }

  for (int symbol = '0'; symbol <= 'z'; symbol++)
    if (used[symbol])
      {
        colors[symbol] = has_letter ? n_colors : MIN (symbol - '0', 10) - !used['0'];
        n_colors = colors[symbol] + 1;
      }
  return n_colors;
}

static gboolean
fill_board (const char *symbols, int width, int height, TfBoard *board, GError **error)
{
  int colors[N_ASCII] = { 0 };
  int n_used = number_symbols (symbols, colors);
  TfSize size = { width, height, MAX (n_used, TF_MIN_COLORS) };

  if (!tf_build_check_sides (width, height, error)
      || !tf_build_check_colors (NULL, size.n_colors, error))
    return FALSE;

  tf_board_init (board, size);
  for (int tile = 0; tile < width * height; tile++)
    board->tiles[tile] = (guint8) colors[(guchar) symbols[tile]];
  return TRUE;
}

static gboolean
check_row (const TfRow *row, GError **error)
{
  if (row->error != NULL)
    g_propagate_error (error, g_error_copy (row->error));
  return row->error == NULL;
}

gboolean
tf_grid_is_one_line (const TfRow *row, TfSize size)
{
  if (row->error != NULL)
    return row->n_symbols > TF_MAX_SIDE && !row->has_letter;
  return row->n_symbols > TF_MAX_SIDE
         || (size.width > 0 && row->n_symbols == size.width * size.height);
}

gboolean
tf_grid_read_one_line (const TfRow *row, TfSize size, TfBoard *board, GError **error)
{
  if (!check_row (row, error))
    return FALSE;

  if (size.width == 0)
    size.width = size.height = find_square_side (row->n_symbols);
  if (size.width == 0)
    return tf_text_refuse (error, _ ("The line is too long for a row, and is not a square board. "
                                     "If it is a whole board, give its size with --size."));

  return tf_build_check_count (row->n_symbols, size.width * size.height, error)
         && fill_board (row->symbols, size.width, size.height, board, error);
}

gboolean
tf_grid_is_numeric (TfRow *const *rows, int n_rows)
{
  gboolean has_digit = FALSE;

  for (int i = 0; i < n_rows; i++)
    {
      if (rows[i]->has_letter)
        return FALSE;
      has_digit |= rows[i]->has_digit;
    }
  return has_digit;
}

gboolean
tf_grid_has_title (TfRow *const *rows, int n_rows)
{
  const TfRow *first = rows[0];

  if (!first->has_letter || !tf_grid_is_numeric (rows + 1, n_rows - 1))
    return FALSE;

  /* A row of digits with one spoiled cell, such as “NaN”, is a fault to report. */
  if (!first->is_run && first->n_strays == 1 && first->n_symbols > 1
      && first->n_symbols + 1 == rows[1]->n_symbols)
    return first->symbols[strspn (first->symbols, "0123456789:")] != '\0';

  /* One row is no grid, so letters and digits that fit the only other row are tiles. */
  return n_rows > 2 || !first->has_digit || first->error != NULL
         || first->n_symbols != rows[1]->n_symbols;
}

gboolean
tf_grid_check_unambiguous (TfRow *const *rows, int n_rows, TfSize size, GError **error)
{
  int width = rows[0]->n_symbols;

  if (size.width > 0 || width == n_rows || find_square_side (width) < MIN_AMBIGUOUS_SIDE)
    return TRUE;
  for (int i = 0; i < n_rows; i++)
    if (!rows[i]->is_run || rows[i]->error != NULL || rows[i]->n_symbols != width)
      return TRUE;

  return tf_text_refuse (error, _ ("Each line could be a row or a whole board. Give the size with "
                                   "--size, or put spaces between the tiles of a row."));
}

static gboolean
check_row_fits (const TfRow *row, const TfRow *first, GError **error)
{
  if (!check_row (row, error))
    return FALSE;
  if (row->n_symbols != first->n_symbols)
    return tf_text_refuse (error,
                           /* Translators: the plural follows the first number. */
                           ngettext ("The row has %d tile, but the first row has %d.",
                                     "The row has %d tiles, but the first row has %d.",
                                     row->n_symbols),
                           row->n_symbols, first->n_symbols);
  if (!row->is_run && row->indent != first->indent)
    return tf_text_refuse (error, _ ("The row has an empty cell."));
  return TRUE;
}

gboolean
tf_grid_read (TfRow *const *rows, int n_rows, TfSize size, TfBoard *board, gint64 *line,
              GError **error)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  int width = rows[0]->n_symbols;

  for (int i = 0; i < n_rows; i++)
    {
      *line = rows[i]->line;
      if (!check_row_fits (rows[i], rows[0], error))
        return FALSE;
      g_string_append (symbols, rows[i]->symbols);
    }

  *line = rows[0]->line;
  if (size.width > 0 && (width != size.width || n_rows != size.height))
    return tf_text_refuse (error, _ ("%s contradicts the board that was given."), "--size");
  return tf_grid_check_unambiguous (rows, n_rows, size, error)
         && fill_board (symbols->str, width, n_rows, board, error);
}
