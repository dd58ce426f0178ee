#include "formats/tf-plain.h"

#include "formats/tf-build.h"
#include "formats/tf-symbols.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>

enum
{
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

gboolean
tf_plain_is_one_line (TfRow *row, TfSize size)
{
  gboolean fits =
      row->n_cells > TF_MAX_SIDE || (size.width > 0 && row->n_cells == size.width * size.height);
  g_autoptr (TfOutcome) outcome = NULL;

  if (!fits || tf_row_is_alphanumeric (row))
    return fits;
  if (tf_row_count_alphanumerics (row) > TF_MAX_SIDE && !row->has_letter)
    return TRUE;

  /* A sentence or a ruled line can be that long too. */
  outcome = tf_plain_read_one_line (row, size);
  return outcome->error == NULL && tf_symbols_count_in_row (row) > 1;
}

TfOutcome *
tf_plain_read_one_line (TfRow *row, TfSize size)
{
  TfOutcome *outcome = tf_outcome_new (row->line);

  if (!tf_symbols_check_row (row, outcome))
    return outcome;

  if (size.width == 0)
    size.width = size.height = find_square_side (row->n_cells);
  if (size.width == 0)
    tf_text_refuse (&outcome->error,
                    _ ("The line is too long for a row, and is not a square board. "
                       "If it is a whole board, give its size with --size."));
  else if (tf_build_check_count (row->n_cells, size.width * size.height, &outcome->error))
    tf_symbols_fill_board ((TfRows){ &row, 1 }, size.width, size.height, outcome);
  return outcome;
}

/* Fails if the rows might be small square boards, one a line. */
static gboolean
check_unambiguous (TfRows rows, TfSize size, TfOutcome *outcome)
{
  int width = rows.at[0]->n_cells;

  if (size.width > 0 || width == rows.n || find_square_side (width) < MIN_AMBIGUOUS_SIDE)
    return TRUE;
  for (int i = 0; i < rows.n; i++)
    if (!rows.at[i]->is_run || !tf_row_is_alphanumeric (rows.at[i]))
      return TRUE;

  return tf_text_refuse (&outcome->error,
                         _ ("Each line could be a row or a whole board. Give the size with "
                            "--size, or put spaces between the tiles of a row."));
}

static gboolean
is_first_row_the_odd_one (TfRows rows)
{
  for (int i = 2; i < rows.n; i++)
    if (rows.at[i]->n_cells != rows.at[1]->n_cells)
      return FALSE;
  return rows.n > 2 && rows.at[0]->n_cells != rows.at[1]->n_cells;
}

static gboolean
check_row_fits (const TfRow *row, const TfRow *first, TfOutcome *outcome)
{
  if (!tf_symbols_check_row (row, outcome))
    return FALSE;
  if (row->n_cells != first->n_cells)
    return tf_outcome_refuse (outcome, row->line,
                              /* Translators: the plural follows the first number. */
                              ngettext ("The row has %d tile, but the first row has %d.",
                                        "The row has %d tiles, but the first row has %d.",
                                        row->n_cells),
                              row->n_cells, first->n_cells);
  if (!row->is_run && row->indent != first->indent)
    return tf_outcome_refuse (outcome, row->indent > first->indent ? row->line : first->line,
                              _ ("The row has an empty cell."));
  return TRUE;
}

static gboolean
check_rows_fit (TfRows rows, TfOutcome *outcome)
{
  const TfRow *first = rows.at[0];

  if (is_first_row_the_odd_one (rows))
    return tf_symbols_check_row (first, outcome)
           && tf_outcome_refuse (outcome, first->line,
                                 /* Translators: the plural follows the first number. */
                                 ngettext ("The row has %d tile, but the others have %d.",
                                           "The row has %d tiles, but the others have %d.",
                                           first->n_cells),
                                 first->n_cells, rows.at[1]->n_cells);

  for (int i = 0; i < rows.n; i++)
    if (!check_row_fits (rows.at[i], first, outcome))
      return FALSE;
  return TRUE;
}

gboolean
tf_plain_check_size (int width, int height, TfSize size, TfOutcome *outcome)
{
  return size.width == 0 || (width == size.width && height == size.height)
         || tf_text_refuse (&outcome->error, _ ("%s contradicts the board that was given."),
                            "--size");
}

static TfOutcome *
read_lone_row (TfRow *row, TfSize size)
{
  g_autofree char *excerpt = NULL;
  TfOutcome *outcome;

  if (tf_plain_is_one_line (row, size) || (tf_row_is_alphanumeric (row) && size.width > 0))
    return tf_plain_read_one_line (row, size);

  outcome = tf_outcome_new (row->line);
  excerpt = tf_text_excerpt (row->text, -1);
  if (check_unambiguous ((TfRows){ &row, 1 }, size, outcome))
    tf_text_refuse (&outcome->error,
                    _ ("“%s” is neither a game code nor a grid of two or more rows."), excerpt);
  return outcome;
}

TfOutcome *
tf_plain_read (TfRows rows, TfSize size)
{
  int width = rows.at[0]->n_cells;
  TfOutcome *outcome;

  if (rows.n == 1)
    return read_lone_row (rows.at[0], size);

  outcome = tf_outcome_new (rows.at[0]->line);
  if (check_rows_fit (rows, outcome) && tf_plain_check_size (width, rows.n, size, outcome)
      && check_unambiguous (rows, size, outcome))
    tf_symbols_fill_board (rows, width, rows.n, outcome);
  return outcome;
}
