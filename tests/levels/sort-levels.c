/* A tool for level authors: proves the pars in a level file and puts its lines in order. */

#include "formats/tf-code.h"
#include "game/packs/tf-lessons.h"
#include "tf-rating.h"
#include "tf-simple-play.h"

#include <locale.h>

typedef struct
{
  char *code;
  gboolean is_lesson;
  TfRating rating;
} Line;

static void
clear_line (gpointer line)
{
  g_free (((Line *) line)->code);
}

/* The sort is stable, so lessons keep their order. */
static int
compare_lines (gconstpointer first, gconstpointer second)
{
  const Line *a = first;
  const Line *b = second;

  if (a->is_lesson || b->is_lesson)
    return b->is_lesson - a->is_lesson;
  return tf_rating_compare (a->rating, b->rating);
}

static gboolean
rate_line (const char *text, Line *line, GError **error)
{
  const char *fault = NULL;
  TfPuzzle puzzle;

  if (!tf_code_read (text, &puzzle, error))
    return FALSE;

  if (tf_board_count_tiles (&puzzle.board) > TF_SIMPLE_PLAY_MAX_TILES)
    fault = "The board is too large for a level";
  else if (tf_board_is_solved (&puzzle.board))
    fault = "The board is already solved";
  else if (!tf_rating_measure (&puzzle, &line->rating))
    fault = "The board has no solution, or its par takes too long to prove";
  if (fault != NULL)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, fault);
      return FALSE;
    }

  line->code = tf_code_write (&puzzle);
  line->is_lesson = tf_lessons_find (line->code) != NULL;
  return TRUE;
}

static gboolean
sort_file (const char *path, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (GString) sorted = g_string_new (NULL);
  g_autofree char *contents = NULL;
  g_auto (GStrv) texts = NULL;

  g_array_set_clear_func (lines, clear_line);
  if (!g_file_get_contents (path, &contents, NULL, error))
    return FALSE;

  texts = g_strsplit (contents, "\n", -1);
  for (int i = 0; texts[i] != NULL; i++)
    {
      Line line;

      if (*g_strstrip (texts[i]) == '\0')
        continue;
      if (!rate_line (texts[i], &line, error))
        {
          g_prefix_error (error, "%s:%d: ", path, i + 1);
          return FALSE;
        }
      g_array_append_val (lines, line);
    }

  g_array_sort (lines, compare_lines);
  g_print ("level\tpar\twins\tcode\n");
  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      g_print ("%u\t%d\t%d\t%s\n", i + 1, line->rating.par, line->rating.n_wins, line->code);
      g_string_append_printf (sorted, "%s\t%d\n", line->code, line->rating.par);
    }
  return g_file_set_contents (path, sorted->str, -1, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  if (argc != 2 || argv[1][0] == '-')
    {
      g_printerr ("Usage: sort-levels FILE\n");
      return 2;
    }
  if (!sort_file (argv[1], &error))
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  return 0;
}
