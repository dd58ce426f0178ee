#pragma once

#include "ui/board/tf-board-view.h"

/* Mouse and touch on a board view: it pans and zooms the view, and emits "tile-clicked" (int) and
 * "tile-hovered" (int, TF_NO_TILE on leaving). */
#define TF_TYPE_BOARD_POINTER (tf_board_pointer_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardPointer, tf_board_pointer, TF, BOARD_POINTER, GObject)

TfBoardPointer *tf_board_pointer_new (TfBoardView *view);
