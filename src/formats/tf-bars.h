#pragma once

#include "formats/tf-outcome.h"
#include "formats/tf-row.h"

/* Rows that end in “|”, and tables with “|” between their cells. */

gboolean tf_bars_match (TfRows rows);

/* Adds a TfOutcome for each board, and at least one. */
void tf_bars_read (TfRows rows, TfSize size, GPtrArray *outcomes);
