#pragma once

#include "core/tf-board.h"
#include "solve/tf-cpu.h"

/* Sets of regions, one bit each. Hot callers pass a constant n_words, so these loops unroll. */

enum
{
  TF_BITS_MAX_WORDS = TF_MAX_TILES / 64,
};

/* Calls a kernel whose last argument is n_words. Sets of a few words are by far the most common,
 * and are worth code of their own. */
#define TF_BITS_CALL(kernel, n_words, ...)                                                         \
  ((n_words) == 1   ? kernel (__VA_ARGS__, 1)                                                      \
   : (n_words) == 2 ? kernel (__VA_ARGS__, 2)                                                      \
   : (n_words) == 3 ? kernel (__VA_ARGS__, 3)                                                      \
   : (n_words) == 4 ? kernel (__VA_ARGS__, 4)                                                      \
                    : kernel (__VA_ARGS__, n_words))

TF_KERNEL gboolean
tf_bits_has (const guint64 *set, int region)
{
  return (set[(guint) region / 64] >> (guint) region % 64 & 1) != 0;
}

TF_KERNEL void
tf_bits_add (guint64 *set, int region)
{
  set[(guint) region / 64] |= (guint64) 1 << (guint) region % 64;
}

/* Takes the lowest region out of a word that is not empty. */
TF_KERNEL int
tf_bits_pop (guint64 *bits, int word)
{
  int region = word * 64 + __builtin_ctzll (*bits);

  *bits &= *bits - 1;
  return region;
}

TF_KERNEL gboolean
tf_bits_meet (const guint64 *a, const guint64 *b, int n_words)
{
  guint64 shared = 0;

  for (int w = 0; w < n_words; w++)
    shared |= a[w] & b[w];
  return shared != 0;
}

TF_KERNEL gboolean
tf_bits_are_within (const guint64 *set, const guint64 *other, int n_words)
{
  guint64 outside = 0;

  for (int w = 0; w < n_words; w++)
    outside |= set[w] & ~other[w];
  return outside == 0;
}

TF_KERNEL int
tf_bits_count (const guint64 *set, int n_words)
{
  int count = 0;

  for (int w = 0; w < n_words; w++)
    count += __builtin_popcountll (set[w]);
  return count;
}
