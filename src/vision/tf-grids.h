#pragma once

#include "vision/tf-survey.h"

/* Finds the likeliest board that shows in the area, of the size where that is not zero. Returns
 * FALSE if there is none, or once cancelled. */
gboolean tf_grids_search (const TfRaster *raster, TfBox area, const int size[TF_N_AXES],
                          TfGrid *best, GCancellable *cancellable);
