#pragma once

#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-regions.h"

/* Plays a step in each of up to TF_N_LANES positions at once, and judges the results. */
typedef struct TfJudge TfJudge;

typedef struct
{
  guint32 score;     /* lower is more promising, and a superset scores lower */
  guint8 steps_left; /* a lower bound, which is 0 only for a solved position */
  guint8 has_finished_any;
} TfVerdict;

gsize tf_judge_measure (const TfRegions *regions);

/* The memory, of the measured size and aligned for TfLanes, stays the caller's. */
TfJudge *tf_judge_init (gpointer memory, const TfRegions *regions, gboolean vectors);

/* Lanes are loaded in order from 0. With TF_NO_COLOR, the position is judged as it is. */
void tf_judge_load (TfJudge *judge, int lane, const guint64 *position, int color);

/* Looks no further ahead than it takes to rule out max_steps_left. Returns the work done. */
guint64 tf_judge_run (TfJudge *judge, int n_lanes, int max_steps_left);

TfVerdict tf_judge_get_verdict (const TfJudge *judge, int lane);
void tf_judge_get_position (const TfJudge *judge, int lane, guint64 *position);
