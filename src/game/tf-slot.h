#pragma once

#include "game/tf-attempt.h"

/* Where a board came from. Each mode has a slot for each series that it offers, so a level or a
 * daily board never costs the player's own game. */
typedef enum
{
  TF_SERIES_OWN,
  TF_SERIES_LEVELS,
  TF_SERIES_DAILY,
  TF_N_SERIES,
} TfSeries;

/* The attempt being played and the one that it replaced. Emits "changed" when anything in it does,
 * and "dropped" (TfAttempt) for an attempt that is gone for good. */
#define TF_TYPE_SLOT (tf_slot_get_type ())
G_DECLARE_FINAL_TYPE (TfSlot, tf_slot, TF, SLOT, GObject)

TfSlot *tf_slot_new (const TfMode *mode, TfSeries series);
const TfMode *tf_slot_get_mode (TfSlot *self);
TfSeries tf_slot_get_series (TfSlot *self);

/* Either may be NULL. */
TfAttempt *tf_slot_get_current (TfSlot *self);
TfAttempt *tf_slot_get_kept (TfSlot *self);

/* Fills an empty slot from a save; kept may be NULL. */
void tf_slot_restore (TfSlot *self, TfAttempt *current, TfAttempt *kept);

/* Starts a new attempt at the game; day may be NULL. The old one is kept if it has any moves. A new
 * attempt at the same puzzle inherits its par, its limit and its being assisted. */
void tf_slot_begin (TfSlot *self, TfGame *game, const GDate *day);

/* Returns to the kept attempt, and keeps the current one if it has any moves. */
void tf_slot_bring_back (TfSlot *self);

/* As in settings and file names. */
const char *tf_series_get_id (TfSeries series);
