#pragma once

#include "game/editor/tf-tracer.h"

#include <gtk/gtk.h>

/* The buttons for a draft's mode, size, goal, mirror and start tile. */
#define TF_TYPE_DRAFT_OPTIONS (tf_draft_options_get_type ())
G_DECLARE_FINAL_TYPE (TfDraftOptions, tf_draft_options, TF, DRAFT_OPTIONS, GtkBox)

TfDraftOptions *tf_draft_options_new (TfDraft *draft, TfTracer *tracer);

/* While it is down, the next tile is to become the start. */
GtkToggleButton *tf_draft_options_get_start_button (TfDraftOptions *self);

/* Tabs for the tiling, for the caller to place. Where they have no room, others appear among the
 * sizes. */
GtkWidget *tf_draft_options_get_tilings (TfDraftOptions *self);
void tf_draft_options_set_cramped (TfDraftOptions *self, gboolean is_cramped);
