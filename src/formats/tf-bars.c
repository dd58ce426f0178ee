#include "formats/tf-bars.h"

#include "formats/tf-heading.h"
#include "formats/tf-plain.h"

#include <string.h>

gboolean
tf_bars_match (TfRows rows)
{
  return strchr (rows.at[rows.n - 1]->text, '|') != NULL;
}

static GPtrArray *
split_at_bars (const TfRow *row)
{
  g_auto (GStrv) texts = g_strsplit (row->text, "|", -1);
  GPtrArray *parts = tf_row_array_new ();

  for (char **text = texts; *text != NULL; text++)
    {
      g_autoptr (TfRow) part = tf_row_new (*text, row->line);

      if (part->n_cells > 0)
        g_ptr_array_add (parts, g_steal_pointer (&part));
    }
  return parts;
}

static gboolean
is_table (TfRows rows)
{
  const TfRow *last = rows.at[rows.n - 1];
  g_autoptr (GPtrArray) parts = split_at_bars (last);

  return rows.n > 1 && parts->len > 1
         && (*last->text == '|' || ((TfRow *) parts->pdata[0])->n_cells == 1);
}

/* The line below the header of a table in Markdown. */
static gboolean
is_rule (const char *text)
{
  return strstr (text, "--") != NULL && text[strspn (text, "|-+: ")] == '\0';
}

static void
add_table_row (GPtrArray *rows, const TfRow *row)
{
  g_autofree char *text = g_strdelimit (g_strdup (row->text), "|", ',');
  g_autoptr (TfRow) cells = tf_row_new (text, row->line);

  if (cells->n_cells > 0 && !is_rule (row->text))
    g_ptr_array_add (rows, g_steal_pointer (&cells));
}

static void
end_board (GPtrArray *rows, TfSize size, GPtrArray *outcomes)
{
  if (rows->len > 0)
    g_ptr_array_add (outcomes, tf_heading_read_board (tf_rows_of (rows), size));
  g_ptr_array_set_size (rows, 0);
}

void
tf_bars_read (TfRows rows, TfSize size, GPtrArray *outcomes)
{
  g_autoptr (GPtrArray) board = tf_row_array_new ();
  gboolean has_cells = is_table (rows);
  guint n_before = outcomes->len;

  for (int i = 0; i < rows.n; i++)
    if (has_cells)
      add_table_row (board, rows.at[i]);
    else
      {
        GPtrArray *parts = split_at_bars (rows.at[i]);
        gboolean is_whole = parts->len > 1;

        g_ptr_array_extend_and_steal (board, parts);
        if (is_whole)
          end_board (board, size, outcomes);
      }

  end_board (board, size, outcomes);
  if (outcomes->len == n_before)
    g_ptr_array_add (outcomes, tf_plain_read ((TfRows){ rows.at, 1 }, size));
}
