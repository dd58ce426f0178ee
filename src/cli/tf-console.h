#pragma once

#include <glib.h>

/* Standard output and error, which answers, complaints and the progress line have to share. One
 * thread at a time may use these. */

/* Writes a line out at once. If that fails, says so and ends the process. */
void tf_console_answer (const char *line);

void tf_console_complain (const char *line);

gboolean tf_console_can_show_progress (void);

/* Replaces the progress line; NULL erases it. */
void tf_console_show_progress (const char *text);
