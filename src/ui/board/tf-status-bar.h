#pragma once

#include "ui/board/tf-board-view.h"

/* The two lines above a board, with zoom buttons beside them where tiles are hard to hit. */
#define TF_TYPE_STATUS_BAR (tf_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfStatusBar, tf_status_bar, TF, STATUS_BAR, GtkBox)

typedef enum
{
  TF_TONE_PLAIN,
  TF_TONE_WARNING,
  TF_TONE_PRAISE,
} TfTone;

void tf_status_bar_set_view (TfStatusBar *self, TfBoardView *view);

/* The detail may be NULL. */
void tf_status_bar_set_text (TfStatusBar *self, const char *title, const char *detail, TfTone tone);

/* Both lines, for speech. */
char *tf_status_bar_read (TfStatusBar *self);
