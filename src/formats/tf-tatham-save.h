#pragma once

#include "core/tf-mode.h"

/* A game that Simon Tatham's Flood or Flip has saved, taken line by line. */
typedef struct TfTathamSave TfTathamSave;

/* Gives NULL unless the line is the first of a save. */
TfTathamSave *tf_tatham_save_begin (const char *text);
void tf_tatham_save_free (TfTathamSave *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfTathamSave, tf_tatham_save_free)

/* Returns whether the line is part of it. */
gboolean tf_tatham_save_take (TfTathamSave *self, const char *text);

/* Gives the board as it was before any move. */
gboolean tf_tatham_save_read (const TfTathamSave *self, TfPuzzle *puzzle, GError **error);
