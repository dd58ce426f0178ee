#pragma once

#include "formats/tf-row.h"

/* Plain grids and boards on one line. `size` is what --size gave, and is zero without it. */

/* Whether the row can only be a whole board, or is one of the given size. */
gboolean tf_grid_is_one_line (const TfRow *row, TfSize size);

gboolean tf_grid_read_one_line (const TfRow *row, TfSize size, TfBoard *board, GError **error);

/* Whether the rows are made of digits, as they must be below a title. */
gboolean tf_grid_is_numeric (TfRow *const *rows, int n_rows);

/* Whether the first row is a title or header rather than tiles. */
gboolean tf_grid_has_title (TfRow *const *rows, int n_rows);

/* On failure, `line` is that of the row at fault. */
gboolean tf_grid_read (TfRow *const *rows, int n_rows, TfSize size, TfBoard *board, gint64 *line,
                       GError **error);

/* Fails if the rows might be small square boards, one a line. */
gboolean tf_grid_check_unambiguous (TfRow *const *rows, int n_rows, TfSize size, GError **error);
