#pragma once

/* Which patches cannot be finished in time. The patch counts as one region here, so a path may
 * cross it for nothing.
 *
 * A move removes at most one color, so the colors have to go one by one, and the first of them
 * several moves before the end. A color is gone once each of its regions has been recolored, and
 * what r moves have joined lies in a ball of radius r. So to be gone after n moves, a color has to
 * be covered by balls that cost n in all, at r + 1 each.
 *
 * This is the quick test, for every candidate. tf-free-cover.c has the thorough one. */

#include "solve/free/tf-free-patches.h"

typedef struct
{
  const TfFreePatches *patches;
  const guint64 *rings; /* of the patch */
  int color;
  guint64 n_passes; /* over a set */
} TfFreeBound;

/* A region, seen from the patch. */
typedef struct
{
  const guint64 *rings;
  int distance;
} TfFreeSpot;

TF_KERNEL guint64
tf_free_bound_count_work (const TfFreeBound *bound, int n_words)
{
  return bound->n_passes * (4 + n_words);
}

TF_KERNEL const guint64 *
tf_free_bound_get_ring (const TfFreeBound *bound, const guint64 *rings, int radius, int n_words)
{
  return rings + MIN (radius, bound->patches->n_rings - 1) * n_words;
}

/* A bit for each color that has a region outside a set. */
TF_KERNEL guint64
tf_free_bound_find_colors_outside (TfFreeBound *bound, const guint64 *set, int n_words)
{
  const TfFreeGraph *graph = bound->patches->graph;
  guint64 colors = 0;

  for (int color = 0; color < graph->n_colors; color++)
    colors |= (guint64) !tf_bits_are_within (graph->of_color[color], set, n_words) << color;
  bound->n_passes += graph->n_colors / 2;
  return colors;
}

/* Finds the colors that may have to go, and returns in how many moves the first must be gone. */
TF_KERNEL int
tf_free_bound_find_deadline (TfFreeBound *bound, const guint64 *set, int n_moves, guint64 *colors,
                             int n_words)
{
  int goal = bound->patches->graph->goal;

  *colors = tf_free_bound_find_colors_outside (bound, set, n_words) | (guint64) 1 << bound->color;
  if (goal != TF_NO_COLOR)
    *colors &= ~((guint64) 1 << goal);
  return n_moves + 1 - __builtin_popcountll (*colors) + (goal == TF_NO_COLOR);
}

/* What has a color once the patch is made. */
TF_KERNEL void
tf_free_bound_find_regions (const TfFreeBound *bound, int color, guint64 *regions, int n_words)
{
  const guint64 *dealt = bound->patches->graph->of_color[color];

  /* The analyzer takes it that a patch could have no rings, which would leave these unset. */
  for (int w = 0; w < n_words; w++)
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
    regions[w] = color == bound->color ? dealt[w] | bound->rings[w] : dealt[w] & ~bound->rings[w];
}

/* Writes those of a set that are within a radius of the spot, or else those that are beyond it.
 * Returns whether there are any. */
TF_KERNEL gboolean
tf_free_bound_select (TfFreeBound *bound, const guint64 *set, TfFreeSpot spot, int radius,
                      gboolean within, guint64 *selected, int n_words)
{
  const guint64 *direct = tf_free_bound_get_ring (bound, spot.rings, radius, n_words);
  const guint64 *across =
      radius < spot.distance
          ? direct
          : tf_free_bound_get_ring (bound, bound->rings, radius - spot.distance, n_words);
  guint64 any = 0;

  for (int w = 0; w < n_words; w++)
    {
      selected[w] = set[w] & (within ? direct[w] | across[w] : ~(direct[w] | across[w]));
      any |= selected[w];
    }
  bound->n_passes++;
  return any != 0;
}

TF_KERNEL gboolean
tf_free_bound_reaches (TfFreeBound *bound, const guint64 *set, int radius, int n_words)
{
  bound->n_passes++;
  return tf_bits_are_within (set, tf_free_bound_get_ring (bound, bound->rings, radius, n_words),
                             n_words);
}

/* Some of the set are at least that far from the patch. */
TF_KERNEL TfFreeSpot
tf_free_bound_find_farthest (TfFreeBound *bound, const guint64 *set, int distance, int n_words)
{
  const guint64 *inner;
  int region = 0;

  while (!tf_free_bound_reaches (bound, set, distance, n_words))
    distance++;

  inner = bound->rings + (distance - 1) * n_words;
  for (int w = 0; w < n_words; w++)
    {
      guint64 bits = set[w] & ~inner[w];

      region = bits != 0 ? tf_bits_pop (&bits, w) : region;
    }
  return (TfFreeSpot){ tf_free_patches_get (bound->patches, region)->rings, distance };
}

/* Lines regions up by their distance from one of them. On that line, a move either lengthens the
 * last ball by two or starts another, so the cheapest cover is plain. Returns its cost, or one more
 * than the most that is of interest. */
TF_KERNEL int
tf_free_bound_sweep (TfFreeBound *bound, const guint64 *regions, TfFreeSpot from, int most,
                     int n_words)
{
  guint64 left[TF_BITS_MAX_WORDS];
  guint64 gained[TF_BITS_MAX_WORDS];
  int cost = 1;
  int end = 0;

  while (tf_free_bound_select (bound, regions, from, end, FALSE, left, n_words) && ++cost <= most)
    for (end += 2; !tf_free_bound_select (bound, left, from, end, TRUE, gained, n_words);)
      end++;
  return cost;
}

/* FALSE only if none of the colors can be gone in so many moves. */
TF_KERNEL gboolean
tf_free_bound_sweeps_any (TfFreeBound *bound, guint64 colors, int n_moves, int n_words)
{
  while (colors != 0)
    {
      guint64 regions[TF_BITS_MAX_WORDS];
      TfFreeSpot farthest;

      tf_free_bound_find_regions (bound, tf_bits_pop (&colors, 0), regions, n_words);
      if (tf_free_bound_reaches (bound, regions, n_moves - 1, n_words))
        return TRUE;

      farthest = tf_free_bound_find_farthest (bound, regions, n_moves, n_words);
      if (tf_free_bound_sweep (bound, regions, farthest, n_moves, n_words) <= n_moves)
        return TRUE;
    }
  return FALSE;
}
