#pragma once

#include "solve/free/tf-free-patches.h"

/* The outlook of a patch that is yet to be written. It has no hopes only if no solution that makes
 * the patch has just n_moves other moves. Adds what it cost to work. */
TfFreeOutlook tf_free_cover_judge (const TfFreePatches *patches, int from, int joined, int color,
                                   int n_moves, guint64 *work);
