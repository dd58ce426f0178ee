#pragma once

#include "vision/tf-raster.h"

/* Evenly spaced lines without end. Tile 0 of each axis begins at the origin. */
typedef struct
{
  double origin[TF_N_AXES];
  double pitch[TF_N_AXES];
} TfLattice;

/* A window of the raster in which edges repeat along both axes. */
typedef struct
{
  TfBox window;
  double pitch;
  double strength;
} TfRepeat;

/* Looks through windows of every size within the area. Returns TfRepeats. */
GArray *tf_lattice_find_repeats (const TfRaster *raster, TfBox area);

/* Moves the lattice to where the edges in the window repeat best. Edges alone cannot tell the
 * borders of tiles from their middles, so each origin moves by a quarter of a tile at most. */
void tf_lattice_fit (TfLattice *self, const TfRaster *raster, TfBox window);

static inline double
tf_lattice_locate (const TfLattice *self, TfAxis axis, double tiles)
{
  return self->origin[axis] + tiles * self->pitch[axis];
}
