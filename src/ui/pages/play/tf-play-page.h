#pragma once

#include "game/tf-session.h"

#include <gtk/gtk.h>

/* Where a slot's game is played: turns clicks and keys into moves, and shows what comes of them.
 * Emits "played" after a move, an undo or a redo. */
#define TF_TYPE_PLAY_PAGE (tf_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TfPlayPage, tf_play_page, TF, PLAY_PAGE, GtkBox)

/* The slot must have a current attempt. */
void tf_play_page_set_slot (TfPlayPage *self, TfSlot *slot);

void tf_play_page_pick_color (TfPlayPage *self, int color);
void tf_play_page_clear_selection (TfPlayPage *self);
void tf_play_page_show_hint (TfPlayPage *self);

/* Puts the focus on the board, and has a screen reader say how the game stands. */
void tf_play_page_present (TfPlayPage *self, const char *heading);
