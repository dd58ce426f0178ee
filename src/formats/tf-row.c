#include "formats/tf-row.h"

#include "formats/tf-text.h"

#include <string.h>

enum
{
  JOINER = 0x200d,
  KEYCAP = 0x20e3,
  REPLACEMENT_CHARACTER = 0xfffd,
  MAX_NUMBER_DIGITS = 5,
};

/* Between two cells that only spaces part, on a line that has commas or tabs as well. */
#define WEAK_BREAK '\t'
#define BREAKS " \t"

static gboolean
is_invisible (gunichar c, gunichar previous)
{
  gboolean is_variation_selector = c >= 0xfe00 && c <= 0xfe0f;

  if (c == JOINER)
    return g_unichar_type (previous) != G_UNICODE_OTHER_SYMBOL
           && g_unichar_type (previous) != G_UNICODE_MODIFIER_SYMBOL;
  return is_variation_selector || c == KEYCAP || g_unichar_type (c) == G_UNICODE_FORMAT;
}

static void
append_to_cell (TfRow *row, GString *cells, gunichar c)
{
  if (g_unichar_isdigit (c))
    {
      row->has_digit = TRUE;
      g_string_append_c (cells, (char) ('0' + g_unichar_digit_value (c)));
      return;
    }

  row->has_letter |= g_unichar_isalpha (c) && c != 'a' && c != 'A';
  g_string_append_unichar (cells, c);
}

/* Gives the cells without quotes, with one of BREAKS between each two. */
static GString *
split_cells (TfRow *row, const char *text)
{
  GString *cells = g_string_sized_new (strlen (text));
  gboolean has_commas = strpbrk (text, ",;") != NULL;
  gboolean has_separators = has_commas || strchr (text, '\t') != NULL;
  gunichar previous = 0; /* in this cell */
  int n_separators = 0;

  row->is_run = TRUE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean separates = has_commas ? c == ',' || c == ';' : c == '\t';

      if (separates || g_unichar_isspace (c))
        {
          n_separators += separates;
          previous = 0;
        }
      else if (!tf_text_is_quote (c) && !is_invisible (c, previous))
        {
          if (cells->len == 0)
            row->indent = n_separators;
          else if (previous == 0)
            {
              /* Sets of boards keep notes, such as a par, after a tab. */
              if (cells->len > TF_MAX_SIDE && p[-1] == '\t' && row->is_run)
                break;
              row->has_gap |= n_separators > 1;
              row->is_run = FALSE;
              g_string_append_c (cells, has_separators && n_separators == 0 ? WEAK_BREAK : ' ');
            }
          append_to_cell (row, cells, c);
          n_separators = 0;
          previous = c;
        }
    }
  return cells;
}

static gboolean
is_flag_half (gunichar c)
{
  return c >= 0x1f1e6 && c <= 0x1f1ff;
}

/* The length of what shows as one character: with its accents, skin tone or joined emoji. */
static gsize
measure_character (const char *text)
{
  gunichar previous = g_utf8_get_char (text);
  const char *p = g_utf8_next_char (text);

  if (is_flag_half (previous) && is_flag_half (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  for (; (guchar) *p >= 0x80; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean is_skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;

      if (!g_unichar_ismark (c) && !is_skin_tone && c != JOINER && previous != JOINER)
        break;
      previous = c;
    }
  return (gsize) (p - text);
}

static gboolean
is_word (const char *cell)
{
  if (*cell == '#')
    return strlen (cell) > 3 && cell[1 + strspn (cell + 1, "0123456789abcdefABCDEF")] == '\0';

  for (const char *p = cell; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isalpha (c)
          && (p == cell || !(g_unichar_isdigit (c) || g_unichar_ismark (c) || strchr ("_-.", *p))))
        return FALSE;
    }
  return TRUE;
}

/* Spreadsheets and NumPy may write 3 as 3.0 or 3.00e+00. */
static void
shorten_number (char *cell)
{
  char *end;
  double value;

  if (!g_ascii_isdigit (*cell) || strpbrk (cell, ".+") == NULL)
    return;

  value = g_ascii_strtod (cell, &end);
  if (*end == '\0' && value <= TF_MAX_SIDE && value == (int) value)
    g_snprintf (cell, strlen (cell) + 1, "%d", (int) value);
}

static TfCellKind
classify (const char *cell)
{
  gunichar first = g_utf8_get_char (cell);

  if (strcmp (cell, "10") == 0)
    return TF_CELL_DIGIT;
  if (cell[measure_character (cell)] != '\0')
    return is_word (cell) ? TF_CELL_WORD : TF_CELL_STRAY;
  if (cell[1] == '\0' && g_ascii_isalnum (*cell))
    return g_ascii_isdigit (*cell) ? TF_CELL_DIGIT : TF_CELL_LETTER;
  return g_unichar_iscntrl (first) || first == REPLACEMENT_CHARACTER ? TF_CELL_STRAY : TF_CELL_MARK;
}

static void
store_cells (TfRow *row, const GString *cells)
{
  char *free_space = row->storage = g_malloc (2 * cells->len + 1);
  gboolean may_join = FALSE;

  row->cells = g_new (TfCell, cells->len + 1);
  for (const char *p = cells->str; *p != '\0';)
    {
      gsize length = row->is_run ? measure_character (p) : strcspn (p, BREAKS);
      TfCell cell = { .text = free_space };

      memcpy (free_space, p, length);
      free_space[length] = '\0';
      shorten_number (free_space);
      cell.kind = classify (free_space);

      /* “light blue” is one cell of a table. */
      if (may_join && cell.kind == TF_CELL_WORD)
        free_space[-1] = ' ';
      else
        {
          row->cells[row->n_cells++] = cell;
          row->n_of_kind[cell.kind]++;
        }

      may_join = cell.kind == TF_CELL_WORD && p[length] == WEAK_BREAK;
      free_space += length + 1;
      p += length + (!row->is_run && p[length] != '\0');
    }
}

static gboolean
read_number (const char *text, int *number)
{
  return strlen (text) <= MAX_NUMBER_DIGITS && (text[0] != '0' || text[1] == '\0')
         && tf_text_take_number (&text, number) && *text == '\0';
}

static int
read_numbers (TfRow *row, const char *run)
{
  if (row->is_run)
    return read_number (run, &row->numbers[0]);
  if (row->n_cells > (int) G_N_ELEMENTS (row->numbers) || row->has_gap)
    return 0;

  for (int i = 0; i < row->n_cells; i++)
    if (!read_number (row->cells[i].text, &row->numbers[i]))
      return 0;
  return row->n_cells;
}

/* The line that opens a block of code in Markdown, such as “```csv”. */
static gboolean
is_fence (const char *text)
{
  return g_str_has_prefix (text, "```")
         && text[strspn (text, "` abcdefghijklmnopqrstuvwxyz")] == '\0';
}

TfRow *
tf_row_new (const char *text, gint64 line)
{
  TfRow *row = g_new0 (TfRow, 1);
  g_autoptr (GString) cells = split_cells (row, is_fence (text) ? "" : text);

  row->line = line;
  row->text = g_strdup (text);
  store_cells (row, cells);
  row->n_numbers = read_numbers (row, cells->str);
  return row;
}

TfRow *
tf_row_new_without_label (const TfRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);
  TfRow *rest;

  for (int i = 1; i < row->n_cells; i++)
    g_string_append_printf (text, "%s,", row->cells[i].text);
  rest = tf_row_new (text->str, row->line);
  rest->has_gap = row->has_gap;
  return rest;
}

void
tf_row_free (TfRow *row)
{
  g_free (row->text);
  g_free (row->cells);
  g_free (row->storage);
  g_free (row);
}

GPtrArray *
tf_row_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tf_row_free);
}
