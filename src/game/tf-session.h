#pragma once

#include "game/tf-progress.h"
#include "game/tf-slot.h"
#include "game/tf-statistics.h"

/* Every slot, and the records that follow from what is played in them. */
#define TF_TYPE_SESSION (tf_session_get_type ())
G_DECLARE_FINAL_TYPE (TfSession, tf_session, TF, SESSION, GObject)

TfSession *tf_session_new (void);

TfSlot *tf_session_get_slot (TfSession *self, const TfMode *mode, TfSeries series);
GPtrArray *tf_session_get_slots (TfSession *self);
TfStatistics *tf_session_get_statistics (TfSession *self);
TfProgress *tf_session_get_progress (TfSession *self);

/* The player has seen a hint, solution or review of this board. Results so far stand, and every
 * unfinished or later attempt at it is assisted. */
void tf_session_reveal (TfSession *self, const TfPuzzle *puzzle);
