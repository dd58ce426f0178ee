#pragma once

#include "ui/board/tf-board-view.h"

/* A board view that can be used: by pointer, by keyboard and by screen reader. Emits
 * "tile-activated" (int) and "tile-hovered" (int, TF_NO_TILE on leaving). */
#define TF_TYPE_BOARD_PANEL (tf_board_panel_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardPanel, tf_board_panel, TF, BOARD_PANEL, GtkWidget)

TfBoardView *tf_board_panel_get_view (TfBoardPanel *self);

/* As tf_board_view_set_board(), keeping the cursor and what it says up to date. */
void tf_board_panel_set_board (TfBoardPanel *self, const TfMode *mode, const TfBoard *board,
                               const TfRipple *ripple);
void tf_board_panel_move_cursor (TfBoardPanel *self, int tile);

/* Has a screen reader say the text, and then the tile at the cursor. Takes the focus. */
void tf_board_panel_say (TfBoardPanel *self, const char *text);
