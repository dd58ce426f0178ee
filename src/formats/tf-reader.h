#pragma once

#include "core/tf-mode.h"

/* Finds the boards in a stream of text, in every format of docs/importing.md. The caller pushes
 * bytes in pieces of any size, and is told of each board as soon as it is complete. */
typedef struct TfReader TfReader;

typedef struct
{
  gint64 line;         /* where the board begins, or where the fault is */
  const GError *error; /* NULL unless this board is unreadable */
  const char *doubt;   /* NULL unless the board could also be read another way */
  TfPuzzle puzzle;     /* its mode is NULL for a plain grid; see tf_request_adopt () */
} TfReading;

/* Returns whether to go on. */
typedef gboolean (*TfReadingFunc) (const TfReading *reading, gpointer user_data);

/* The size is that of plain boards, or zero to let the text decide; its colors are ignored. */
TfReader *tf_reader_new (TfSize size, TfReadingFunc func, gpointer user_data);
void tf_reader_free (TfReader *self);

/* Returns FALSE once there is no point in more: the callback said so, or the input was given up
 * as binary or endless, which is reported as an unreadable board. */
gboolean tf_reader_feed (TfReader *self, const char *data, gsize length);

/* Marks the end of the input. By then, the callback has been called at least once. */
void tf_reader_finish (TfReader *self);

/* After the end, a doubt about the boards as a whole, or NULL. */
const char *tf_reader_get_doubt (const TfReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfReader, tf_reader_free)
