#include "cli/tf-console.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

/* Without wrapping, a narrow terminal cuts the line short rather than scrolling. */
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

static gboolean shows_progress;

void
tf_console_answer (const char *line)
{
  /* What cannot seek is a terminal, or a pipe that may well lead to one. */
  if (shows_progress && lseek (STDOUT_FILENO, 0, SEEK_CUR) < 0)
    tf_console_show_progress (NULL);

  if (puts (line) == EOF || fflush (stdout) == EOF)
    {
      g_autofree char *message =
          /* Translators: %s is the system's reason, such as “No space left on device”. */
          g_strdup_printf (_ ("Could not write the output: %s"), g_strerror (errno));

      tf_console_complain (message);

      /* Other threads may be deep in a search or waiting for input, with nowhere to answer. */
      _exit (EXIT_FAILURE);
    }
}

void
tf_console_complain (const char *line)
{
  tf_console_show_progress (NULL);
  g_printerr ("%s\n", line);
}

gboolean
tf_console_can_show_progress (void)
{
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
tf_console_show_progress (const char *text)
{
  if (text != NULL)
    g_printerr (ERASE_LINE WRAP_OFF "%s" WRAP_ON, text);
  else if (shows_progress)
    g_printerr (ERASE_LINE);
  shows_progress = text != NULL;
}
