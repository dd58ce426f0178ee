#pragma once

#include "game/editor/tf-appraiser.h"
#include "game/editor/tf-tracer.h"
#include "ui/board/tf-status-bar.h"

/* Has a status bar tell a draft's par, or why it has none, and speaks each final answer. */
#define TF_TYPE_DRAFT_STATUS (tf_draft_status_get_type ())
G_DECLARE_FINAL_TYPE (TfDraftStatus, tf_draft_status, TF, DRAFT_STATUS, GObject)

/* All of these have to outlive it. */
TfDraftStatus *tf_draft_status_new (TfStatusBar *bar, TfDraft *draft, TfAppraiser *appraiser,
                                    TfTracer *tracer, GtkToggleButton *start_button);
