#pragma once

#include "ui/board/tf-board-panel.h"
#include "ui/pages/create/tf-frame-view.h"

/* Holds a board, with its picture beside or above it, whichever leaves the board larger. */
#define TF_TYPE_EASEL (tf_easel_get_type ())
G_DECLARE_FINAL_TYPE (TfEasel, tf_easel, TF, EASEL, GtkWidget)

GtkWidget *tf_easel_new (TfFrameView *picture, TfBoardPanel *board);
