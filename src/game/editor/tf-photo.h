#pragma once

#include "vision/tf-finder.h"

/* A picture that a board is read from. It never changes, so threads may share it. */
typedef struct
{
  TfFinder *finder;
  GdkPixbuf *preview; /* small enough to keep and to draw */
  int width;          /* of the original, in whose pixels a frame is given */
  int height;
} TfPhoto;

TfPhoto *tf_photo_decode (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Both take NULL. */
TfPhoto *tf_photo_ref (TfPhoto *self);
void tf_photo_unref (TfPhoto *self);
