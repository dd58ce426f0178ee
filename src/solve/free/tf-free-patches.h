#pragma once

#include "solve/free/tf-free-buffer.h"
#include "solve/free/tf-free-graph.h"

enum
{
  TF_NO_PATCH = -1,
};

/* A connected set of regions that some moves make one color, and how. It is one of:
 *  - a region as dealt;
 *  - a part: a patch, its core, that is recolored and takes in its neighbors of the new color;
 *  - a join: a patch and a part of one color that share a region, while their cores do not touch.
 */
typedef struct
{
  int from;   /* the core of a part, or the first half of a join */
  int joined; /* the second half of a join */
  int n_parts;
  int color;
  guint64 words[]; /* its regions, then those and their neighbors */
} TfFreePatch;

/* Patch r is region r. */
typedef struct
{
  const TfFreeGraph *graph;
  TfSearch *search;
  TfFreeBuffer buffer;
  int length;
} TfFreePatches;

/* These two return FALSE if there is no memory. */
gboolean tf_free_patches_init (TfFreePatches *patches, const TfFreeGraph *graph, TfSearch *search);
gboolean tf_free_patches_add (TfFreePatches *patches, int from, int joined, int color);
void tf_free_patches_clear (TfFreePatches *patches);

/* Offers the moves that make a patch, which is the whole board. */
void tf_free_patches_offer_line (const TfFreePatches *patches, int id,
                                 const TfFreeQuestion *question);

TF_KERNEL TfFreePatch *
tf_free_patches_get (const TfFreePatches *patches, int id, int n_words)
{
  int stride = (int) (sizeof (TfFreePatch) / sizeof (guint64)) + 2 * n_words;

  return (TfFreePatch *) ((guint64 *) patches->buffer.data + id * stride);
}

TF_KERNEL const guint64 *
tf_free_patches_get_reach (const TfFreePatches *patches, int id, int n_words)
{
  return tf_free_patches_get (patches, id, n_words)->words + n_words;
}

/* The regions of a patch that is yet to be added: a part if joined is TF_NO_PATCH, else a join. */
TF_KERNEL void
tf_free_patches_preview (const TfFreePatches *patches, int from, int joined, int color,
                         guint64 *set, int n_words)
{
  const guint64 *old = tf_free_patches_get (patches, from, n_words)->words;

  for (int w = 0; w < n_words; w++)
    if (joined == TF_NO_PATCH)
      set[w] = old[w] | (old[n_words + w] & patches->graph->of_color[color][w]);
    else
      set[w] = old[w] | tf_free_patches_get (patches, joined, n_words)->words[w];
}

/* The reach of such a patch, given its regions. */
TF_KERNEL void
tf_free_patches_preview_reach (const TfFreePatches *patches, int from, int joined,
                               const guint64 *set, guint64 *restrict reach, int n_words)
{
  const guint64 *old = tf_free_patches_get (patches, from, n_words)->words;

  for (int w = 0; w < n_words; w++)
    reach[w] = old[n_words + w];

  if (joined != TF_NO_PATCH)
    for (int w = 0; w < n_words; w++)
      reach[w] |= tf_free_patches_get_reach (patches, joined, n_words)[w];
  else
    for (int w = 0; w < n_words; w++)
      for (guint64 taken = set[w] & ~old[w]; taken != 0;)
        {
          const guint64 *more =
              tf_free_patches_get_reach (patches, tf_bits_pop (&taken, w), n_words);

          for (int v = 0; v < n_words; v++)
            reach[v] |= more[v];
        }
}

/* The regions in the cores of all of a patch's parts. */
TF_KERNEL void
tf_free_patches_find_cores (const TfFreePatches *patches, int id, guint64 *cores, int n_words)
{
  for (int w = 0; w < n_words; w++)
    cores[w] = 0;

  while (id != TF_NO_PATCH)
    {
      const TfFreePatch *patch = tf_free_patches_get (patches, id, n_words);
      gboolean is_join = patch->joined != TF_NO_PATCH;
      const TfFreePatch *part =
          tf_free_patches_get (patches, is_join ? patch->joined : id, n_words);

      for (int w = 0; w < n_words; w++)
        cores[w] |= tf_free_patches_get (patches, part->from, n_words)->words[w];
      id = is_join ? patch->from : TF_NO_PATCH;
    }
}
