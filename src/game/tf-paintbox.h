#pragma once

#include "game/editor/tf-design.h"

/* The colors of the boards that came from pictures, by fingerprint. Emits "changed". */
#define TF_TYPE_PAINTBOX (tf_paintbox_get_type ())
G_DECLARE_FINAL_TYPE (TfPaintbox, tf_paintbox, TF, PAINTBOX, GObject)

/* A design without colors of its own changes nothing. */
void tf_paintbox_keep (TfPaintbox *self, const TfDesign *design);

/* NULL for a board that is shown in the palette's colors. */
const TfOwnColors *tf_paintbox_find (TfPaintbox *self, const TfPuzzle *puzzle);

/* For the store: TfOwnColors by guint64. What is there already stays. */
GHashTable *tf_paintbox_get_boards (TfPaintbox *self);
void tf_paintbox_restore (TfPaintbox *self, guint64 board, const TfOwnColors *colors);
