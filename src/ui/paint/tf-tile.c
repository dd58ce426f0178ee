#include "ui/paint/tf-tile.h"

#include "ui/paint/tf-marks.h"
#include "ui/paint/tf-pictures.h"
#include "ui/paint/tf-shapes.h"

#include <math.h>

typedef struct
{
  const TfAppearance *appearance;
  TfFace face;
  double cell;
  double scale;
} Tile;

double
tf_tile_get_inset (double cell)
{
  return cell < 14 ? 0 : MAX (1, round (cell * 0.032));
}

double
tf_tile_get_radius (double cell)
{
  return cell < 14 ? 0 : cell * 0.15;
}

static gboolean
joins (TfFace face, int bit)
{
  return (face.joins >> bit % 8 & 1) != 0;
}

static void
turn_a_quarter (cairo_t *cr, double cell)
{
  cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = -1, .x0 = cell });
}

/* The top left corner, clockwise. An inner corner of a region is the widest arc that stays out of
 * the tile that it bends around, so it is shared among the three tiles of the bend. */
static void
add_corner (cairo_t *cr, double cell, gboolean left, gboolean diagonal, gboolean top)
{
  double inset = tf_tile_get_inset (cell);
  double radius = tf_tile_get_radius (cell);
  double bend = inset / (1 - G_SQRT2 / 2);
  double center = bend - inset;
  double outside = -cell;

  if (!left && !top)
    {
      cairo_arc (cr, inset + radius, inset + radius, radius, G_PI, 1.5 * G_PI);
    }
  else if (left && top && !diagonal)
    {
      cairo_line_to (cr, outside, inset);
      cairo_arc_negative (cr, -center, -center, bend, G_PI_2, 0);
      cairo_line_to (cr, inset, outside);
    }
  else if (diagonal && !top)
    {
      cairo_line_to (cr, outside, outside);
      cairo_line_to (cr, -inset, outside);
      cairo_arc_negative (cr, center, -center, bend, G_PI, G_PI_2);
    }
  else if (diagonal && !left)
    {
      cairo_arc_negative (cr, -center, center, bend, 0, -G_PI_2);
      cairo_line_to (cr, outside, -inset);
      cairo_line_to (cr, outside, outside);
    }
  else
    {
      cairo_line_to (cr, left ? outside : inset, top ? outside : inset);
    }
}

/* This tile's share of its region. Where the region goes on, the path runs well outside the cell,
 * so that an outline follows the region and not the tile. */
static void
add_shape (cairo_t *cr, const Tile *tile)
{
  for (int side = 0; side < 8; side += 2)
    {
      add_corner (cr, tile->cell, joins (tile->face, side), joins (tile->face, side + 1),
                  joins (tile->face, side + 2));
      turn_a_quarter (cr, tile->cell);
    }
  cairo_close_path (cr);
}

/* Short strokes between joined tiles let them be counted, and stop short of looking like seams. */
static void
paint_stitches (cairo_t *cr, const Tile *tile, TfColor ink)
{
  double margin = round (tile->cell * 0.2);

  if (tile->cell < 6 * tile->scale)
    return;
  if (joins (tile->face, 0))
    cairo_rectangle (cr, 0, margin, tile->scale, tile->cell - 2 * margin);
  if (joins (tile->face, 2))
    cairo_rectangle (cr, margin, 0, tile->cell - 2 * margin, tile->scale);
  tf_color_set_source (cr, ink, tile->appearance->high_contrast ? 0.5 : 0.18);
  cairo_fill (cr);
}

static void
paint_color (cairo_t *cr, const Tile *tile, int color)
{
  const TfAppearance *appearance = tile->appearance;
  TfColor ink = tf_color_get_ink (appearance->colors[color]);

  tf_color_set_source (cr, appearance->colors[color], 1);
  cairo_paint (cr);
  paint_stitches (cr, tile, ink);
  if (tile->cell >= 7)
    {
      tf_color_set_source (cr, ink, appearance->high_contrast ? 1 : 0.85);
      cairo_save (cr);
      cairo_scale (cr, tile->scale, tile->scale);
      tf_marks_paint (cr, appearance->marks, color, tile->cell / tile->scale);
      cairo_restore (cr);
    }
}

/* Only the inner half of a stroke is left once the tile is cut to shape. */
static void
paint_outline (cairo_t *cr, const Tile *tile, TfColor color, double alpha, double width)
{
  add_shape (cr, tile);
  tf_color_set_source (cr, color, alpha);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke (cr);
}

static void
paint_edges (cairo_t *cr, const Tile *tile, TfColor ground)
{
  const TfAppearance *appearance = tile->appearance;

  if (tile->face.lit)
    {
      double width = round (CLAMP (tile->cell / 14, 1, 3 * tile->scale));

      paint_outline (cr, tile, appearance->background, 0.9,
                     tile->face.is_picture ? 2.5 * width : width + tile->scale);
      paint_outline (cr, tile, appearance->foreground, 1, width);
    }
  else if (tile->cell >= 6 && tf_appearance_needs_outline (appearance, ground))
    {
      paint_outline (cr, tile, appearance->foreground, appearance->high_contrast ? 1 : 0.22,
                     tile->scale);
    }
}

static void
cut_to_shape (cairo_t *cr, const Tile *tile)
{
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, -2 * tile->cell, -2 * tile->cell, 5 * tile->cell, 5 * tile->cell);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
}

void
tf_tile_paint (cairo_t *cr, const TfAppearance *appearance, TfFace face, int cell, int scale)
{
  Tile tile = { appearance, face, cell, scale };
  int showing = face.phase > 0 && face.phase < TF_TILE_PHASES / 2 ? face.old_color : face.color;

  cairo_save (cr);
  if (face.is_picture)
    {
      double turned = fabs (cos (G_PI * face.phase / TF_TILE_PHASES));

      cairo_translate (cr, cell / 2.0, 0);
      cairo_scale (cr, MAX (turned, 0.06), 1);
      cairo_translate (cr, -cell / 2.0, 0);
      tf_pictures_paint (cr, appearance, showing, cell);
      paint_edges (cr, &tile, tf_pictures_get_ground (appearance, showing));
    }
  else
    {
      paint_color (cr, &tile, showing);
      paint_edges (cr, &tile, appearance->colors[showing]);
    }

  if (face.glow > 0)
    {
      tf_color_set_source (cr, TF_COLOR_WHITE, 0.035 * face.glow);
      cairo_paint (cr);
    }
  cairo_new_sub_path (cr);
  add_shape (cr, &tile);
  cut_to_shape (cr, &tile);
  cairo_restore (cr);
}
