#pragma once

#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-regions.h"

/* The positions kept after some number of steps, indexed to find a superset of another. */
typedef struct
{
  const TfRegions *regions;
  gboolean vectors;
  guint n_positions;
  gsize n_blocks;
  guint64 *positions;
  TfLanes *columns;
  guint64 common[TF_MAX_TILES / 64];
} TfLevel;

gsize tf_level_measure (const TfRegions *regions, guint capacity);
void tf_level_init (TfLevel *level, gpointer memory, const TfRegions *regions, guint capacity,
                    gboolean vectors);
void tf_level_reset (TfLevel *level, const guint64 *positions, guint n_positions);
gboolean tf_level_covers (const TfLevel *level, const guint64 *position, guint64 *work);
void tf_level_add (TfLevel *level, const guint64 *position);

static inline const guint64 *
tf_level_get (const TfLevel *level, guint index)
{
  return level->positions + (gsize) index * level->regions->n_words;
}
