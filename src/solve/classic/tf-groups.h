#pragma once

#include "solve/classic/tf-regions.h"

enum
{
  TF_SAMPLE_BITS = 5,
  TF_N_SAMPLES = (1 << TF_SAMPLE_BITS) - 1,
};

/* Some of the positions in a store. */
typedef struct
{
  const guint64 *store;
  int n_words;
  guint32 *indexes;
  guint count;
} TfPositions;

/* Sends a position one way or the other, by whether it has touched a region. */
typedef struct
{
  int region;
  int next[2]; /* a later fork, or the complement of a group */
} TfFork;

static inline const guint64 *
tf_positions_get (const TfPositions *positions, guint i)
{
  return positions->store + (gsize) positions->indexes[i] * positions->n_words;
}

/* Counts how many of TF_N_SAMPLES positions have touched each region of a word, in binary. */
void tf_positions_sample (const TfPositions *positions, int word, guint64 digits[TF_SAMPLE_BITS]);

/* Builds a tree that sorts positions into groups of like ones, each with at most TF_N_SAMPLES of
 * the samples unless those are all the same. Returns how many groups, which is at most most_groups
 * and one more than the forks. Reorders the samples. */
int tf_groups_plan (TfFork *forks, int most_groups, TfPositions samples);

/* There has to be a fork. */
static inline int
tf_groups_find (const TfFork *forks, const guint64 *position)
{
  int at = 0;

  do
    at = forks[at].next[tf_position_has (position, forks[at].region)];
  while (at > 0);
  return ~at;
}
