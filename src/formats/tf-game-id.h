#pragma once

#include "core/tf-mode.h"

/* A board on one line that carries its own mode: a game code, or the game ID of Simon Tatham's
 * Flood or Flip, or of ColorFill. */

/* Whether the text is meant as one, however damaged. */
gboolean tf_game_id_matches (const char *text);

gboolean tf_game_id_read (const char *text, TfPuzzle *puzzle, GError **error);

/* Those that stand among other words. */
GStrv tf_game_id_find_all (const char *text);

/* Whether an argument on a command line is text with a board in it, rather than a file's name. */
gboolean tf_game_id_is_argument (const char *argument);

/* How many tiles a compacted ID lacks, if it stops among its tiles as a wrapped one would. */
int tf_game_id_count_missing (const char *id);
