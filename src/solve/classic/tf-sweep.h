#pragma once

#include "solve/classic/tf-regions.h"

enum
{
  TF_SWEEP_MAX_WIDTH = 1 << 24,
};

typedef struct
{
  int max_moves;
  guint width;    /* the most positions to keep after each step */
  gboolean exact; /* whether to give up when there are more, or go on with the most promising */
  gboolean vectors;
} TfSweepPlan;

/* Looks for a line within the plan, step by step, and tells the search what it finds or proves.
 * Returns FALSE if there is no memory for it. */
gboolean tf_sweep_run (const TfRegions *regions, const TfSweepPlan *plan, TfSearch *search);
