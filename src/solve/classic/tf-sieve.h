#pragma once

#include "solve/classic/tf-groups.h"

/* Leaves out positions that others outdo. */
typedef struct TfSieve TfSieve;

gsize tf_sieve_measure (const TfRegions *regions, guint capacity);

/* The memory, of the measured size and aligned for TfLanes, stays the caller's. */
TfSieve *tf_sieve_init (gpointer memory, const TfRegions *regions, guint capacity,
                        gboolean vectors);

/* Removes each position that has touched no more than an earlier one, though it compares only as
 * many at a time as its capacity, and stops once enough are kept. Returns the work done. */
guint64 tf_sieve_run (TfSieve *sieve, TfPositions *positions, guint enough);
