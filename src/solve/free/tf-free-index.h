#pragma once

#include "solve/free/tf-free-buffer.h"

/* Sets of regions, stored so as to tell quickly whether one of them contains a given set. */
typedef struct
{
  TfSearch *search;
  int n_regions;
  int n_sets;
  TfFreeBuffer blocks;
} TfFreeIndex;

void tf_free_index_init (TfFreeIndex *index, TfSearch *search, int n_regions);
void tf_free_index_clear (TfFreeIndex *index);

/* FALSE if there is no memory for it. */
gboolean tf_free_index_add (TfFreeIndex *index, const guint64 *set);
gboolean tf_free_index_covers (const TfFreeIndex *index, const guint64 *set);
