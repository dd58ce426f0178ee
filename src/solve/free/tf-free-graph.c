#include "solve/free/tf-free-graph.h"

#include "solve/free/tf-free-bits.h"

#include <string.h>

enum
{
  UNSEEN = G_MAXUINT16,
  /* A ring, where every region is a center, would otherwise take a round per region. */
  MAX_CENTER_ROUNDS = 32,
};

static void
number_regions (TfFreeGraph *graph, const TfBoard *board, const guint16 *tiles, int n_tiles,
                guint16 *region_of_tile)
{
  TfRipple region;

  for (int i = 0; i < n_tiles; i++)
    region_of_tile[tiles[i]] = UNSEEN;
  for (int color = 0; color < board->n_colors; color++)
    {
      for (const guint16 *tile = tiles; tile < tiles + n_tiles; tile++)
        {
          if (board->tiles[*tile] != color || region_of_tile[*tile] != UNSEEN)
            continue;

          tf_board_find_region (board, *tile, &region);
          for (int i = 0; i < region.n_tiles; i++)
            region_of_tile[region.tiles[i]] = (guint16) graph->n_regions;
          tf_bits_add (graph->of_color[color], graph->n_regions);
          graph->colors[graph->n_regions] = (guint8) color;
          graph->tiles[graph->n_regions++] = *tile;
        }
      graph->first_of_color[color + 1] = graph->n_regions;
      graph->n_colors_used += graph->n_regions > graph->first_of_color[color];
    }
}

static void
link_regions (TfFreeGraph *graph, const TfBoard *board, const guint16 *region_of_tile)
{
  guint16 last_linked_to[TF_MAX_TILES];
  int n_links = 0;
  TfRipple region;

  memset (last_linked_to, 0xff, graph->n_regions * sizeof *last_linked_to);
  for (int from = 0; from < graph->n_regions; from++)
    {
      last_linked_to[from] = (guint16) from;
      tf_board_find_region (board, graph->tiles[from], &region);
      for (int i = 0; i < region.n_tiles; i++)
        {
          int neighbors[TF_MAX_NEIGHBORS];
          int n_neighbors = tf_board_list_neighbors (board, region.tiles[i], neighbors);

          for (int n = 0; n < n_neighbors; n++)
            {
              guint16 to = region_of_tile[neighbors[n]];

              if (last_linked_to[to] == from)
                continue;
              last_linked_to[to] = (guint16) from;
              graph->links[n_links++] = to;
            }
        }
      graph->first_links[from + 1] = (guint16) n_links;
    }
}

TfFreeGraph *
tf_free_graph_new (const TfBoard *board, const TfFreeQuestion *question)
{
  TfFreeGraph *graph = g_new (TfFreeGraph, 1);
  guint16 region_of_tile[TF_MAX_TILES];
  int n_tiles;
  const guint16 *tiles = tf_free_islands_get_tiles (question->islands, question->island, &n_tiles);

  /* The rest is most of it, and a board may have two thousand islands. */
  memset (graph, 0, G_STRUCT_OFFSET (TfFreeGraph, colors));
  graph->first_links[0] = 0;
  graph->goal = question->goal;
  number_regions (graph, board, tiles, n_tiles, region_of_tile);
  link_regions (graph, board, region_of_tile);
  graph->n_colors = board->n_colors;
  graph->n_words = (graph->n_regions + 63) / 64;
  return graph;
}

int
tf_free_graph_measure (const TfFreeGraph *graph, int from, guint16 *distances)
{
  guint16 queue[TF_MAX_TILES];
  int n_queued = 0;

  memset (distances, 0xff, graph->n_regions * sizeof *distances);
  distances[from] = 0;
  queue[n_queued++] = (guint16) from;
  for (int i = 0; i < n_queued; i++)
    for (int link = graph->first_links[queue[i]]; link < graph->first_links[queue[i] + 1]; link++)
      if (distances[graph->links[link]] == UNSEEN)
        {
          distances[graph->links[link]] = distances[queue[i]] + 1;
          queue[n_queued++] = graph->links[link];
        }
  return queue[n_queued - 1];
}

static int
count_moves (const TfFreeGraph *graph, int center, int radius)
{
  if (graph->n_colors_used != 2 || graph->goal == TF_NO_COLOR)
    return radius;
  return radius + ((graph->colors[center] == graph->goal) == radius % 2);
}

int
tf_free_graph_find_center (const TfFreeGraph *graph, int *center)
{
  guint16 farthest_seen[TF_MAX_TILES];
  guint16 distances[TF_MAX_TILES];
  int best_reach = G_MAXINT;
  int candidate = 0;

  memset (farthest_seen, 0, graph->n_regions * sizeof *farthest_seen);

  /* Each round tries the region that is nearest to all the outliers so far, and adds its own. */
  for (int round = 0; round < MAX_CENTER_ROUNDS && farthest_seen[candidate] < best_reach; round++)
    {
      int outlier = tf_free_graph_measure (graph, candidate, distances);
      int reach = count_moves (graph, candidate, distances[outlier]);

      if (reach < best_reach)
        {
          best_reach = reach;
          *center = candidate;
        }

      tf_free_graph_measure (graph, outlier, distances);
      candidate = 0;
      for (int region = 0; region < graph->n_regions; region++)
        {
          reach = count_moves (graph, region, distances[region]);
          farthest_seen[region] = (guint16) MAX (farthest_seen[region], reach);
          if (farthest_seen[region] < farthest_seen[candidate])
            candidate = region;
        }
    }
  return farthest_seen[candidate];
}

/* No fewer moves remove the color. */
static int
sweep_color (const TfFreeGraph *graph, int color, const guint16 *from_center)
{
  int first = graph->first_of_color[color];
  int end = graph->first_of_color[color + 1];
  guint16 distances[TF_MAX_TILES];
  guint8 is_taken[TF_MAX_TILES];
  int farthest = first;
  int covered = 0;
  int n_moves = 1;
  int length;

  for (int region = first; region < end; region++)
    if (from_center[region] > from_center[farthest])
      farthest = region;

  length = distances[tf_free_graph_measure (graph, farthest, distances)] + 1;
  memset (is_taken, FALSE, length);
  for (int region = first; region < end; region++)
    is_taken[distances[region]] = TRUE;

  for (int distance = 1; distance < length; distance++)
    if (is_taken[distance] && distance > covered)
      {
        covered = MAX (covered + 2, distance);
        n_moves++;
      }
  return n_moves;
}

int
tf_free_graph_bound_by_colors (const TfFreeGraph *graph, int center)
{
  guint16 from_center[TF_MAX_TILES];
  int costs[TF_MAX_COLORS];
  int n_costs = 0;
  int bound = 0;

  tf_free_graph_measure (graph, center, from_center);
  for (int color = 0; color < graph->n_colors; color++)
    if (color != graph->goal && graph->first_of_color[color] < graph->first_of_color[color + 1])
      {
        int cost = sweep_color (graph, color, from_center);
        int place = n_costs++;

        for (; place > 0 && costs[place - 1] > cost; place--)
          costs[place] = costs[place - 1];
        costs[place] = cost;
      }

  /* At best the cheapest go first, and without a goal the dearest stays. */
  for (int i = 0; i < n_costs - (graph->goal == TF_NO_COLOR); i++)
    bound = MAX (bound + 1, costs[i]);
  return bound;
}

void
tf_free_graph_add_neighbors (const TfFreeGraph *graph, int region, guint64 *set)
{
  for (int link = graph->first_links[region]; link < graph->first_links[region + 1]; link++)
    tf_bits_add (set, graph->links[link]);
}
