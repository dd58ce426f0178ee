#pragma once

#include "game/tf-attempt.h"

#include <gio/gio.h>

/* Attempts that are kept together, the last one shown first: the player's own games, or those at
 * one level or daily board. It is a GListModel of TfAttempt, and emits "changed" when anything on
 * it does, after "attempt-changed" (TfAttempt) if that was an attempt. */
#define TF_TYPE_SHELF (tf_shelf_get_type ())
G_DECLARE_FINAL_TYPE (TfShelf, tf_shelf, TF, SHELF, GObject)

/* It keeps that many attempts that are worth it, and besides those the first of each mode. */
TfShelf *tf_shelf_new (int capacity);

/* Of TfAttempt. */
const GPtrArray *tf_shelf_get_attempts (TfShelf *self);

/* The first of the mode, other than the one given. Either attempt may be NULL. */
TfAttempt *tf_shelf_find (TfShelf *self, const TfMode *mode, TfAttempt *other_than);

/* The first at this puzzle, or NULL. */
TfAttempt *tf_shelf_find_puzzle (TfShelf *self, const TfPuzzle *puzzle);

gboolean tf_shelf_holds (TfShelf *self, guint64 id);

/* Puts the attempt first, whether or not it was on the shelf. */
void tf_shelf_put (TfShelf *self, TfAttempt *attempt);

/* Puts an attempt from a save last. */
void tf_shelf_restore (TfShelf *self, TfAttempt *attempt);

/* Takes in an attempt that was played elsewhere. Where both sides played on from one attempt in
 * different ways, both are kept. */
void tf_shelf_adopt (TfShelf *self, TfAttempt *attempt);
