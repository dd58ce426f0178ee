#include "formats/tf-brackets.h"

#include "formats/tf-plain.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"

/* An innermost pair of brackets is a row, and the pair around some rows is a board. */
typedef struct
{
  TfSize size;
  GPtrArray *outcomes;
  GPtrArray *rows;
  GString *text;    /* since the last bracket */
  gint64 text_line; /* of that bracket */
  gint64 line;
  int depth;
  gboolean is_innermost; /* whether that bracket opened */
  gboolean has_failed;
} Parser;

int
tf_brackets_count_open (const char *text)
{
  int n_open = 0;

  for (const char *p = strpbrk (text, "[]{}"); p != NULL; p = strpbrk (p + 1, "[]{}"))
    n_open += *p == '[' || *p == '{' ? 1 : -1;
  return n_open;
}

gboolean
tf_brackets_match (TfRows rows)
{
  gboolean has_opener = FALSE;
  int n_open = 0;

  for (int i = 0; i < rows.n; i++)
    {
      has_opener |= strpbrk (rows.at[i]->text, OPENERS) != NULL;
      n_open += tf_brackets_count_open (rows.at[i]->text);
    }
  return has_opener && (strpbrk (rows.at[rows.n - 1]->text, CLOSERS) != NULL || n_open > 1);
}

static void
fail (Parser *parser, gint64 line, const char *message)
{
  TfOutcome *outcome = tf_outcome_new (line);

  tf_outcome_refuse (outcome, line, "%s", message);
  g_ptr_array_add (parser->outcomes, outcome);
  parser->has_failed = TRUE;
}

static void
add_row (GPtrArray *rows, const char *text, gint64 line)
{
  g_autoptr (TfRow) row = tf_row_new (text, line);

  if (row->n_cells > 0)
    g_ptr_array_add (rows, g_steal_pointer (&row));
}

/* A list with no lists in it may still have rows: as strings, on lines, or after semicolons. */
static GPtrArray *
split_flat_list (const TfRow *list)
{
  gboolean has_strings = strpbrk (list->text, "\"'") != NULL && !tf_row_is_alphanumeric (list);
  g_auto (GStrv) lines = g_strsplit (list->text, "\n", -1);
  GPtrArray *rows = tf_row_array_new ();

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit_set (lines[i], has_strings ? "\"'" : ";", -1);

      for (char **part = parts; *part != NULL; part++)
        add_row (rows, *part, list->line + i);
    }
  return rows;
}

static void
end_board (Parser *parser)
{
  TfRows rows = tf_rows_of (parser->rows);
  g_autoptr (GPtrArray) split = rows.n == 1 ? split_flat_list (rows.at[0]) : NULL;
  g_autoptr (TfOutcome) outcome = NULL;

  if (split != NULL && split->len > 1)
    outcome = tf_plain_read (tf_rows_of (split), parser->size);
  if (rows.n > 0
      && (outcome == NULL
          || (outcome->error != NULL && tf_plain_is_one_line (rows.at[0], parser->size))))
    {
      g_clear_pointer (&outcome, tf_outcome_free);
      outcome = tf_plain_read (rows, parser->size);
    }

  if (outcome != NULL)
    g_ptr_array_add (parser->outcomes, g_steal_pointer (&outcome));
  g_ptr_array_set_size (parser->rows, 0);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, ",; \t\n")] == '\0';
}

/* Such as “board =”, “"tiles":”, “np.array” or “dtype=int8”, as against a tile outside a row. */
static gboolean
is_name (const char *text, char bracket)
{
  gsize length = strlen (text);

  return strpbrk (text, "=:") != NULL
         || (bracket == '(' && length > 0 && g_ascii_isalpha (text[length - 1]));
}

static void
take_bracket (Parser *parser, char bracket)
{
  const char *text = parser->text->str;
  gboolean opens = strchr (OPENERS, bracket) != NULL;
  gboolean is_preamble = opens && parser->depth == 0 && parser->rows->len == 0;

  if (!opens && parser->is_innermost)
    add_row (parser->rows, text, parser->text_line);
  else if (!is_blank (text) && !is_name (text, bracket)
           && (!is_preamble || g_ascii_isdigit (*text)))
    fail (parser, parser->line, _ ("The list has something outside its rows."));
  else if (!opens || strpbrk (text, "=:") != NULL)
    end_board (parser);

  parser->depth += opens ? 1 : -1;
  parser->is_innermost = opens;
  parser->text_line = parser->line;
  g_string_truncate (parser->text, 0);
}

static gboolean
follows_row (const char *line, const char *p)
{
  while (p > line && (p[-1] == ' ' || p[-1] == ','))
    p--;
  return p > line && p[-1] == ']';
}

/* Returns the length of a comment or of the “[3][3]” of a declaration, if one begins at p. */
static gsize
measure_ignored (const char *line, const char *p)
{
  const char *end = p;

  if (g_str_has_prefix (p, "//") || (g_str_has_prefix (p, "# ") && follows_row (line, p)))
    return strlen (p);
  if (g_str_has_prefix (p, "/*"))
    return (end = strstr (p, "*/")) != NULL ? (gsize) (end + 2 - p) : strlen (p);

  if (p > line && g_ascii_isalnum (p[-1]))
    while (*end == '[' && end[1 + strcspn (end + 1, "[]")] == ']')
      end += strcspn (end, "]") + 1;
  return (gsize) (end - p);
}

static void
take_line (Parser *parser, const TfRow *row)
{
  parser->line = row->line;
  for (const char *p = row->text; *p != '\0' && !parser->has_failed;)
    {
      gsize n_ignored = measure_ignored (row->text, p);

      if (n_ignored > 0)
        p += n_ignored;
      else if (strchr (OPENERS CLOSERS, *p) != NULL)
        take_bracket (parser, *p++);
      else
        g_string_append_c (parser->text, *p++);
    }
  g_string_append_c (parser->text, '\n');
}

void
tf_brackets_read (TfRows rows, TfSize size, GPtrArray *outcomes)
{
  g_autoptr (GPtrArray) list_rows = tf_row_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Parser parser = { .size = size, .outcomes = outcomes, .rows = list_rows, .text = text };
  guint n_before = outcomes->len;

  for (int i = 0; i < rows.n; i++)
    take_line (&parser, rows.at[i]);
  if (parser.has_failed)
    return;

  if (parser.depth != 0)
    fail (&parser, parser.line, _ ("The list’s brackets do not match."));
  else if (list_rows->len > 0 && !is_blank (text->str))
    fail (&parser, parser.line, _ ("The list has something outside its rows."));
  else
    end_board (&parser);

  if (outcomes->len == n_before)
    fail (&parser, rows.at[0]->line, _ ("No board was found."));
}
