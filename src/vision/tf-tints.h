#pragma once

#include "core/tf-board.h"
#include "vision/tf-survey.h"

/* What the tiles of a grid show. */
typedef struct
{
  TfBoard board;
  guint32 colors[TF_MAX_COLORS];
} TfTints;

/* Reads a game's tiles, past their marks and borders. With n_colors 0, counts the colors. Returns
 * whether they look like a game's: each of one color, and those in a few clusters. */
gboolean tf_tints_read_tiles (TfTints *self, const TfRaster *raster, const TfGrid *grid,
                              int n_colors);

void tf_tints_read_mosaic (TfTints *self, const TfRaster *raster, const TfGrid *grid, int n_colors);
