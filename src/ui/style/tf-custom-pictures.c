#include "ui/style/tf-custom-pictures.h"

#include "game/tf-settings.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define COPY_SIDE 512
#define JPEG_BLOCK 16
#define MOST_MEGABYTES 50
#define MOST_MEGAPIXELS 50

static char *
build_path (int side)
{
  g_autofree char *data = tf_settings_build_data_path ();

  return g_build_filename (data, "pictures", side == 0 ? "1.png" : "2.png", NULL);
}

cairo_surface_t *
tf_custom_pictures_load (int side)
{
  g_autofree char *path = build_path (side);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);

  if (cairo_surface_status (picture) != CAIRO_STATUS_SUCCESS)
    g_clear_pointer (&picture, cairo_surface_destroy);
  return picture;
}

typedef struct
{
  gboolean is_huge;
  int height;
  int rows_seen;
} Decoding;

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  double scale = (double) COPY_SIDE / MAX (1, MAX (width, height));

  decoding->height = height;
  decoding->is_huge = (gint64) width * height > (gint64) MOST_MEGAPIXELS * 1000 * 1000;

  /* A size of zero stops the loader before it allocates anything. */
  if (decoding->is_huge)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (format != NULL && gdk_pixbuf_format_is_scalable (format))
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                MAX (1, (int) (height * scale)));
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows_seen = MAX (decoding->rows_seen, y + height);
}

/* Closing the PNG or JPEG loader forgives a file that ends too soon, so this comes first. A JPEG
 * file that lacks only its end marker may still owe its last block of rows. */
static gboolean
is_cut_short (const Decoding *decoding)
{
  return decoding->rows_seen > 0 && decoding->rows_seen < decoding->height - JPEG_BLOCK;
}

static GdkPixbuf *
read_picture (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GdkPixbufLoader) loader = NULL;
  Decoding decoding = { 0 };
  gboolean is_sound = TRUE;
  gssize total = 0;
  gssize count = 1;

  if (stream == NULL)
    return NULL;

  loader = gdk_pixbuf_loader_new ();
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);
  while (count > 0 && is_sound && !decoding.is_huge)
    {
      guchar chunk[16384];

      count =
          g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, cancellable, error);
      is_sound = count <= 0 || gdk_pixbuf_loader_write (loader, chunk, count, NULL);
      total += count;
      decoding.is_huge |= total > (gssize) MOST_MEGABYTES * 1000 * 1000;
    }
  is_sound &= !is_cut_short (&decoding);
  is_sound &= gdk_pixbuf_loader_close (loader, NULL);

  if (count < 0)
    return NULL;
  if (decoding.is_huge)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The image is too large. The limits are %d megapixels and %d MB."),
                 MOST_MEGAPIXELS, MOST_MEGABYTES);
  else if (!is_sound || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The file is not a readable image. Try a PNG, JPEG or SVG file."));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static gboolean
write_middle_square (GdkPixbuf *picture, const char *path, GError **error)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  int side = MIN (width, height);
  g_autoptr (GdkPixbuf) middle =
      gdk_pixbuf_new_subpixbuf (picture, (width - side) / 2, (height - side) / 2, side, side);
  g_autoptr (GdkPixbuf) square =
      gdk_pixbuf_scale_simple (middle, COPY_SIDE, COPY_SIDE, GDK_INTERP_BILINEAR);
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *png = NULL;
  gsize length = 0;

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (directory, 0700);
  return gdk_pixbuf_save_to_buffer (square, &png, &length, "png", error, NULL)
         && g_file_set_contents (path, png, (gssize) length, error);
}

static void
copy_in_thread (GTask *task, gpointer file, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GdkPixbuf) picture = read_picture (file, cancellable, &error);

  if (picture != NULL && write_middle_square (picture, path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
tf_custom_pictures_copy_async (GFile *file, int side, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_task_data (task, build_path (side), g_free);
  g_task_run_in_thread (task, copy_in_thread);
}

gboolean
tf_custom_pictures_copy_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
