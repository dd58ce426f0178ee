#pragma once

#include "game/tf-attempt.h"

#include <gtk/gtk.h>

/* Steps or plays through a line of moves. Emits "retry" (TfGame) to play on from the position
 * shown. */
#define TF_TYPE_REPLAY_PAGE (tf_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (TfReplayPage, tf_replay_page, TF, REPLAY_PAGE, GtkBox)

/* The best line known, of which there must be one. */
GtkWidget *tf_replay_page_new_for_solution (TfAttempt *attempt);

/* The player's own line, with what each move cost. */
GtkWidget *tf_replay_page_new_for_review (TfAttempt *solved);
