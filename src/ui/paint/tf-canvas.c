#include "ui/paint/tf-canvas.h"

#include "ui/paint/tf-polygon.h"
#include "ui/paint/tf-tile.h"

#include <math.h>
#include <string.h>

#define MOST_SPRITE_BYTES (4 << 20)
#define SPRITE_OVERHEAD 512
#define BYTES_PER_PIXEL 4
#define MOST_PIECES 4 /* a whole triangle, and its corners */

typedef struct
{
  int begin;
  int end;
} Span;

/* The pixels of a cell, or of its part nearest one corner. Each pixel of the board belongs to just
 * one tile, which is why tiles meet without seams and can be repainted one by one. */
typedef struct
{
  const TfCell *cell;
  cairo_rectangle_int_t box; /* within the tile's box */
  Span *spans;               /* for each row of the box, from its left */
  GHashTable *sprites;       /* TfFace.bits → cairo_surface_t of the box's size */
} Piece;

struct _TfCanvas
{
  TfGeometry geometry;
  TfLook look;
  TfLattice lattice;
  cairo_rectangle_int_t area; /* the part of the view that tiles cover */
  cairo_surface_t *image;
  guint32 *pixels;
  Piece pieces[2][MOST_PIECES]; /* for each cell of the lattice; the first is all of it */
  gsize sprite_bytes;
  TfFace painted[TF_MAX_TILES];
};

TfCanvas *
tf_canvas_new (void)
{
  return g_new0 (TfCanvas, 1);
}

void
tf_canvas_free (TfCanvas *canvas)
{
  tf_canvas_clear (canvas);
  g_free (canvas);
}

static void
drop_sprites (TfCanvas *canvas)
{
  for (int variant = 0; variant < 2; variant++)
    for (int i = 0; i < MOST_PIECES && canvas->pieces[variant][i].sprites != NULL; i++)
      g_hash_table_remove_all (canvas->pieces[variant][i].sprites);
  canvas->sprite_bytes = 0;
}

void
tf_canvas_clear (TfCanvas *canvas)
{
  g_clear_pointer (&canvas->image, cairo_surface_destroy);
  for (int variant = 0; variant < 2; variant++)
    for (int i = 0; i < MOST_PIECES; i++)
      {
        g_clear_pointer (&canvas->pieces[variant][i].spans, g_free);
        g_clear_pointer (&canvas->pieces[variant][i].sprites, g_hash_table_unref);
      }
  canvas->sprite_bytes = 0;
}

static void
init_piece (Piece *piece, const TfCell *cell, const TfPoint *corners, int n_corners)
{
  piece->cell = cell;
  piece->box = tf_polygon_get_box (corners, n_corners);
  piece->spans = g_new0 (Span, piece->box.height);
  piece->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  for (int row = 0; row < piece->box.height; row++)
    {
      double left;
      double right;

      if (tf_polygon_cross (corners, n_corners, piece->box.y + row + 0.5, &left, &right))
        piece->spans[row] = (Span){ (int) ceil (left - 0.5) - piece->box.x,
                                    (int) ceil (right - 0.5) - piece->box.x };
    }
}

static void
init_pieces (TfCanvas *canvas, int variant)
{
  const TfCell *cell = &canvas->lattice.cells[variant];
  int n = cell->n_corners;

  init_piece (&canvas->pieces[variant][0], cell, cell->corners, n);
  if (tf_tiling_get_painter (canvas->geometry.tiling)->corner_joins == NULL)
    return;

  for (int i = 0; i < n; i++)
    {
      TfPoint corner = cell->corners[i];
      TfPoint kite[] = { corner, tf_point_between (corner, cell->corners[(i + 1) % n], 0.5),
                         cell->center,
                         tf_point_between (corner, cell->corners[(i + n - 1) % n], 0.5) };

      init_piece (&canvas->pieces[variant][1 + i], cell, kite, G_N_ELEMENTS (kite));
    }
}

/* Good until the next call. */
static const guint32 *
get_sprite (TfCanvas *canvas, const TfAppearance *appearance, const Piece *piece, TfFace face)
{
  cairo_surface_t *sprite = g_hash_table_lookup (piece->sprites, GUINT_TO_POINTER (face.bits));

  if (sprite == NULL)
    {
      gsize bytes = (gsize) piece->box.width * piece->box.height * BYTES_PER_PIXEL;
      TfTile tile = { .appearance = appearance,
                      .painter = tf_tiling_get_painter (canvas->geometry.tiling),
                      .cell = piece->cell,
                      .look = canvas->look,
                      .scale = canvas->geometry.scale,
                      .face = face };
      cairo_t *cr;

      if (canvas->sprite_bytes > MAX (MOST_SPRITE_BYTES, 2 * bytes))
        drop_sprites (canvas);
      canvas->sprite_bytes += bytes + SPRITE_OVERHEAD;

      sprite =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, piece->box.width, piece->box.height);
      cr = cairo_create (sprite);
      cairo_translate (cr, -piece->box.x, -piece->box.y);
      tf_tile_paint (cr, &tile);
      cairo_destroy (cr);
      cairo_surface_flush (sprite);
      g_hash_table_insert (piece->sprites, GUINT_TO_POINTER (face.bits), sprite);
    }
  return (gconstpointer) cairo_image_surface_get_data (sprite);
}

/* Two channels at a time. The share of b is out of 256. */
static guint32
mix (guint32 a, guint32 b, guint32 share)
{
  guint32 even = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
  guint32 odd = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* At x, y from the center of a disc of b. */
static inline guint32
mix_at (guint32 a, guint32 b, double x, double y, double radius)
{
  double cover = radius - sqrt (x * x + y * y);

  return mix (a, b, (guint32) (CLAMP (cover, 0, 1) * 256));
}

/* Truncates, which is much cheaper than ceil(). */
static inline int
find_next_pixel (double x, int width)
{
  int next = (int) (x + 1);

  return CLAMP (next, 0, width);
}

/* Lays a row of a disc over the target. The disc's center is at x, y from the row's first pixel. */
static void
put_disc_row (guint32 *target, const guint32 *source, int width, double x, double y, double radius)
{
  double outer = radius + 0.5;
  double inner = MAX (radius - 0.5, 0);
  double reach = sqrt (MAX (outer * outer - y * y, 0));
  double solid = sqrt (MAX (inner * inner - y * y, 0));
  int begin = find_next_pixel (x - reach, width);
  int end = find_next_pixel (x + reach, width);
  int solid_begin = find_next_pixel (x - solid, width);
  int solid_end = find_next_pixel (x + solid, width);

  for (int i = begin; i < solid_begin; i++)
    target[i] = mix_at (target[i], source[i], i - x, y, outer);
  memcpy (target + solid_begin, source + solid_begin,
          (gsize) (solid_end - solid_begin) * BYTES_PER_PIXEL);
  for (int i = solid_end; i < end; i++)
    target[i] = mix_at (target[i], source[i], i - x, y, outer);
}

static TfFace
at_rest (TfFace face, guint color)
{
  face.color = face.old_color = color & 0xfU;
  face.phase = 0;
  return face;
}

/* A piece's place in the image. Its own rows and columns count from the top left of its box. */
typedef struct
{
  guint32 *pixels;
  gssize offset; /* of the box, which may begin outside the image */
  int stride;
  Span rows; /* those in the image */
  Span columns;
} Target;

static inline Span
intersect (Span a, Span b)
{
  return (Span){ MAX (a.begin, b.begin), MIN (a.end, b.end) };
}

/* Copies rows by hand: for thousands of small tiles, Cairo's set-up costs more than the pixels. */
static void
put_sprite (Target target, const Piece *piece, const guint32 *sprite)
{
  const Span *spans = piece->spans;
  gssize width = piece->box.width;
  gssize to = target.offset + (gssize) target.rows.begin * target.stride;

  sprite += target.rows.begin * width;
  for (int row = target.rows.begin; row < target.rows.end;
       row++, to += target.stride, sprite += width)
    {
      Span span = intersect (spans[row], target.columns);

      if (span.begin < span.end)
        memcpy (target.pixels + (to + span.begin), sprite + span.begin,
                (gsize) (span.end - span.begin) * BYTES_PER_PIXEL);
    }
}

static void
put_disc (Target target, const Piece *piece, const guint32 *sprite, double radius)
{
  double x = piece->cell->center.x - piece->box.x - 0.5;
  double y = piece->cell->center.y - piece->box.y - 0.5;
  Span rows = intersect (target.rows, (Span){ (int) (y - radius + 0.5), (int) (y + radius + 1.5) });

  for (int row = rows.begin; row < rows.end; row++)
    {
      Span span = intersect (piece->spans[row], target.columns);

      if (span.begin < span.end)
        put_disc_row (target.pixels + (target.offset + (gssize) row * target.stride + span.begin),
                      sprite + (gssize) row * piece->box.width + span.begin, span.end - span.begin,
                      x - span.begin, y - row, radius);
    }
}

/* In a flood, the new color wells up from the middle of the old. Such faces are too many to keep,
 * so each is put together from two that are at rest. */
static void
put_piece (TfCanvas *canvas, const TfAppearance *appearance, const Piece *piece, TfFace face, int x,
           int y)
{
  gboolean floods = face.phase > 0 && canvas->look == TF_LOOK_COLORS;
  TfFace ground = floods ? at_rest (face, face.old_color) : face;
  int left = x + piece->box.x;
  int top = y + piece->box.y;
  Target target = {
    .pixels = canvas->pixels,
    .offset = (gssize) top * canvas->area.width + left,
    .stride = canvas->area.width,
    .rows = intersect ((Span){ 0, piece->box.height }, (Span){ -top, canvas->area.height - top }),
    .columns = { -left, canvas->area.width - left },
  };

  if (target.rows.begin >= target.rows.end)
    return;

  put_sprite (target, piece, get_sprite (canvas, appearance, piece, ground));
  if (floods)
    put_disc (target, piece, get_sprite (canvas, appearance, piece, at_rest (face, face.color)),
              piece->cell->reach * face.phase / TF_TILE_PHASES);
}

static void
put_tile (TfCanvas *canvas, const TfAppearance *appearance, int column, int row, TfFace face)
{
  const TfLattice *lattice = &canvas->lattice;
  const Piece *pieces = canvas->pieces[tf_lattice_get_variant (lattice, column, row)];
  const guint16 *corner_joins = tf_tiling_get_painter (canvas->geometry.tiling)->corner_joins;
  int x = canvas->geometry.x + tf_lattice_get_x (lattice, column, row) - canvas->area.x;
  int y = canvas->geometry.y + row * lattice->step_y - canvas->area.y;

  if (x + lattice->width <= 0 || x >= canvas->area.width || y + lattice->height <= 0
      || y >= canvas->area.height)
    return;

  if (corner_joins == NULL || face.joins == 0 || face.joins == TF_ALL_JOINS)
    {
      put_piece (canvas, appearance, &pieces[0], face, x, y);
      return;
    }
  for (int i = 0; i < pieces[0].cell->n_corners; i++)
    {
      guint joins = face.joins & corner_joins[i];
      TfFace part = face;

      part.joins = joins & TF_ALL_JOINS;
      put_piece (canvas, appearance, &pieces[1 + i], part, x, y);
    }
}

static void
set_up (TfCanvas *canvas, const TfGeometry *geometry, TfLook look)
{
  cairo_rectangle_int_t *area = &canvas->area;
  cairo_rectangle_int_t board = tf_geometry_get_board (geometry);

  if (geometry->cell != canvas->geometry.cell || geometry->scale != canvas->geometry.scale
      || geometry->tiling != canvas->geometry.tiling || look != canvas->look)
    tf_canvas_clear (canvas);
  canvas->geometry = *geometry;
  canvas->look = look;
  if (canvas->image == NULL)
    {
      canvas->lattice = tf_geometry_get_lattice (geometry);
      init_pieces (canvas, 0);
      init_pieces (canvas, 1);
    }

  area->x = MAX (board.x, 0);
  area->y = MAX (board.y, 0);
  area->width = MAX (MIN (board.x + board.width, geometry->view_width) - area->x, 1);
  area->height = MAX (MIN (board.y + board.height, geometry->view_height) - area->y, 1);

  g_clear_pointer (&canvas->image, cairo_surface_destroy);
  canvas->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  canvas->pixels = (gpointer) cairo_image_surface_get_data (canvas->image);
  memset (canvas->painted, 0xff, sizeof canvas->painted);
}

void
tf_canvas_paint (TfCanvas *canvas, cairo_t *cr, const TfAppearance *appearance,
                 const TfGeometry *geometry, const TfScene *scene, gint64 now)
{
  TfFace faces[TF_MAX_TILES];

  if (canvas->image == NULL || scene->look != canvas->look
      || memcmp (geometry, &canvas->geometry, sizeof *geometry) != 0)
    set_up (canvas, geometry, scene->look);

  tf_scene_list_faces (scene, now, faces);
  cairo_surface_flush (canvas->image);
  for (int tile = 0; tile < tf_board_count_tiles (&scene->board); tile++)
    if (faces[tile].bits != canvas->painted[tile].bits)
      {
        put_tile (canvas, appearance, tile % geometry->columns, tile / geometry->columns,
                  faces[tile]);
        canvas->painted[tile] = faces[tile];
      }
  cairo_surface_mark_dirty (canvas->image);

  cairo_save (cr);
  cairo_scale (cr, 1.0 / geometry->scale, 1.0 / geometry->scale);
  cairo_set_source_surface (cr, canvas->image, canvas->area.x, canvas->area.y);
  /* At 125% or 150%, GTK shrinks an image made for 200%, and the default filter is slow at that. */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}
