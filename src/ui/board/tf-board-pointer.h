#pragma once

#include "ui/board/tf-board-view.h"

/* Mouse and touch on a board view: it pans and zooms the view, and emits "tile-clicked" (int) and
 * "tile-hovered" (int, TF_NO_TILE on leaving). */
#define TF_TYPE_BOARD_POINTER (tf_board_pointer_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardPointer, tf_board_pointer, TF, BOARD_POINTER, GObject)

TfBoardPointer *tf_board_pointer_new (TfBoardView *view);

/* With strokes, a press that leaves its tile is no click and does not pan. It emits "tile-dragged"
 * (int) for that tile and for each one entered, and then "drag-ended". The other buttons, the wheel
 * and two fingers still pan. */
void tf_board_pointer_set_strokes (TfBoardPointer *self, gboolean has_strokes);
