#include "formats/tf-row.h"

#include "formats/tf-build.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>
#include <string.h>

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

/* Gives the cells without quotes, separated by single spaces. */
static GString *
split_cells (TfRow *row, const char *text, gboolean *has_gap)
{
  GString *cells = g_string_sized_new (strlen (text));
  gboolean has_commas = strpbrk (text, ",;") != NULL;
  gboolean in_cell = FALSE;
  int n_separators = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean separates = has_commas ? c == ',' || c == ';' : c == '\t';

      if (separates || g_unichar_isspace (c))
        {
          n_separators += separates;
          in_cell = FALSE;
        }
      else if (!tf_text_is_quote (c) && g_unichar_type (c) != G_UNICODE_FORMAT)
        {
          if (cells->len == 0)
            row->indent = n_separators;
          else if (!in_cell)
            {
              /* Sets of boards keep notes, such as a par, after a tab. */
              if (cells->len > TF_MAX_SIDE && p[-1] == '\t' && strchr (cells->str, ' ') == NULL)
                break;
              *has_gap |= n_separators > 1;
              g_string_append_c (cells, ' ');
            }
          append_to_cell (row, cells, c);
          n_separators = 0;
          in_cell = TRUE;
        }
    }
  return cells;
}

/* Returns NUL if the cell holds no symbol. */
static char
read_cell (const char *cell, gsize length)
{
  /* Spreadsheets may write 3 as 3.0 or 3.00. */
  const char *point = memchr (cell, '.', length);

  if (point != NULL && g_ascii_isdigit (*cell)
      && point + 1 + strspn (point + 1, "0") == cell + length)
    length = (gsize) (point - cell);

  if (length == 2 && cell[0] == '1' && cell[1] == '0')
    return TF_SYMBOL_TEN;
  return length == 1 && g_ascii_isalnum (*cell) ? g_ascii_tolower (*cell) : '\0';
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
  gboolean has_gap = FALSE;
  g_autoptr (GString) cells = split_cells (row, is_fence (text) ? "" : text, &has_gap);

  row->line = line;
  row->is_run = strchr (cells->str, ' ') == NULL;
  row->symbols = g_malloc0 (cells->len + 1);

  for (const char *cell = cells->str; *cell != '\0';)
    {
      gsize length = row->is_run ? (gsize) g_utf8_skip[(guchar) *cell] : strcspn (cell, " ");
      char symbol = read_cell (cell, length);

      if (symbol != '\0')
        row->symbols[row->n_symbols++] = symbol;
      else if (row->n_strays++ == 0)
        tf_build_refuse_symbol (cell, (gssize) length, &row->error);
      cell += length + (cell[length] == ' ');
    }

  if (has_gap && row->error == NULL)
    tf_text_refuse (&row->error, _ ("The row has an empty cell."));
  return row;
}

void
tf_row_free (TfRow *row)
{
  g_clear_error (&row->error);
  g_free (row->symbols);
  g_free (row);
}
