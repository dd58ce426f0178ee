#pragma once

#include "formats/tf-outcome.h"
#include "formats/tf-row.h"

/* Plain boards: a row on each line, or all tiles on one. `size` is what --size gave, or zero. */

/* Whether the row can only be a whole board, or is one of the given size. */
gboolean tf_plain_is_one_line (TfRow *row, TfSize size);

TfOutcome *tf_plain_read_one_line (TfRow *row, TfSize size);

/* Takes nothing but tiles; see tf-heading.h for what may lie around them. */
TfOutcome *tf_plain_read (TfRows rows, TfSize size);

/* Refuses a board of another size than was given. */
gboolean tf_plain_check_size (int width, int height, TfSize size, TfOutcome *outcome);
