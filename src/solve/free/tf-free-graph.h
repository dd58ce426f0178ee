#pragma once

#include "solve/free/tf-free-bits.h"
#include "solve/free/tf-free-islands.h"

/* An island's regions and which of them touch. Regions are numbered color by color. */
typedef struct
{
  int n_regions;
  int n_words; /* in a set of regions */
  int n_colors;
  int n_colors_used;
  int goal; /* of the question */
  int first_of_color[TF_MAX_COLORS + 1];
  guint64 of_color[TF_MAX_COLORS][TF_BITS_MAX_WORDS];
  guint8 colors[TF_MAX_TILES];
  guint16 tiles[TF_MAX_TILES];           /* one of each region */
  guint16 first_links[TF_MAX_TILES + 1]; /* where each region's neighbors begin in links */
  guint16 links[TF_MAX_TILES * TF_MAX_NEIGHBORS];
} TfFreeGraph;

TfFreeGraph *tf_free_graph_new (const TfBoard *board, const TfFreeQuestion *question);

/* Counts the steps from a region to every other, and returns a farthest one. */
int tf_free_graph_measure (const TfFreeGraph *graph, int from, guint16 *distances);

/* Finds a central region, and returns a lower bound on the radius that is nearly always exact. With
 * two colors, where every move changes one for the other, it counts a last move to the goal too. */
int tf_free_graph_find_center (const TfFreeGraph *graph, int *center);

/* A lower bound on par, from how widely each color is spread: the sweep of tf-free-bound.h, before
 * any move. */
int tf_free_graph_bound_by_colors (const TfFreeGraph *graph, int center);

/* Adds a region's neighbors to a set. */
void tf_free_graph_add_neighbors (const TfFreeGraph *graph, int region, guint64 *set);
