#pragma once

#include "game/editor/tf-design.h"

/* The board that the player is drawing, with the steps that led to it. Emits "changed". */
#define TF_TYPE_DRAFT (tf_draft_get_type ())
G_DECLARE_FINAL_TYPE (TfDraft, tf_draft, TF, DRAFT, GObject)

enum
{
  TF_DRAFT_MAX_STEPS = 500,
};

TfDraft *tf_draft_new (void);

/* Both last until the next change. */
const TfDesign *tf_draft_get_design (TfDraft *self);
const TfPuzzle *tf_draft_get_puzzle (TfDraft *self);

TfMirror tf_draft_get_mirror (TfDraft *self);
void tf_draft_set_mirror (TfDraft *self, TfMirror mirror);

/* For the store: the draft begins here, with nothing to undo. */
void tf_draft_restore (TfDraft *self, const TfDesign *design);

/* Each change below is a step that can be undone, unless it changes nothing. */

void tf_draft_replace (TfDraft *self, const TfDesign *design);
void tf_draft_clear (TfDraft *self);
void tf_draft_close_photo (TfDraft *self);

/* An earlier step at that puzzle brings its picture back. Otherwise it has these colors, if any. */
void tf_draft_start_from (TfDraft *self, const TfPuzzle *puzzle, const TfOwnColors *colors);

/* What one of these cuts off comes back with the next, until something else is changed. */
void tf_draft_set_mode (TfDraft *self, const TfMode *mode);
void tf_draft_set_size (TfDraft *self, TfSize size);

void tf_draft_set_goal (TfDraft *self, int goal);

/* Returns FALSE for a hole, and in a mode without a start tile. */
gboolean tf_draft_set_start (TfDraft *self, int tile);

/* All that is painted until the stroke is ended is one step. The color may be TF_HOLE. */
void tf_draft_paint (TfDraft *self, int tile, int color);
void tf_draft_end_stroke (TfDraft *self);

gboolean tf_draft_can_undo (TfDraft *self);
gboolean tf_draft_can_redo (TfDraft *self);
void tf_draft_undo (TfDraft *self);
void tf_draft_redo (TfDraft *self);
