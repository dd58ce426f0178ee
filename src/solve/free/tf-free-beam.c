#include "solve/free/tf-free-beam.h"

#include "solve/free/tf-free-bits.h"
#include "solve/free/tf-free-queue.h"

#include <string.h>

enum
{
  /* One move says little about a start, so even the narrowest beam tries many. */
  MIN_STARTS = 64,
  HASH_BITS = 10,
  WORK_PER_MOVE = 40,
  WORK_PER_GAPS = 5,
  WORK_PER_FLOOD = 60,
  WORK_PER_WORD = 4,
  WORK_PER_REGION = 20,
};

typedef struct
{
  TfFreeGaps gaps;
  guint64 hash;
  int step;
  int n_regions_left;
  int n_colors_left;
  guint16 n_left[TF_MAX_COLORS];
  guint64 words[]; /* the regions on its border, then those and its own */
} Flood;

/* How a flood came about. Step r is the start at region r, and has no record. */
typedef struct
{
  int previous;
  int color;
} Step;

typedef struct
{
  const TfFreeGraph *graph;
  const TfFreeGaps *gaps;
  TfSearch *search;
  int width;
  gsize flood_size;
  int n_floods;
  int n_steps;
  TfFreeBuffer floods;
  TfFreeBuffer next_floods;
  TfFreeBuffer steps;
  TfFreeQueue queue;
  guint64 recent_hashes[1 << HASH_BITS];
} Beam;

static Flood *
get_flood (const Beam *beam, const TfFreeBuffer *floods, int position)
{
  return (Flood *) ((guint64 *) floods->data + position * (beam->flood_size / sizeof (guint64)));
}

static inline guint64
hash_region (int region)
{
  guint64 hash = (region + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (hash ^ hash >> 32) * hash;
}

static inline int
list_border (const Beam *beam, const Flood *flood, int color, guint16 *regions)
{
  const TfFreeGraph *graph = beam->graph;
  int count = 0;

  for (int w = graph->first_of_color[color] / 64; w * 64 < graph->first_of_color[color + 1]; w++)
    for (guint64 bits = flood->words[w] & graph->of_color[color][w]; bits != 0;)
      regions[count++] = (guint16) tf_bits_pop (&bits, w);
  return count;
}

/* Takes in regions, which are all those of one color on the border. */
static void
absorb (const Beam *beam, Flood *flood, const guint16 *regions, int count)
{
  const TfFreeGraph *graph = beam->graph;
  guint64 *border = flood->words;
  guint64 *seen = flood->words + graph->n_words;
  TfFreeGaps gaps = flood->gaps;
  int color = graph->colors[regions[0]];

  /* For the moment, border holds what will not be the border: the flood itself. */
  for (int w = 0; w < graph->n_words; w++)
    border[w] = seen[w] & ~(border[w] & ~graph->of_color[color][w]);
  for (int i = 0; i < count; i++)
    {
      tf_free_gaps_unite (&gaps, &beam->gaps[regions[i]]);
      tf_free_graph_add_neighbors (graph, regions[i], seen);
    }
  for (int w = 0; w < graph->n_words; w++)
    border[w] ^= seen[w];

  tf_search_spend (beam->search, WORK_PER_WORD * graph->n_words + WORK_PER_REGION * count);
  flood->gaps = gaps;
  flood->n_regions_left -= count;
  flood->n_left[color] -= (guint16) count;
  flood->n_colors_left -= flood->n_left[color] == 0;
}

static gboolean
start_floods (Beam *beam)
{
  const TfFreeGraph *graph = beam->graph;

  for (int region = 0; region < graph->n_regions; region++)
    if (!tf_free_queue_push (
            &beam->queue, beam->search,
            (TfFreeCandidate){ tf_free_guide_rate (&beam->gaps[region], 0, 0), region, 0 }))
      return FALSE;
  if (!tf_free_queue_sort (&beam->queue, beam->search))
    return FALSE;

  beam->n_floods = MIN (graph->n_regions, MAX (beam->width, MIN_STARTS));
  if (!tf_free_buffer_fit (&beam->floods, beam->search, beam->n_floods, beam->flood_size))
    return FALSE;
  for (int i = 0; i < beam->n_floods; i++)
    {
      guint16 region = (guint16) tf_free_queue_get (&beam->queue, i).from;
      Flood *flood = memset (get_flood (beam, &beam->floods, i), 0, beam->flood_size);

      flood->gaps = beam->gaps[region];
      flood->hash = hash_region (region);
      flood->step = region;
      flood->n_regions_left = graph->n_regions;
      flood->n_colors_left = graph->n_colors_used;
      for (int c = 0; c < graph->n_colors; c++)
        flood->n_left[c] = (guint16) (graph->first_of_color[c + 1] - graph->first_of_color[c]);
      tf_bits_add (flood->words + graph->n_words, region);
      absorb (beam, flood, &region, 1);
    }
  return TRUE;
}

static gboolean
propose_moves (Beam *beam, int position, int moves_left)
{
  const Flood *flood = get_flood (beam, &beam->floods, position);
  int first = beam->queue.length;
  guint64 work = 0;

  for (int color = 0; color < beam->graph->n_colors; color++)
    {
      guint16 regions[TF_MAX_TILES];
      int count = list_border (beam, flood, color, regions);
      gboolean finishes = count == flood->n_left[color];
      TfFreeGaps gaps = flood->gaps;
      guint32 key;

      if (count == 0 || flood->n_colors_left - finishes >= moves_left)
        continue;
      for (int i = 0; i < count; i++)
        tf_free_gaps_unite (&gaps, &beam->gaps[regions[i]]);
      key = tf_free_guide_rate (&gaps, flood->n_regions_left - count,
                                flood->n_colors_left - finishes);
      work += WORK_PER_MOVE + WORK_PER_GAPS * count;

      /* A flood from one tile never loses by finishing a color at once. */
      if (finishes)
        beam->queue.length = first;
      if (!tf_free_queue_push (&beam->queue, beam->search,
                               (TfFreeCandidate){ key, position, color }))
        return FALSE;
      if (finishes)
        break;
    }
  return tf_search_spend (beam->search, work);
}

/* Equal floods are rated alike, so they come close together, and a short memory will do. */
static gboolean
is_new (Beam *beam, guint64 hash)
{
  guint64 *slot = &beam->recent_hashes[hash >> (64 - HASH_BITS)];
  gboolean known = *slot == hash;

  *slot = hash;
  return !known;
}

static gboolean
keep_best (Beam *beam)
{
  TfSearch *search = beam->search;
  TfFreeBuffer parents = beam->floods;
  int room = MIN (beam->width, beam->queue.length);

  if (!tf_free_queue_sort (&beam->queue, search)
      || !tf_free_buffer_fit (&beam->next_floods, search, room, beam->flood_size)
      || !tf_free_buffer_fit (&beam->steps, search, beam->n_steps + room, sizeof (Step)))
    return FALSE;

  beam->floods = beam->next_floods;
  beam->next_floods = parents;
  beam->n_floods = 0;
  for (int i = 0; i < beam->queue.length && beam->n_floods < room; i++)
    {
      TfFreeCandidate move = tf_free_queue_get (&beam->queue, i);
      const Flood *parent = get_flood (beam, &parents, move.from);
      guint16 regions[TF_MAX_TILES];
      int count = list_border (beam, parent, move.with, regions);
      guint64 hash = parent->hash;
      Flood *flood;

      if (!tf_search_spend (search, WORK_PER_FLOOD + WORK_PER_GAPS * count))
        return FALSE;
      for (int r = 0; r < count; r++)
        hash += hash_region (regions[r]);
      if (!is_new (beam, hash))
        continue;

      flood = memcpy (get_flood (beam, &beam->floods, beam->n_floods++), parent, beam->flood_size);
      absorb (beam, flood, regions, count);
      flood->hash = hash;
      flood->step = beam->graph->n_regions + beam->n_steps;
      ((Step *) beam->steps.data)[beam->n_steps++] = (Step){ parent->step, move.with };
    }
  return TRUE;
}

static void
offer_line (const Beam *beam, int step, int n_moves)
{
  g_autofree TfMove *line = g_new (TfMove, n_moves);

  for (int i = n_moves - 1; i >= 0; i--)
    {
      Step last = ((const Step *) beam->steps.data)[step - beam->graph->n_regions];

      line[i].color = last.color;
      step = last.previous;
    }
  for (int i = 0; i < n_moves; i++)
    line[i].tile = beam->graph->tiles[step];
  tf_search_offer (beam->search, line, n_moves);
}

static gboolean
run (Beam *beam)
{
  int limit = tf_solution_count_moves (beam->search->best) - 1;

  if (!start_floods (beam))
    return FALSE;

  for (int n_moves = 0; beam->n_floods > 0; n_moves++)
    {
      const Flood *best = get_flood (beam, &beam->floods, 0);

      if (best->n_regions_left == 0)
        {
          offer_line (beam, best->step, n_moves);
          break;
        }

      beam->queue.length = 0;
      for (int i = 0; i < beam->n_floods; i++)
        if (!propose_moves (beam, i, limit - n_moves))
          return FALSE;
      if (!keep_best (beam))
        return FALSE;
    }
  return TRUE;
}

gboolean
tf_free_beam_search (const TfFreeGraph *graph, TfSearch *search, const TfFreeGaps *gaps, int width)
{
  Beam beam = {
    .graph = graph,
    .gaps = gaps,
    .search = search,
    .width = width,
    .flood_size = sizeof (Flood) + 2 * graph->n_words * sizeof (guint64),
  };
  gboolean finished = run (&beam);

  tf_free_buffer_clear (&beam.floods, search);
  tf_free_buffer_clear (&beam.next_floods, search);
  tf_free_buffer_clear (&beam.steps, search);
  tf_free_queue_clear (&beam.queue, search);
  return finished;
}
