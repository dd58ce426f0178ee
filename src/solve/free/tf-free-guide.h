#pragma once

#include "solve/free/tf-free-buffer.h"
#include "solve/free/tf-free-graph.h"

enum
{
  TF_FREE_N_LANDMARKS = 128,
};

/* The steps from a set to each of some regions that are spread over the board. */
typedef struct
{
  guint8 steps[TF_FREE_N_LANDMARKS];
} TfFreeGaps;

/* Fills the buffer with the gaps of each region. FALSE if the budget ran out. */
gboolean tf_free_guide_measure (const TfFreeGraph *graph, TfSearch *search, int center,
                                TfFreeBuffer *gaps);

/* Turns the gaps of a set into those of its union with another. */
static inline void
tf_free_gaps_unite (TfFreeGaps *restrict gaps, const TfFreeGaps *restrict other)
{
  for (int i = 0; i < TF_FREE_N_LANDMARKS; i++)
    gaps->steps[i] = MIN (gaps->steps[i], other->steps[i]);
}

/* How far a set seems from being the whole board. The far corners decide the length of a game,
 * and colors that are gone shorten its end. */
static inline guint32
tf_free_guide_rate (const TfFreeGaps *gaps, int n_regions_left, int n_colors_left)
{
  int squares = 0;

  for (int i = 0; i < TF_FREE_N_LANDMARKS; i++)
    squares += gaps->steps[i] * gaps->steps[i];
  return 4 * squares + n_regions_left + 64 * n_colors_left;
}
