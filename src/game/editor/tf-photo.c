#include "game/editor/tf-photo.h"

#include "vision/tf-picture.h"

#define PREVIEW_SIDE 1200

static GdkPixbuf *
make_preview (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  int side = MAX (width, height);

  if (side <= PREVIEW_SIDE)
    return g_object_ref (picture);

  /* Filtering all of a large photo would take longer than finding its grid. */
  width = (int) MAX (1, (gint64) width * PREVIEW_SIDE / side);
  height = (int) MAX (1, (gint64) height * PREVIEW_SIDE / side);
  return gdk_pixbuf_scale_simple (picture, width, height, GDK_INTERP_NEAREST);
}

TfPhoto *
tf_photo_decode (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbuf) picture =
      tf_picture_decode (bytes, TF_FINDER_DRAWING_SIDE, cancellable, error);
  TfPhoto *self;

  if (picture == NULL)
    return NULL;

  self = g_atomic_rc_box_new (TfPhoto);
  *self = (TfPhoto){ tf_finder_new (picture), make_preview (picture),
                     gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
  return self;
}

TfPhoto *
tf_photo_ref (TfPhoto *self)
{
  return self != NULL ? g_atomic_rc_box_acquire (self) : NULL;
}

static void
clear_photo (gpointer data)
{
  TfPhoto *self = data;

  tf_finder_free (self->finder);
  g_object_unref (self->preview);
}

void
tf_photo_unref (TfPhoto *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear_photo);
}
