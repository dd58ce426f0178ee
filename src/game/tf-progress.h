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

/* For storage, a board goes by its fingerprint: this many hexadecimal digits from the start of the
 * SHA-256 of its game code. */
#define TF_FINGERPRINT_LENGTH 16

/* The caller frees these lists. Standings are sorted, and the revealed are oldest first. */
GStrv tf_progress_list_standing (TfProgress *self, TfStanding standing);
GStrv tf_progress_list_revealed (TfProgress *self);
void tf_progress_restore (TfProgress *self, GStrv solved, GStrv perfect, GStrv revealed);
