#include "formats/tf-paragraph.h"

#include "formats/tf-bars.h"
#include "formats/tf-brackets.h"
#include "formats/tf-heading.h"
#include "formats/tf-symbols.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAX_PROSE_DIGITS = 5, /* in a row; more are what is left of a code */
};

static gboolean
begins_with_board (const GPtrArray *outcomes)
{
  return outcomes != NULL
         && (outcomes->len == 0 || ((TfOutcome *) outcomes->pdata[0])->error == NULL);
}

static gboolean
is_alphanumeric (TfRows rows)
{
  for (int i = 1; i < rows.n; i++)
    if (!tf_row_is_alphanumeric (rows.at[i]))
      return FALSE;
  return TRUE;
}

static void
doubt_first_row (TfOutcome *plain, const TfOutcome *sized)
{
  g_autofree char *message =
      /* Translators: keep the flag, and the x between width and height. */
      g_strdup_printf (_ ("This was read as a row, but could be the board’s size. If it is, delete "
                          "it or give --size %dx%d."),
                       sized->board.width, sized->board.height);

  tf_outcome_doubt (plain, sized->line, message);
}

/* Rows of digits or letters that make a board as they are, are one, whatever else they could be. */
static void
read_grid (TfRows rows, TfSize size, TfSizedList *list, GPtrArray *outcomes)
{
  g_autoptr (TfOutcome) plain = tf_heading_read_board (rows, size);
  TfSizedList list_after = *list;
  g_autoptr (GPtrArray) sized = tf_sized_read (rows, size, &list_after);
  gboolean prefers_sized;

  if (plain->error == NULL)
    prefers_sized = begins_with_board (sized) && !is_alphanumeric (rows);
  else
    prefers_sized = begins_with_board (sized)
                    || (sized != NULL && rows.at[0]->n_cells != rows.at[rows.n / 2]->n_cells);

  if (prefers_sized)
    {
      *list = list_after;
      g_ptr_array_extend_and_steal (outcomes, g_steal_pointer (&sized));
      return;
    }

  if (begins_with_board (sized) && sized->len > 0 && size.width == 0)
    doubt_first_row (plain, sized->pdata[0]);
  list->follows_board = FALSE;
  list->n_found += list->count_line > 0;
  g_ptr_array_add (outcomes, g_steal_pointer (&plain));
}

/* Returns rows.n if no row follows an empty line. */
static int
find_blank (TfRows rows)
{
  int first = 1;

  while (first < rows.n && !rows.at[first]->follows_blank)
    first++;
  return first;
}

/* Whether the numbers above an empty line turned out to be the size of what is below it. */
static gboolean
read_across_blank (TfRows rows, TfSize size, TfSizedList *list, GPtrArray *outcomes)
{
  TfSizedList list_after = *list;
  g_autoptr (GPtrArray) sized = tf_sized_read (rows, size, &list_after);

  if (!begins_with_board (sized))
    return FALSE;

  *list = list_after;
  g_ptr_array_extend_and_steal (outcomes, g_steal_pointer (&sized));
  return TRUE;
}

GPtrArray *
tf_paragraph_read (TfRows rows, TfSize size, TfSizedList *list)
{
  GPtrArray *outcomes = tf_outcome_array_new ();

  for (int blank; (blank = find_blank (rows)) < rows.n; rows = tf_rows_from (rows, blank))
    {
      if (read_across_blank (rows, size, list, outcomes))
        return outcomes;
      read_grid ((TfRows){ rows.at, blank }, size, list, outcomes);
    }

  if (tf_brackets_match (rows))
    tf_brackets_read (rows, size, outcomes);
  else if (tf_bars_match (rows))
    tf_bars_read (rows, size, outcomes);
  else
    read_grid (rows, size, list, outcomes);
  return outcomes;
}

static gboolean
has_long_number (const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    if (g_ascii_isdigit (*p) && strspn (p, "0123456789") > MAX_PROSE_DIGITS)
      return TRUE;
  return FALSE;
}

static gboolean
is_sentence (const TfRow *row)
{
  const char *text = row->text;

  if (!row->has_letter)
    return FALSE;
  if (!row->is_run)
    return row->n_of_kind[TF_CELL_WORD] + row->n_of_kind[TF_CELL_STRAY] > 0
           && row->n_of_kind[TF_CELL_DIGIT] + 1 < MAX (row->n_cells, 3);
  return (g_ascii_isupper (text[0]) && g_ascii_islower (text[1])) || !g_str_is_ascii (text)
         || strchr ("!?,:", text[strlen (text) - 1]) != NULL || strstr (text, "://") != NULL;
}

gboolean
tf_paragraph_is_prose (TfRows rows)
{
  TfSymbols words = { 0 };
  int n_words = 0;
  int n_others = 0; /* such as a name, or the stars and squares of a result */

  for (int i = 0; i < rows.n; i++)
    {
      const TfRow *row = rows.at[i];

      if (has_long_number (row->text) || tf_brackets_count_open (row->text) != 0
          || strstr (row->text, "[[") != NULL)
        return FALSE;

      if (!is_sentence (row))
        {
          if (row->n_of_kind[TF_CELL_DIGIT] > 0 || (rows.n == 1 && row->has_letter))
            return FALSE;
          n_others++;
        }
      else if (!row->is_run)
        {
          tf_symbols_add_row (&words, row);
          n_words += row->n_cells;
        }
    }

  /* The words of a board repeat. */
  return n_others <= (rows.n > n_others + 1 ? 2 : 1)
         && (2 * words.n > n_words || words.n > TF_MAX_COLORS || n_words == 0);
}
