#pragma once

#include "solve/free/tf-free-bits.h"

enum
{
  TF_COLUMN_WORDS = 4,
  TF_COLUMN_SETS = TF_COLUMN_WORDS * 64,
};

/* Which of a block of sets hold one region. A block is a column for each region, so that one
 * operation asks a question of all its sets. */
typedef guint64 TfFreeColumn
    __attribute__ ((vector_size (TF_COLUMN_WORDS * sizeof (guint64)), aligned (8), may_alias));

TF_KERNEL gboolean
tf_free_column_is_empty (const TfFreeColumn *column)
{
  return ((*column)[0] | (*column)[1] | (*column)[2] | (*column)[3]) == 0;
}

/* Writes a set into a slot of a block, and returns its size. */
TF_KERNEL int
tf_free_columns_add (TfFreeColumn *block, int slot, const guint64 *set, int n_words)
{
  int size = 0;

  for (int w = 0; w < n_words; w++)
    for (guint64 bits = set[w]; bits != 0; size++)
      tf_bits_add ((guint64 *) &block[tf_bits_pop (&bits, w)], slot);
  return size;
}
