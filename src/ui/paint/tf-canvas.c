#include "ui/paint/tf-canvas.h"

#include <math.h>
#include <string.h>

#define MOST_SPRITE_BYTES (4 << 20)
#define BYTES_PER_PIXEL 4
#define FLOOD_RADIUS 0.72 /* of the cell; enough to reach its corners */

typedef struct
{
  guint32 *data;
  int stride;
} Pixels;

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
  cairo_t *cr;

  if (sprite != NULL)
    return sprite;

  sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cell, cell);
  cr = cairo_create (sprite);
  tf_tile_paint (cr, appearance, face, cell, canvas->geometry.scale);
  cairo_destroy (cr);
  cairo_surface_flush (sprite);
  g_hash_table_insert (canvas->sprites, GUINT_TO_POINTER (face.bits), sprite);
  return sprite;
}

static void
limit_sprites (TfCanvas *canvas)
{
  gsize bytes = (gsize) canvas->geometry.cell * canvas->geometry.cell * BYTES_PER_PIXEL;

  if (g_hash_table_size (canvas->sprites) > MAX (MOST_SPRITE_BYTES / (bytes + 512), 2))
    g_hash_table_remove_all (canvas->sprites);
}

static Pixels
get_pixels (cairo_surface_t *image, int x, int y)
{
  int stride = cairo_image_surface_get_stride (image) / BYTES_PER_PIXEL;
  guint32 *data = (gpointer) cairo_image_surface_get_data (image);

  return (Pixels){ data + (gsize) y * stride + x, stride };
}

/* Two channels at a time. The share of b is out of 256. */
static guint32
mix (guint32 a, guint32 b, guint32 share)
{
  guint32 even = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
  guint32 odd = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* Lays a row of a disc over the target. The disc's center is at x, y from the row's first pixel. */
static void
put_disc_row (guint32 *target, const guint32 *source, int width, double x, double y, double radius)
{
  double outer = radius + 0.5;
  double inner = MAX (radius - 0.5, 0);
  double reach = sqrt (MAX (outer * outer - y * y, 0));
  double solid = sqrt (MAX (inner * inner - y * y, 0));
  int solid_end = MIN ((int) ceil (x + solid), width);
  int end = MIN ((int) ceil (x + reach), width);

  for (int i = MAX ((int) ceil (x - reach), 0); i < end; i++)
    {
      if (i >= x - solid && i < solid_end)
        {
          memcpy (target + i, source + i, (gsize) (solid_end - i) * BYTES_PER_PIXEL);
          i = solid_end - 1;
        }
      else
        {
          double cover = outer - sqrt ((i - x) * (i - x) + y * y);

          target[i] = mix (target[i], source[i], (guint32) (CLAMP (cover, 0, 1) * 256));
        }
    }
}

static TfFace
at_rest (TfFace face, guint color)
{
  face.color = face.old_color = color & 0xfU;
  face.phase = 0;
  return face;
}

/* Copies rows by hand: for thousands of small tiles, Cairo's set-up costs more than the pixels.
 * In a flood, the new color wells up from the middle of the old. Such faces are too many to keep,
 * so each is put together from two that are at rest. */
static void
put_tile (TfCanvas *canvas, const TfAppearance *appearance, int tile, TfFace face)
{
  const TfGeometry *geometry = &canvas->geometry;
  int cell = geometry->cell;
  int x = geometry->x + tile % geometry->columns * cell - canvas->area.x;
  int y = geometry->y + tile / geometry->columns * cell - canvas->area.y;
  int left = MAX (-x, 0);
  int top = MAX (-y, 0);
  int width = MIN (cell, canvas->area.width - x) - left;
  int height = MIN (cell, canvas->area.height - y) - top;
  gboolean floods = face.phase > 0 && !face.is_picture;
  double middle = (cell - 1) / 2.0;
  double radius = cell * FLOOD_RADIUS * face.phase / TF_TILE_PHASES;
  Pixels target;
  Pixels source;

  canvas->painted[tile] = face;
  if (width <= 0 || height <= 0)
    return;

  limit_sprites (canvas);
  target = get_pixels (canvas->image, x + left, y + top);
  source = get_pixels (
      get_sprite (canvas, appearance, floods ? at_rest (face, face.old_color) : face), left, top);
  for (int row = 0; row < height; row++)
    memcpy (target.data + row * target.stride, source.data + row * source.stride,
            (gsize) width * BYTES_PER_PIXEL);
  if (!floods)
    return;

  source = get_pixels (get_sprite (canvas, appearance, at_rest (face, face.color)), left, top);
  for (int row = 0; row < height; row++)
    put_disc_row (target.data + row * target.stride, source.data + row * source.stride, width,
                  middle - left, middle - top - row, radius);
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
