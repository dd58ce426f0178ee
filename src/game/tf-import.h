#pragma once

#include "formats/tf-request.h"

#include <gio/gio.h>

/* Opens the first board of a code, a file or a stream, for the window.
 *
 * A plain grid opens in the request's mode, or else in the current one, or in the default mode if
 * it has too many colors for that. Messages are whole sentences. A flag that contradicts the board
 * is a G_OPTION_ERROR; any other error means that the board is unreadable. */
typedef struct
{
  TfPuzzle puzzle;
  gboolean has_more; /* the input held further boards */
  gboolean is_plain; /* a plain grid, which names no mode */
} TfImport;

/* Blocks. The argument is a code or game ID, or else a path or a file URI. */
gboolean tf_import_argument (const char *argument, const TfRequest *request,
                             const TfMode *current_mode, TfImport *import, GError **error);

/* Reads no further than it must. The request applies only to a plain grid, and its start only
 * where the mode has one. */
void tf_import_stream_async (GInputStream *stream, const TfRequest *request,
                             const TfMode *current_mode, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_import_stream_finish (GAsyncResult *result, TfImport *import, GError **error);
