#pragma once

#include "solve/classic/tf-regions.h"

typedef struct
{
  int max_moves;
  guint width; /* the most positions to keep after each step */
  gboolean vectors;
} TfSweepPlan;

guint64 tf_sweep_measure (const TfRegions *regions, const TfSweepPlan *plan);

/* Looks for a line within the plan, and tells the search what it finds or proves. Returns FALSE if
 * there is no memory for it. */
gboolean tf_sweep_run (const TfRegions *regions, const TfSweepPlan *plan, TfSearch *search);
