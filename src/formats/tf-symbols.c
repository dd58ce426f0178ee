#include "formats/tf-symbols.h"

#include "formats/tf-build.h"

#include <glib/gi18n.h>
#include <string.h>

static int
find (const TfSymbols *symbols, const char *text)
{
  for (int i = 0; i < symbols->n; i++)
    if (*symbols->texts[i] == *text && strcmp (symbols->texts[i], text) == 0)
      return i;
  return -1;
}

gboolean
tf_symbols_contain (const TfSymbols *symbols, const char *text)
{
  return find (symbols, text) >= 0;
}

void
tf_symbols_add_row (TfSymbols *symbols, const TfRow *row)
{
  for (int i = 0; i < row->n_cells && symbols->n < TF_MAX_SYMBOLS; i++)
    if (!tf_symbols_contain (symbols, row->cells[i].text))
      symbols->texts[symbols->n++] = row->cells[i].text;
}

int
tf_symbols_count_in_row (const TfRow *row)
{
  TfSymbols symbols = { 0 };

  tf_symbols_add_row (&symbols, row);
  return symbols.n;
}

gboolean
tf_symbols_refuse_cell (const TfRow *row, const TfCell *cell, TfOutcome *outcome)
{
  g_autoptr (GError) error = NULL;

  tf_build_refuse_symbol (cell->text, -1, &error);
  return tf_outcome_refuse (outcome, row->line, "%s", error->message);
}

/* Blames the first cell of that kind. */
static gboolean
refuse_kind (TfRows rows, TfCellKind kind, TfOutcome *outcome)
{
  for (int i = 0; i < rows.n; i++)
    for (int j = 0; j < rows.at[i]->n_cells; j++)
      if (rows.at[i]->cells[j].kind == kind)
        return tf_symbols_refuse_cell (rows.at[i], &rows.at[i]->cells[j], outcome);
  g_return_val_if_reached (FALSE);
}

gboolean
tf_symbols_check_row (const TfRow *row, TfOutcome *outcome)
{
  if (row->n_of_kind[TF_CELL_STRAY] > 0)
    return refuse_kind ((TfRows){ (TfRow *const *) &row, 1 }, TF_CELL_STRAY, outcome);
  return !row->has_gap || tf_outcome_refuse (outcome, row->line, _ ("The row has an empty cell."));
}

/* Tells a slip, such as “NaN” or “?” among digits, from a board of words or marks. */
static gboolean
check_mixture (TfRows rows, int n_symbols, TfOutcome *outcome)
{
  int counts[TF_N_CELL_KINDS] = { 0 };
  int n_cells = 0;

  for (int i = 0; i < rows.n; i++)
    for (int kind = 0; kind < TF_N_CELL_KINDS; kind++)
      {
        counts[kind] += rows.at[i]->n_of_kind[kind];
        n_cells += rows.at[i]->n_of_kind[kind];
      }

  for (TfCellKind kind = TF_CELL_WORD; kind <= TF_CELL_MARK; kind++)
    {
      gboolean may_mix = kind == TF_CELL_MARK && n_symbols == 2;

      if (counts[kind] == 0 || may_mix)
        continue;
      if (counts[TF_CELL_DIGIT] > 0)
        return refuse_kind (rows, counts[TF_CELL_DIGIT] < counts[kind] ? TF_CELL_DIGIT : kind,
                            outcome);
      if (n_symbols > 2 && counts[kind] == 1)
        return refuse_kind (rows, kind, outcome);
    }

  /* Words that never repeat are a text. */
  return counts[TF_CELL_WORD] == 0 || n_symbols < n_cells
         || refuse_kind (rows, TF_CELL_WORD, outcome);
}

/* Gives 0 to 10, or -1 for a symbol that is no number. */
static int
read_value (const char *text)
{
  if (strcmp (text, "10") == 0 || g_ascii_strcasecmp (text, "a") == 0)
    return 10;
  return text[1] == '\0' ? g_ascii_digit_value (*text) : -1;
}

/* Returns how many colors that takes, or 0 unless all symbols are numbers. */
static int
number_by_value (const TfSymbols *symbols, int colors[TF_MAX_SYMBOLS])
{
  int first = tf_symbols_contain (symbols, "0") ? 0 : 1;
  int n_colors = 0;

  for (int i = 0; i < symbols->n; i++)
    {
      if (read_value (symbols->texts[i]) < 0)
        return 0;
      colors[i] = read_value (symbols->texts[i]) - first;
      n_colors = MAX (n_colors, colors[i] + 1);
    }
  return n_colors;
}

static char *
make_sort_key (const char *text)
{
  static const char *const blanks[] = { ".", "-", "_", "□", "○", NULL };
  g_autofree char *folded = g_utf8_casefold (text, -1);

  if (g_strv_contains (blanks, text))
    return g_strconcat (" ", text, NULL);
  return strcmp (text, "10") == 0 ? g_strdup ("99")
                                  : g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

/* Returns how many colors that takes. */
static int
number_by_order (const TfSymbols *symbols, int colors[TF_MAX_SYMBOLS])
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  int n_colors = 0;

  for (int i = 0; i < symbols->n; i++)
    g_ptr_array_add (keys, make_sort_key (symbols->texts[i]));

  for (int i = 0; i < symbols->n; i++)
    {
      guint first;

      g_ptr_array_find_with_equal_func (keys, keys->pdata[i], g_str_equal, &first);
      if (first != (guint) i)
        continue;

      n_colors++;
      for (int j = 0; j < symbols->n; j++)
        colors[j] += strcmp (keys->pdata[i], keys->pdata[j]) < 0;
    }
  return n_colors;
}

static int
number_symbols (const TfSymbols *symbols, int colors[TF_MAX_SYMBOLS])
{
  int by_value[TF_MAX_SYMBOLS] = { 0 };
  int n_by_value = number_by_value (symbols, by_value);
  int n_by_order = number_by_order (symbols, colors);

  /* Case is all that tells o from O, and the small one is off. */
  if (n_by_order == 1 && symbols->n == 2)
    {
      colors[strcmp (symbols->texts[0], symbols->texts[1]) > 0] = 1;
      return 2;
    }
  if (n_by_value == 0)
    return n_by_order;

  memcpy (colors, by_value, sizeof by_value);
  return n_by_value;
}

gboolean
tf_symbols_fill_board (TfRows rows, int width, int height, TfOutcome *outcome)
{
  TfSymbols symbols = { 0 };
  int colors[TF_MAX_SYMBOLS] = { 0 };
  TfSize size = { width, height };
  int tile = 0;

  for (int i = 0; i < rows.n; i++)
    {
      if (!tf_symbols_check_row (rows.at[i], outcome))
        return FALSE;
      tf_symbols_add_row (&symbols, rows.at[i]);
    }
  if (!check_mixture (rows, symbols.n, outcome))
    return FALSE;

  size.n_colors = symbols.n < TF_MAX_SYMBOLS ? number_symbols (&symbols, colors) : symbols.n;
  size.n_colors = MAX (size.n_colors, TF_MIN_COLORS);
  if (!tf_build_check_sides (width, height, &outcome->error)
      || !tf_build_check_colors (NULL, size.n_colors, &outcome->error))
    return FALSE;

  tf_board_init (&outcome->board, size);
  for (int i = 0; i < rows.n; i++)
    for (int j = 0; j < rows.at[i]->n_cells; j++)
      outcome->board.tiles[tile++] = (guint8) colors[find (&symbols, rows.at[i]->cells[j].text)];
  return TRUE;
}
