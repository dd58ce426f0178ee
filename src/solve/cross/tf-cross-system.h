#pragma once

#include "core/tf-board.h"

enum
{
  TF_N_PICTURES = 2,
};

/* The tiles that a press turns, which are also the presses that turn the tile. */
typedef struct
{
  guint16 n_tiles; /* 0 for a hole */
  guint16 tiles[1 + TF_MAX_NEIGHBORS];
} TfCross;

/* Every way to solve a Cross Flip board, as sets of presses. Sets 0 and 1 end on those pictures.
 * The others are the quiet patterns, which change nothing, and of which each holds a tile that no
 * other set does. A solution is one of the first two, toggled by any blend of the others. */
typedef struct
{
  int n_tiles;
  int n_sets;
  int n_words;
  TfCross *crosses;
  guint64 *members; /* n_words for each tile, with a bit for each set that holds it */
} TfCrossSystem;

/* Returns NULL if the board has no solution. */
TfCrossSystem *tf_cross_system_new (const TfBoard *board);
void tf_cross_system_free (TfCrossSystem *system);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfCrossSystem, tf_cross_system_free)

static inline guint64 *
tf_cross_system_get_sets (const TfCrossSystem *system, int tile)
{
  return system->members + (gsize) tile * system->n_words;
}

static inline gboolean
tf_cross_system_holds (const TfCrossSystem *system, guint set, int tile)
{
  return tf_cross_system_get_sets (system, tile)[set / 64] >> set % 64 & 1;
}

/* The blend has a bit for each set. */
static inline gboolean
tf_cross_system_presses (const TfCrossSystem *system, const guint64 *blend, int tile)
{
  guint64 bits = 0;

  for (int word = 0; word < system->n_words; word++)
    bits ^= tf_cross_system_get_sets (system, tile)[word] & blend[word];
  return __builtin_parityll (bits);
}
