#pragma once

#include "formats/tf-outcome.h"
#include "formats/tf-row.h"

/* Lists in brackets, as JSON, Python, NumPy, Java and C write them. */

/* How many more square brackets and braces the text opens than it closes. */
int tf_brackets_count_open (const char *text);

gboolean tf_brackets_match (TfRows rows);

/* Adds a TfOutcome for each board, and at least one. */
void tf_brackets_read (TfRows rows, TfSize size, GPtrArray *outcomes);
