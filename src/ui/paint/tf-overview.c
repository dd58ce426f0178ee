#include "ui/paint/tf-overview.h"

#include "ui/paint/tf-pictures.h"
#include "ui/paint/tf-shapes.h"

#include <math.h>

#define LONGEST_SIDE 64.0
#define SHORTEST_SIDE 8.0
#define MARGIN 14
#define PADDING 4
#define OPAQUE 0xff000000U

/* A pixel for each tile. */
static cairo_surface_t *
make_map (const TfAppearance *appearance, const TfScene *scene)
{
  const TfBoard *board = &scene->board;
  cairo_surface_t *map =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, board->width, board->height);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (map);

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    {
      int color = board->tiles[tile];

      if (color == TF_HOLE)
        continue;
      if (scene->look == TF_LOOK_COLORS)
        pixels[tile] = OPAQUE | appearance->colors[color];
      else if (tf_pictures_is_custom (appearance, color))
        pixels[tile] = OPAQUE | (color == 0 ? TF_COLOR_WHITE : TF_COLOR_BLACK);
      else
        pixels[tile] = OPAQUE | tf_pictures_get_ground (appearance, color);
    }
  cairo_surface_mark_dirty (map);
  return map;
}

/* At the bottom right, unless something there has to be seen. */
static TfPoint
choose_place (const TfGeometry *geometry, TfPoint size, int cursor)
{
  cairo_rectangle_int_t board = tf_geometry_get_board (geometry);
  double scale = geometry->scale;
  TfPoint place = { geometry->view_width / scale - MARGIN - size.x,
                    geometry->view_height / scale - MARGIN - size.y };
  gboolean is_in_the_way = board.x + board.width < geometry->view_width + size.x * scale
                           && board.y + board.height < geometry->view_height + size.y * scale;

  if (cursor != TF_NO_TILE)
    {
      TfSquare tile = tf_geometry_get_tile (geometry, cursor);

      if (tile.x + tile.size > place.x && tile.y + tile.size > place.y)
        is_in_the_way = TRUE;
      else if (tile.x < MARGIN + size.x && tile.y < MARGIN + size.y)
        is_in_the_way = FALSE;
    }
  return is_in_the_way ? (TfPoint){ MARGIN, MARGIN } : place;
}

void
tf_overview_paint (cairo_t *cr, const TfAppearance *appearance, const TfGeometry *geometry,
                   const TfScene *scene, int cursor)
{
  cairo_rectangle_int_t board = tf_geometry_get_board (geometry);
  double shrink = LONGEST_SIDE / MAX (board.width, board.height);
  TfPoint size = { round (fmax (board.width * shrink, SHORTEST_SIDE)),
                   round (fmax (board.height * shrink, SHORTEST_SIDE)) };
  TfPoint from = { size.x * MAX (-board.x, 0) / board.width,
                   size.y * MAX (-board.y, 0) / board.height };
  TfPoint to = { size.x * MIN (geometry->view_width - board.x, board.width) / board.width,
                 size.y * MIN (geometry->view_height - board.y, board.height) / board.height };
  TfPoint place;
  cairo_surface_t *map;

  if (board.width <= geometry->view_width && board.height <= geometry->view_height)
    return;

  place = choose_place (geometry, size, cursor);
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  tf_shape_rounded_box (cr, -PADDING - 0.5, -PADDING - 0.5, size.x + 2 * PADDING + 1,
                        size.y + 2 * PADDING + 1, 1.5 * PADDING);
  tf_color_set_source (cr, appearance->background, 1);
  cairo_fill_preserve (cr);
  tf_color_set_source (cr, appearance->foreground, appearance->high_contrast ? 1 : 0.4);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  map = make_map (appearance, scene);
  cairo_save (cr);
  cairo_scale (cr, size.x / geometry->columns, size.y / geometry->rows);
  cairo_set_source_surface (cr, map, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (map);

  /* What is out of view fades. */
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  tf_shape_rounded_box (cr, from.x, from.y, to.x - from.x, to.y - from.y, 2);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  tf_color_set_source (cr, appearance->background, 0.6);
  cairo_fill (cr);
  tf_shape_rounded_box (cr, from.x, from.y, to.x - from.x, to.y - from.y, 2);
  tf_color_set_source (cr, appearance->foreground, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}
