#pragma once

#include "vision/tf-cell.h"

/* A lattice, and the part of it that may be a board. */
typedef struct
{
  TfLattice lattice;
  int ring; /* which of the rings around a tile's middle lies on its color; 0 is the widest */
  TfBox tiles;
  gboolean is_sound; /* whether a photo is unlikely to look so */
  double gain;       /* of its tiles */
  double score;      /* comparable between lattices; 0 where there is no board */
} TfGrid;

/* Scores the tiles as they are, for a quick choice between lattices. */
void tf_survey_probe (const TfRaster *raster, TfGrid *grid);

/* Narrows the tiles down to the likeliest board among them, of the size where that is not zero. */
void tf_survey_find_board (const TfRaster *raster, TfGrid *grid, const int size[TF_N_AXES]);
