#pragma once

#include "core/tf-board.h"

/* Where the keyboard is on a board. As in a text, it goes along a row or from row to row, which
 * reaches every tile of any tiling, and it keeps to its column as well as the rows allow. */
typedef struct
{
  int tile;
  int column; /* the one that it keeps to */
  gboolean reaches_holes;
} TfCursor;

/* Goes to the tile, or from a hole that it cannot reach to a tile nearby. */
void tf_cursor_place (TfCursor *cursor, const TfBoard *board, int tile);

/* One of the two is 0. Holes and empty rows do not count, and it stops at the edge. */
void tf_cursor_step (TfCursor *cursor, const TfBoard *board, int columns, int rows);

/* Steps on until it is in another region, if there is one that way. */
void tf_cursor_leave_region (TfCursor *cursor, const TfBoard *board, int columns, int rows);
