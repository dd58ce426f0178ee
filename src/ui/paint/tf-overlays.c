#include "ui/paint/tf-overlays.h"

#include "ui/paint/tf-marks.h"
#include "ui/paint/tf-shapes.h"
#include "ui/paint/tf-tile.h"

static void
stroke_with_halo (cairo_t *cr, TfColor color, double width, double halo)
{
  tf_color_set_source (cr, tf_color_get_ink (color), 0.9);
  cairo_set_line_width (cr, width + 2 * halo);
  cairo_stroke_preserve (cr);
  tf_color_set_source (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_start (cairo_t *cr, TfSquare tile)
{
  double width = CLAMP (tile.size / 12, 1, 5);

  tf_shape_circle (cr, tile.x + tile.size / 2, tile.y + tile.size / 2, tile.size * 0.33);
  stroke_with_halo (cr, TF_COLOR_WHITE, width, MIN (width / 3, 1));
}

static void
paint_frame (cairo_t *cr, const TfAppearance *appearance, TfSquare tile)
{
  double width = CLAMP (tile.size / 6, 2, 5);
  double inset = MAX (tf_tile_get_inset (tile.size), (int) (width / 2)) + 0.5;

  tf_shape_rounded_box (cr, tile.x + inset, tile.y + inset, tile.size - 2 * inset,
                        tile.size - 2 * inset, tf_tile_get_radius (tile.size));
  stroke_with_halo (cr, tf_color_get_ink (appearance->background), width, MIN (width / 3, 1.5));
}

/* Four corner brackets, to be unlike the frame and to fit inside it. */
static void
paint_cursor (cairo_t *cr, TfSquare tile)
{
  double reach = MAX (tile.size * 0.34, 3);
  double arm = reach * 0.45;

  cairo_save (cr);
  cairo_translate (cr, tile.x + tile.size / 2, tile.y + tile.size / 2);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, reach - arm, reach);
      cairo_line_to (cr, reach, reach);
      cairo_line_to (cr, reach, reach - arm);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  stroke_with_halo (cr, TF_COLOR_WHITE, CLAMP (tile.size / 24, 1.5, 4), 1.25);
  cairo_restore (cr);
}

/* A drop of the color to play, or a dot to press. On tiny tiles it overflows, so as to be found. */
static void
paint_badge (cairo_t *cr, const TfAppearance *appearance, TfSquare tile, int color)
{
  double radius = MAX (tile.size * 0.24, MIN (tile.size * 0.9, 9));
  double x = tile.x + tile.size / 2;
  double y = tile.y + tile.size / 2;

  tf_shape_circle (cr, x, y, radius);
  tf_color_set_source (cr, color != TF_NO_COLOR ? appearance->colors[color] : 0x3572d8, 1);
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, TF_COLOR_WHITE, CLAMP (radius / 6, 2, 6), 1.25);

  cairo_save (cr);
  cairo_translate (cr, x - radius, y - radius);
  if (color != TF_NO_COLOR)
    {
      tf_color_set_source (cr, tf_color_get_ink (appearance->colors[color]), 1);
      tf_marks_paint (cr, tf_appearance_get_swatch_marks (appearance), color, 2 * radius);
    }
  else
    {
      tf_shape_star (cr, radius, radius, 4, radius * 0.66, radius * 0.22);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
tf_overlays_paint (cairo_t *cr, const TfAppearance *appearance, const TfGeometry *geometry,
                   const TfOverlays *overlays)
{
  if (overlays->start != TF_NO_TILE)
    paint_start (cr, tf_geometry_get_tile (geometry, overlays->start));
  if (overlays->frame != TF_NO_TILE)
    paint_frame (cr, appearance, tf_geometry_get_tile (geometry, overlays->frame));
  if (overlays->cursor != TF_NO_TILE)
    paint_cursor (cr, tf_geometry_get_tile (geometry, overlays->cursor));
  if (overlays->badge != TF_NO_TILE)
    paint_badge (cr, appearance, tf_geometry_get_tile (geometry, overlays->badge),
                 overlays->badge_color);
}
