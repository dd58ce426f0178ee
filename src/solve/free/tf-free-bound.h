#pragma once

#include "solve/free/tf-free-patches.h"

/* Whether the regions of a color outside a set all touch one region. */
TF_KERNEL gboolean
tf_free_bound_is_star (const TfFreePatches *patches, const guint64 *set, int color, int n_words)
{
  guint64 hubs[TF_BITS_MAX_WORDS];

  for (int w = 0; w < n_words; w++)
    hubs[w] = G_MAXUINT64;

  for (int w = 0; w < n_words; w++)
    for (guint64 left = patches->graph->of_color[color][w] & ~set[w]; left != 0;)
      {
        const guint64 *reach = tf_free_patches_get_reach (patches, tf_bits_pop (&left, w), n_words);

        for (int v = 0; v < n_words; v++)
          hubs[v] &= reach[v];
      }
  return tf_bits_meet (hubs, hubs, n_words);
}

/* FALSE only if no solution that makes this patch has just n_moves other moves.
 *
 * Count the patch as one region, beside the regions outside it. For each of their colors but one,
 * some move must change that color to another, so q colors take q - 1 moves. With none to spare,
 * each color is changed only once, so the first move takes all there is of a color: that color is a
 * single region. With one to spare, some color must be a single region after one move: it has two
 * now, or all its regions touch the one that is recolored, be that the patch or another. */
TF_KERNEL gboolean
tf_free_bound_allows (const TfFreePatches *patches, const guint64 *set, const guint64 *reach,
                      int patch_color, int n_moves, int n_words)
{
  const TfFreeGraph *graph = patches->graph;
  gboolean single_now = FALSE;
  gboolean single_next = FALSE;
  guint64 maybe_stars = 0;
  int n_spare = n_moves + (graph->goal == TF_NO_COLOR);

  for (int color = 0; color < graph->n_colors; color++)
    {
      guint64 out_of_reach = 0;
      int n_outside = 0;
      int count;

      for (int w = 0; w < n_words; w++)
        {
          n_outside += __builtin_popcountll (graph->of_color[color][w] & ~set[w]);
          out_of_reach |= graph->of_color[color][w] & ~reach[w];
        }
      count = n_outside + (color == patch_color);
      if (count == 0 || color == graph->goal)
        continue;

      n_spare--;
      single_now |= count == 1;
      single_next |= (count <= 2) | (out_of_reach == 0);
      maybe_stars |= (guint64) (n_outside <= graph->largest_star[color]) << color;
    }

  if (n_spare != 1)
    return n_spare > 1 || (n_spare == 0 && (single_now || n_moves == 0));

  single_next |= n_moves == 1;
  while (maybe_stars != 0 && !single_next)
    single_next = tf_free_bound_is_star (patches, set, tf_bits_pop (&maybe_stars, 0), n_words);
  return single_next;
}
