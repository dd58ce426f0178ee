#pragma once

#include "core/tf-mode.h"

/* The game IDs of Simon Tatham's Flood and Flip, bare or in a link, after tf_text_compact (). */

gboolean tf_tatham_matches (const char *id);
gboolean tf_tatham_read (const char *id, TfPuzzle *puzzle, GError **error);
