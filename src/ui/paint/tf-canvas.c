#include "ui/paint/tf-canvas.h"

#include <string.h>

#define MOST_SPRITE_BYTES (4 << 20)
#define BYTES_PER_PIXEL 4

struct _TfCanvas
{
  TfGeometry geometry;
  cairo_rectangle_int_t area; /* the part of the view that tiles cover */
  cairo_surface_t *image;
  GHashTable *sprites; /* TfFace.bits → cairo_surface_t */
  TfFace painted[TF_MAX_TILES];
};

TfCanvas *
tf_canvas_new (void)
{
  TfCanvas *canvas = g_new0 (TfCanvas, 1);

  canvas->sprites =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return canvas;
}

void
tf_canvas_free (TfCanvas *canvas)
{
  tf_canvas_clear (canvas);
  g_hash_table_unref (canvas->sprites);
  g_free (canvas);
}

void
tf_canvas_clear (TfCanvas *canvas)
{
  g_clear_pointer (&canvas->image, cairo_surface_destroy);
  g_hash_table_remove_all (canvas->sprites);
}

static cairo_surface_t *
get_sprite (TfCanvas *canvas, const TfAppearance *appearance, TfFace face)
{
  cairo_surface_t *sprite = g_hash_table_lookup (canvas->sprites, GUINT_TO_POINTER (face.bits));
  int cell = canvas->geometry.cell;
  gsize bytes = (gsize) cell * cell * BYTES_PER_PIXEL;
  cairo_t *cr;

  if (sprite != NULL)
    return sprite;
  if (g_hash_table_size (canvas->sprites) > MOST_SPRITE_BYTES / (bytes + 512))
    g_hash_table_remove_all (canvas->sprites);

  sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cell, cell);
  cr = cairo_create (sprite);
  tf_tile_paint (cr, appearance, face, cell, canvas->geometry.scale);
  cairo_destroy (cr);
  cairo_surface_flush (sprite);
  g_hash_table_insert (canvas->sprites, GUINT_TO_POINTER (face.bits), sprite);
  return sprite;
}

static guchar *
get_pixel (cairo_surface_t *image, int x, int y)
{
  return cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image)
         + (gsize) x * BYTES_PER_PIXEL;
}

/* Copies rows by hand: for thousands of small tiles, Cairo's set-up costs more than the pixels. */
static void
put_tile (TfCanvas *canvas, const TfAppearance *appearance, int tile, TfFace face)
{
  const TfGeometry *geometry = &canvas->geometry;
  int x = geometry->x + tile % geometry->columns * geometry->cell - canvas->area.x;
  int y = geometry->y + tile / geometry->columns * geometry->cell - canvas->area.y;
  int left = MAX (x, 0);
  int width = MIN (x + geometry->cell, canvas->area.width) - left;
  int top = MAX (y, 0);
  int bottom = MIN (y + geometry->cell, canvas->area.height);
  cairo_surface_t *sprite;

  canvas->painted[tile] = face;
  if (width <= 0 || top >= bottom)
    return;

  sprite = get_sprite (canvas, appearance, face);
  for (int row = top; row < bottom; row++)
    memcpy (get_pixel (canvas->image, left, row), get_pixel (sprite, left - x, row - y),
            (gsize) width * BYTES_PER_PIXEL);
}

static void
set_geometry (TfCanvas *canvas, const TfGeometry *geometry)
{
  cairo_rectangle_int_t *area = &canvas->area;

  if (geometry->cell != canvas->geometry.cell || geometry->scale != canvas->geometry.scale)
    g_hash_table_remove_all (canvas->sprites);
  canvas->geometry = *geometry;

  area->x = MAX (geometry->x, 0);
  area->y = MAX (geometry->y, 0);
  area->width =
      MIN (geometry->x + geometry->columns * geometry->cell, geometry->view_width) - area->x;
  area->height =
      MIN (geometry->y + geometry->rows * geometry->cell, geometry->view_height) - area->y;

  g_clear_pointer (&canvas->image, cairo_surface_destroy);
  canvas->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (area->width, 1), MAX (area->height, 1));
  memset (canvas->painted, 0xff, sizeof canvas->painted);
}

void
tf_canvas_paint (TfCanvas *canvas, cairo_t *cr, const TfAppearance *appearance,
                 const TfGeometry *geometry, const TfScene *scene, gint64 now)
{
  TfFace faces[TF_MAX_TILES];

  if (canvas->image == NULL || memcmp (geometry, &canvas->geometry, sizeof *geometry) != 0)
    set_geometry (canvas, geometry);

  tf_scene_list_faces (scene, now, faces);
  cairo_surface_flush (canvas->image);
  for (int tile = 0; tile < tf_board_count_tiles (&scene->board); tile++)
    if (faces[tile].bits != canvas->painted[tile].bits)
      put_tile (canvas, appearance, tile, faces[tile]);
  cairo_surface_mark_dirty (canvas->image);

  cairo_save (cr);
  cairo_scale (cr, 1.0 / geometry->scale, 1.0 / geometry->scale);
  cairo_set_source_surface (cr, canvas->image, canvas->area.x, canvas->area.y);
  cairo_paint (cr);
  cairo_restore (cr);
}
