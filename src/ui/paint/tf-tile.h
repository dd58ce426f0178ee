#pragma once

#include "ui/paint/tf-appearance.h"

enum
{
  TF_TILE_PHASES = 12,
  TF_TILE_GLOWS = 8,
};

/* All that decides how one tile looks. Equal faces are painted once and then copied. */
typedef union
{
  struct
  {
    guint32 color : 4;
    guint32 old_color : 4;
    guint32 phase : 4; /* from old_color (1) to color (TF_TILE_PHASES − 1); 0 when at rest */
    guint32 joins : 8; /* a bit for each neighbor in the shape, clockwise from the left */
    guint32 glow : 3;
    guint32 lit : 1; /* part of a preview */
    guint32 is_picture : 1;
  };
  guint32 bits;
} TfFace;

/* Paints a cell of that many device pixels at the origin. */
void tf_tile_paint (cairo_t *cr, const TfAppearance *appearance, TfFace face, int cell, int scale);

/* The gap on each side of a shape, and the radius of its corners, in the units of the cell. */
double tf_tile_get_inset (double cell);
double tf_tile_get_radius (double cell);
