#pragma once

#include "core/tf-mode.h"

/* The game IDs of ColorFill, after tf_text_compact (). */

gboolean tf_colorfill_matches (const char *id);
gboolean tf_colorfill_read (const char *id, TfPuzzle *puzzle, GError **error);
