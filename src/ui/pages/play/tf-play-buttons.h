#pragma once

#include "game/tf-slot.h"

#include <gtk/gtk.h>

/* The row under the board, which offers what makes sense next. */
#define TF_TYPE_PLAY_BUTTONS (tf_play_buttons_get_type ())
G_DECLARE_FINAL_TYPE (TfPlayButtons, tf_play_buttons, TF, PLAY_BUTTONS, GtkBox)

/* A game is fresh from when it replaces another until its next move. */
void tf_play_buttons_update (TfPlayButtons *self, TfSlot *slot, gboolean is_fresh);
