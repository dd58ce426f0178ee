#include "formats/tf-heading.h"

#include "formats/tf-plain.h"
#include "formats/tf-symbols.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>
#include <string.h>

static int
count_kind (TfRows rows, TfCellKind kind)
{
  int count = 0;

  for (int i = 0; i < rows.n; i++)
    count += rows.at[i]->n_of_kind[kind];
  return count;
}

/* Gives NULL if none has one. */
static const TfRow *
find_row_with_letter (TfRows rows)
{
  for (int i = 0; i < rows.n; i++)
    if (rows.at[i]->has_letter)
      return rows.at[i];
  return NULL;
}

/* Labels */

/* Whether the label is the index-th in 0, 1, 2 or 1, 2, 3 or A, B, C, as the first one has it. */
static gboolean
is_in_sequence (const char *label, int index, const char *first)
{
  int number;

  if (g_ascii_strcasecmp (first, "a") == 0)
    return *label == *first + index && label[1] == '\0';
  return tf_text_take_number (&label, &number) && *label == '\0'
         && number == index + (strcmp (first, "0") != 0);
}

static gboolean
has_counting_column (TfRows rows)
{
  for (int i = 0; i < rows.n; i++)
    if (rows.at[i]->is_run
        || !is_in_sequence (rows.at[i]->cells[0].text, i, rows.at[0]->cells[0].text))
      return FALSE;
  return rows.n > 1;
}

static gboolean
names_columns (const TfRow *row)
{
  for (int i = 0; i < row->n_cells; i++)
    if (!is_in_sequence (row->cells[i].text, i, row->cells[0].text))
      return row->has_letter && tf_symbols_count_in_row (row) == MIN (row->n_cells, TF_MAX_SYMBOLS);
  return TRUE;
}

static gboolean
has_empty_corner (TfRows rows)
{
  const TfRow *header = rows.at[0];

  return rows.n > 2 && !header->is_run && header->n_cells + 1 == rows.at[1]->n_cells
         && (header->indent > rows.at[1]->indent
             || strspn (header->text, " ") > strspn (rows.at[1]->text, " "))
         && names_columns (header);
}

static gboolean
has_labels (TfRows rows)
{
  return has_empty_corner (rows) && has_counting_column (tf_rows_from (rows, 1));
}

static TfOutcome *
read_without_labels (TfRows rows, TfSize size)
{
  g_autoptr (GPtrArray) tiles = tf_row_array_new ();

  for (int i = 1; i < rows.n; i++)
    g_ptr_array_add (tiles, tf_row_new_without_label (rows.at[i]));
  return tf_plain_read (tf_rows_of (tiles), size);
}

/* As under “row,A,B,C”, or under an empty corner with numbers left out. */
static gboolean
might_have_labels (TfRows rows)
{
  const TfRow *header = rows.at[0];

  return has_empty_corner (rows)
         || (!header->is_run && header->n_cells == rows.at[1]->n_cells && header->n_cells > 2
             && (header->cells[0].kind != header->cells[1].kind || rows.n > 5)
             && has_counting_column (tf_rows_from (rows, 1)));
}

/* Titles */

static gboolean
is_title_of_digits (TfRows rows)
{
  const TfRow *first = rows.at[0];
  int n_tiles = tf_row_count_alphanumerics (first);

  /* A row of digits with one spoiled cell, such as “NaN”, is a fault to report. */
  if (!first->is_run && first->n_cells == n_tiles + 1 && n_tiles > 1
      && first->n_cells == rows.at[1]->n_cells)
    return first->n_of_kind[TF_CELL_LETTER] > 0;

  /* One row is no grid, so letters and digits that fit the only other row are tiles. */
  return rows.n > 2 || !first->has_digit || !tf_row_is_alphanumeric (first)
         || first->n_cells != rows.at[1]->n_cells;
}

static gboolean
shares_a_symbol_with_the_rest (TfRows rows)
{
  TfSymbols symbols = { 0 };

  for (int i = 1; i < rows.n; i++)
    tf_symbols_add_row (&symbols, rows.at[i]);
  for (int i = 0; i < rows.at[0]->n_cells; i++)
    if (tf_symbols_contain (&symbols, rows.at[0]->cells[i].text))
      return TRUE;
  return FALSE;
}

/* Marks mix with letters, so a title has to be unlike the rows. */
static gboolean
is_title_of_marks (TfRows rows)
{
  const TfRow *first = rows.at[0];

  return first->is_run != rows.at[1]->is_run
         || (!shares_a_symbol_with_the_rest (rows)
             && (first->n_cells != rows.at[1]->n_cells || tf_symbols_count_in_row (first) > 2));
}

static gboolean
is_unlike_the_words_below (TfRows rows)
{
  TfRows rest = tf_rows_from (rows, 1);

  return rest.n > 1 && count_kind (rest, TF_CELL_WORD) == rest.n * rest.at[0]->n_cells
         && names_columns (rows.at[0]) && !shares_a_symbol_with_the_rest (rows);
}

static gboolean
has_title (TfRows rows)
{
  TfRows rest = tf_rows_from (rows, 1);

  if (is_unlike_the_words_below (rows))
    return rows.at[0]->n_of_kind[TF_CELL_WORD] != rest.at[0]->n_cells;
  if (rest.n == 0 || !rows.at[0]->has_letter || find_row_with_letter (rest) != NULL)
    return FALSE;

  for (int i = 0; i < rest.n; i++)
    if (rest.at[i]->has_digit)
      return is_title_of_digits (rows);
  return count_kind (rest, TF_CELL_LETTER) == 0 && is_title_of_marks (rows);
}

static gboolean
might_be_a_row (const TfRow *title, const TfBoard *board)
{
  g_autofree char *size = g_strdup_printf ("%dx%d", board->width, board->height);
  g_autofree char *compact = tf_text_compact (title->text, NULL);
  int n_tiles = title->n_of_kind[TF_CELL_DIGIT];
  int n_digits = 0;

  for (const char *p = compact; *p != '\0'; p++)
    n_digits += g_ascii_isdigit (*p);

  if (strstr (compact, size) != NULL)
    return FALSE;
  if (title->n_cells == board->width && board->width > 2 && tf_symbols_count_in_row (title) <= 2)
    return TRUE;
  if (title->is_run)
    return ABS (title->n_cells - board->width) <= 1 && 2 * n_tiles >= title->n_cells;
  return (2 * n_tiles > board->width && 2 * n_tiles >= title->n_cells)
         || (ABS (n_digits - board->width) <= 1 && n_digits + 2 >= (int) strlen (compact)
             && n_digits > 2);
}

static TfOutcome *
read_below_title (TfRows rows, TfSize size)
{
  TfOutcome *outcome = tf_plain_read (tf_rows_from (rows, 1), size);

  if (outcome->error != NULL || size.width > 0)
    return outcome;

  if (might_have_labels (rows))
    tf_outcome_doubt (outcome, rows.at[1]->line,
                      _ ("The first column was read as tiles, but could be row numbers. If it is, "
                         "delete it."));
  else if (might_be_a_row (rows.at[0], &outcome->board))
    tf_outcome_doubt (outcome, rows.at[0]->line,
                      _ ("This was skipped as a title, but could be a row. Correct it if it is a "
                         "row, or start it with “# ” if it is not."));
  return outcome;
}

/* Whether the first row would be a title, were it not for a few letters among the digits below. */
static gboolean
has_title_above_slip (TfRows rows)
{
  const TfRow *first = rows.at[0];
  TfRows rest = tf_rows_from (rows, 1);

  return rest.n > 1 && first->has_letter && 2 * first->n_of_kind[TF_CELL_DIGIT] < first->n_cells
         && find_row_with_letter (rest) != NULL
         && count_kind (rest, TF_CELL_DIGIT)
                > 2 * (count_kind (rest, TF_CELL_LETTER) + count_kind (rest, TF_CELL_WORD));
}

static void
blame_slip (TfRows rows, TfOutcome *outcome)
{
  const TfRow *row = find_row_with_letter (tf_rows_from (rows, 1));
  int slip = 0;

  while (slip + 1 < row->n_cells && row->cells[slip].kind == TF_CELL_DIGIT)
    slip++;

  if (outcome->error != NULL)
    tf_symbols_refuse_cell (row, &row->cells[slip], outcome);
  else if (names_columns (rows.at[0]))
    tf_outcome_doubt (outcome, row->line,
                      _ ("Because of a letter here, the first line was read as a row rather than "
                         "a header. If the letter is a slip, correct it."));
}

TfOutcome *
tf_heading_read_board (TfRows rows, TfSize size)
{
  TfOutcome *outcome;

  if (has_labels (rows))
    return read_without_labels (rows, size);
  if (rows.n > 1 && rows.at[0]->has_letter && has_labels (tf_rows_from (rows, 1)))
    return read_without_labels (tf_rows_from (rows, 1), size);
  if (has_title (rows))
    return read_below_title (rows, size);

  outcome = tf_plain_read (rows, size);
  if (has_title_above_slip (rows))
    blame_slip (rows, outcome);
  else if (is_unlike_the_words_below (rows) && size.width == 0)
    tf_outcome_doubt (outcome, rows.at[0]->line,
                      _ ("This was read as a row, but could be a header. If it is, delete it."));
  return outcome;
}
