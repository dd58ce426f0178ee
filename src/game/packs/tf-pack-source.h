#pragma once

#include <gio/gio.h>

/* Files from outside, that packs come from and are exported to. */

/* Gives up on a file that is too large for a pack, or endless. */
void tf_pack_source_read_async (GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
GBytes *tf_pack_source_read_finish (GAsyncResult *result, GError **error);

/* A title from a file's name, and the other way around. */
char *tf_pack_source_suggest_title (GFile *file);
char *tf_pack_source_suggest_name (const char *title);
