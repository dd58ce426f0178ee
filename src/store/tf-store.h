#pragma once

#include "game/tf-session.h"

/* Keeps a session on disk; docs/storage.md is the contract. Emits "trouble" (const char *) on the
 * main thread, during loading too, with a translated message for the player. */
#define TF_TYPE_STORE (tf_store_get_type ())
G_DECLARE_FINAL_TYPE (TfStore, tf_store, TF, STORE, GObject)

TfStore *tf_store_new (TfSession *session, const char *directory);

/* Fills the empty session, and from then on saves it as it changes. */
void tf_store_load (TfStore *self);

/* Blocks until what is pending is written. Dropping the store does the same. */
void tf_store_flush (TfStore *self);
