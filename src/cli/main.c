#include "core/tf-locale.h"
#include "formats/tf-code.h"

#include <stdio.h>
#include <stdlib.h>

int
main (int argc, char **argv)
{
  double seconds = 10;
  int megabytes = 2048;
  int jobs = 1;
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_DOUBLE, &seconds },
    { "memory", 0, 0, G_OPTION_ARG_INT, &megabytes },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &jobs },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  char line[2 * TF_MAX_TILES];
  int status = EXIT_SUCCESS;

  tf_locale_init ();
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL))
    return 2;

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      TfBudget budget = { .microseconds = (gint64) (seconds * G_USEC_PER_SEC),
                          .bytes = (gsize) megabytes << 20 };
      g_autoptr (TfSolution) solution = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *moves = NULL;
      TfPuzzle puzzle;

      if (line[0] == '#' || line[0] == '\n')
        continue;
      if (!tf_code_read (line, &puzzle, &error))
        {
          g_print ("-\t-\tinvalid\n");
          g_printerr ("%s\n", error->message);
          status = EXIT_FAILURE;
          continue;
        }
      solution = puzzle.mode->solve (&puzzle.board, &budget);
      moves = tf_code_write_moves (&puzzle, (TfMove *) solution->moves->data,
                                   tf_solution_count_moves (solution));
      if (solution->unsolvable)
        g_print ("-\t-\tunsolvable\n");
      else
        g_print ("%d\t%d\t%s\n", tf_solution_count_moves (solution), solution->lower_bound, moves);
    }
  return status;
}
