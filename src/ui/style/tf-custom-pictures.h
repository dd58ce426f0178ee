#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* The player's own two pictures, kept as small square copies. Side is 0 or 1. */

/* NULL if there is none. */
cairo_surface_t *tf_custom_pictures_load (int side);

/* On failure, the picture that was there stays. */
void tf_custom_pictures_copy_async (GFile *file, int side, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_custom_pictures_copy_finish (GAsyncResult *result, GError **error);
