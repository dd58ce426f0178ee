#pragma once

#include "solve/free/tf-free-buffer.h"
#include "solve/free/tf-free-graph.h"

/* Sets of regions, stored so as to tell quickly whether one of them contains a given set. */
typedef struct
{
  const TfFreeGraph *graph;
  TfSearch *search;
  gboolean vectors;
  TfFreeBuffer nodes;
  TfFreeBuffer blocks;
  int n_nodes;
  int n_sets;
} TfFreeIndex;

void tf_free_index_init (TfFreeIndex *index, const TfFreeGraph *graph, TfSearch *search,
                         gboolean vectors);
void tf_free_index_clear (TfFreeIndex *index);
void tf_free_index_empty (TfFreeIndex *index);

/* Makes room for so many more sets. FALSE if there is no memory for them. */
gboolean tf_free_index_fit (TfFreeIndex *index, int n_more);

/* These two leave the search alone, and add what they cost to work. */
void tf_free_index_add (TfFreeIndex *index, const guint64 *set, guint64 *work);
gboolean tf_free_index_covers (const TfFreeIndex *index, const guint64 *set, guint64 *work);
