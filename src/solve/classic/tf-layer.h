#pragma once

#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-regions.h"

enum
{
  TF_LAYER_TIERS = 3,
};

/* The positions kept after some number of steps, indexed to find a superset of another. */
typedef struct
{
  const TfRegions *regions;
  gboolean vectors;
  guint n_positions;
  guint64 *positions;

  /* A column has a bit for each position, and is n_blocks long. There is one for each region, set
   * where it is touched, and then one that is set for every position. */
  TfLanes *columns;
  gsize n_blocks;

  /* The regions whose columns are kept, from the seldom touched to the often touched. */
  guint64 tiers[TF_MAX_SET_WORDS][TF_LAYER_TIERS];
} TfLayer;

guint64 tf_layer_measure (const TfRegions *regions, guint capacity);

/* The memory, of the measured size and aligned for TfLanes, stays the caller's. */
void tf_layer_init (TfLayer *layer, gpointer memory, const TfRegions *regions, guint capacity,
                    gboolean vectors);

/* Empties the layer, and tunes its index to the candidates, of which there is at least one. */
void tf_layer_reset (TfLayer *layer, const guint64 *candidates, guint n_candidates);

/* Adds the position, unless one in the layer has touched all that it has. Returns whether it did,
 * and counts the work done. */
gboolean tf_layer_admit (TfLayer *layer, const guint64 *position, guint64 *work);

static inline const guint64 *
tf_layer_get (const TfLayer *layer, guint index)
{
  return layer->positions + (gsize) index * layer->regions->n_words;
}
