#pragma once

#include "formats/tf-sized.h"

/* The lines between two empty ones, in whichever format for plain boards they have. */

/* Gives an array of TfOutcome. There must be a row. */
GPtrArray *tf_paragraph_read (TfRows rows, TfSize size, TfSizedList *list);

/* Whether rows that make no board are a message, rather than a board with a fault in it. */
gboolean tf_paragraph_is_prose (TfRows rows);
