#pragma once

#include "vision/tf-lattice.h"

enum
{
  TF_N_RINGS = 3,
};

/* Clockwise. The first two lie forward along the axis of the same number. */
typedef enum
{
  TF_SIDE_RIGHT,
  TF_SIDE_BOTTOM,
  TF_SIDE_LEFT,
  TF_SIDE_TOP,
  TF_N_SIDES,
} TfSide;

/* How far a tile may jut out of the picture, or fall short of its border, in tiles. */
#define TF_OVERHANG 0.2

/* A cell of a lattice, seen from a ring around its middle: wide enough to pass around a mark, and
 * round enough to stay on a lamp. */
typedef struct
{
  TfRgb color;
  float evenness;             /* 1 where the ring is of one color; -1 bars the cell */
  float edges[TF_N_SIDES];    /* 1 where that color plainly ends */
  float stops[TF_N_SIDES][2]; /* in pixels from the ring, for each half of the side */
  gboolean is_at_border[TF_N_SIDES];
} TfCell;

/* Ring 0 is the widest. */
TfCell tf_cell_measure (const TfRaster *raster, const TfLattice *lattice, int ring, int column,
                        int row);

/* Discounts edges that do not lie where those of the other tiles do. */
void tf_cell_expect_stops (TfCell *self, const float stops[TF_N_SIDES], float pitch);

/* How much the cell looks like a tile: up to 4, and below 0 for clutter. */
float tf_cell_get_gain (const TfCell *self);

/* 1 where a board cannot end on that side, as the cell's color runs on. */
float tf_cell_get_leak (const TfCell *self, TfSide side);
