#pragma once

#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-regions.h"

/* Plays a step in each of up to TF_N_LANES positions at once, and judges the results. */
typedef struct TfBatch TfBatch;

typedef struct
{
  int steps_left; /* at least this many; past the limit, only known to be past it */
  guint32 score;  /* lower is more promising, and a superset always scores lower */
} TfVerdict;

gsize tf_batch_measure (const TfRegions *regions);

/* The memory, of the measured size and aligned for TfLanes, stays the caller's. */
TfBatch *tf_batch_init (gpointer memory, const TfRegions *regions, gboolean vectors);

/* Lane 0 begins a new batch. With TF_NO_COLOR, the position is judged as it is. */
void tf_batch_load (TfBatch *batch, int lane, const guint64 *position, int color);

/* Returns the work done. */
guint64 tf_batch_run (TfBatch *batch, int n_lanes, int max_steps_left);

TfVerdict tf_batch_get_verdict (const TfBatch *batch, int lane);
void tf_batch_get_position (const TfBatch *batch, int lane, guint64 *position);
