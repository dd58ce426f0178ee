#pragma once

#include "solve/free/tf-free-buffer.h"
#include "solve/free/tf-free-graph.h"

/* Sets of regions, stored so as to tell quickly whether one of them contains a given set. */
typedef struct
{
  const TfFreeGraph *graph;
  TfSearch *search;
  TfFreeBuffer nodes;
  TfFreeBuffer blocks;
  int n_nodes;
} TfFreeIndex;

void tf_free_index_init (TfFreeIndex *index, const TfFreeGraph *graph, TfSearch *search);
void tf_free_index_clear (TfFreeIndex *index);

/* FALSE if there is no memory for it. */
gboolean tf_free_index_add (TfFreeIndex *index, const guint64 *set);
gboolean tf_free_index_covers (const TfFreeIndex *index, const guint64 *set);
