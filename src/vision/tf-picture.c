#include "vision/tf-picture.h"

#include "vision/tf-picture-facts.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_BYTES = 65536,
  MILLION = 1000 * 1000,
};

typedef struct
{
  int drawing_side;
  gboolean is_huge;
} Decoding;

gboolean
tf_picture_sniff (const void *data, gsize length)
{
  return tf_picture_facts_read (data, MIN (length, TF_PICTURE_SNIFF_BYTES)).is_png_or_jpeg;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  double scale = (double) decoding->drawing_side / MAX (1, MAX (width, height));

  if (format != NULL && gdk_pixbuf_format_is_scalable (format))
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale + 0.5)),
                                MAX (1, (int) (height * scale + 0.5)));
  else if ((gint64) width * height > TF_PICTURE_MAX_PIXELS)
    {
      /* A size of zero stops a streaming decoder before it allocates anything. */
      decoding->is_huge = TRUE;
      gdk_pixbuf_loader_set_size (loader, 0, 0);
    }
}

static GdkPixbuf *
run_decoder (const guint8 *data, gsize length, Decoding *decoding, GCancellable *cancellable)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gboolean is_sound = TRUE;
  GdkPixbuf *picture;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), decoding);
  for (gsize done = 0; done < length && is_sound; done += CHUNK_BYTES)
    is_sound =
        !g_cancellable_is_cancelled (cancellable)
        && gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK_BYTES, length - done), NULL)
        && !decoding->is_huge;
  is_sound &= gdk_pixbuf_loader_close (loader, NULL);

  picture = gdk_pixbuf_loader_get_pixbuf (loader);
  if (!is_sound || decoding->is_huge || picture == NULL)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation (picture);
}

GdkPixbuf *
tf_picture_decode (GBytes *bytes, int drawing_side, GCancellable *cancellable, GError **error)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  TfPictureFacts facts = tf_picture_facts_read (data, length);
  Decoding decoding = {
    .drawing_side = drawing_side,
    .is_huge = length > TF_PICTURE_MAX_BYTES || facts.n_pixels > TF_PICTURE_MAX_PIXELS,
  };
  g_autoptr (GdkPixbuf) picture = NULL;

  if (!decoding.is_huge && !facts.is_damaged)
    picture = run_decoder (data, length, &decoding, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (decoding.is_huge)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The image is too large. The limits are %d megapixels and %d MB."),
                 TF_PICTURE_MAX_PIXELS / MILLION, TF_PICTURE_MAX_BYTES / MILLION);
  else if (picture == NULL && facts.is_png_or_jpeg)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The image is incomplete or damaged."));
  else if (picture == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The file is not a readable image. Try a PNG, JPEG or SVG file."));
  return g_steal_pointer (&picture);
}

GdkPixbuf *
tf_picture_load (GFile *file, int drawing_side, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, cancellable, error));
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;
  gssize count = 1;

  if (stream == NULL)
    return NULL;

  while (count > 0 && content->len <= TF_PICTURE_MAX_BYTES)
    {
      guint8 chunk[CHUNK_BYTES];

      count = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error);
      if (count < 0)
        return NULL;
      g_byte_array_append (content, chunk, (guint) count);
    }
  bytes = g_byte_array_free_to_bytes (g_steal_pointer (&content));
  return tf_picture_decode (bytes, drawing_side, cancellable, error);
}
