#pragma once

#include "core/tf-mode.h"

#include <glib-object.h>

/* What is remembered about particular boards. Emits "changed". */
#define TF_TYPE_PROGRESS (tf_progress_get_type ())
G_DECLARE_FINAL_TYPE (TfProgress, tf_progress, TF, PROGRESS, GObject)

typedef enum
{
  TF_STANDING_UNSOLVED,
  TF_STANDING_SOLVED,
  TF_STANDING_PERFECT,
} TfStanding;

TfProgress *tf_progress_new (void);

/* For levels and daily boards. A standing never falls. */
TfStanding tf_progress_get_standing (TfProgress *self, const TfPuzzle *puzzle);
void tf_progress_raise_standing (TfProgress *self, const TfPuzzle *puzzle, TfStanding standing);

/* The last hundred boards for which a hint, solution or review was seen. */
gboolean tf_progress_is_revealed (TfProgress *self, const TfPuzzle *puzzle);
void tf_progress_reveal (TfProgress *self, const TfPuzzle *puzzle);
