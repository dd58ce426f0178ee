#include "solve/free/tf-free-beam.h"

#include "solve/free/tf-free-queue.h"

#include <string.h>

enum
{
  /* One move says little about a start, so even the narrowest beam tries many. */
  MANY_STARTS = 64,
  REGIONS_PER_START = 4,
  HASH_BITS = 10,

  WORK_PER_MOVE = 15,
  WORK_PER_RATING = 40,
  WORK_PER_GAPS = 7,
  WORK_PER_FLOOD = 100,
  WORK_PER_WORD = 6,
  WORK_PER_REGION = 25,
};

/* A move is a color for the flood. Or it is FIRST_BRIDGE + r, where region r is on the border and
 * takes the flood's color, and so links the flood to its other neighbors of that color. */
enum
{
  FIRST_BRIDGE = TF_MAX_COLORS,
};

typedef struct
{
  TfFreeGaps gaps;
  guint64 hash;
  int step;
  int color;
  int n_regions_left;
  int n_colors_left;
  guint16 n_left[TF_MAX_COLORS];
  _Alignas(8) guint64 words[]; /* the regions on its border, then those and its own */
} Flood;

/* How a flood came about. Step r is the start at region r, and has no record. */
typedef struct
{
  int previous;
  int move;
} Step;

typedef struct
{
  const TfFreeGraph *graph;
  const TfFreeGaps *gaps;
  const TfFreeQuestion *question;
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

/* Lists the regions that a move adds to a flood, and returns how many there are. */
static inline int
list_gains (const TfFreeGraph *graph, const Flood *flood, int move, guint16 *regions)
{
  int bridge = move - FIRST_BRIDGE;
  int count = 0;

  if (bridge < 0)
    {
      for (int w = graph->first_of_color[move] / 64; w * 64 < graph->first_of_color[move + 1]; w++)
        for (guint64 bits = flood->words[w] & graph->of_color[move][w]; bits != 0;)
          regions[count++] = (guint16) tf_bits_pop (&bits, w);
      return count;
    }

  regions[count++] = (guint16) bridge;
  for (int link = graph->first_links[bridge]; link < graph->first_links[bridge + 1]; link++)
    if (graph->colors[graph->links[link]] == flood->color
        && !tf_bits_has (flood->words + graph->n_words, graph->links[link]))
      regions[count++] = graph->links[link];
  return count;
}

static void
absorb (const Beam *beam, Flood *flood, const guint16 *regions, int count)
{
  const TfFreeGraph *graph = beam->graph;
  guint64 *border = flood->words;
  guint64 *seen = flood->words + graph->n_words;
  guint64 flooded[TF_BITS_MAX_WORDS];
  TfFreeGaps gaps = flood->gaps;

  for (int w = 0; w < graph->n_words; w++)
    flooded[w] = seen[w] & ~border[w];
  for (int i = 0; i < count; i++)
    {
      tf_bits_add (flooded, regions[i]);
      tf_free_graph_add_neighbors (graph, regions[i], seen);
      tf_free_gaps_unite (&gaps, &beam->gaps[regions[i]]);
      flood->hash += hash_region (regions[i]);
      flood->n_colors_left -= --flood->n_left[graph->colors[regions[i]]] == 0;
    }
  for (int w = 0; w < graph->n_words; w++)
    border[w] = seen[w] & ~flooded[w];

  flood->gaps = gaps;
  flood->n_regions_left -= count;
  tf_search_spend (beam->search, WORK_PER_WORD * graph->n_words + WORK_PER_REGION * count);
}

static gboolean
start_floods (Beam *beam)
{
  const TfFreeGraph *graph = beam->graph;
  int n_starts = MIN (graph->n_regions / REGIONS_PER_START, MANY_STARTS);

  for (int region = 0; region < graph->n_regions; region++)
    {
      TfFreeCandidate start = { tf_free_guide_rate (&beam->gaps[region], 0, 0), region, 0 };

      if (!tf_free_queue_push (&beam->queue, beam->search, start))
        return FALSE;
    }

  beam->n_floods = MIN (graph->n_regions, MAX (beam->width, n_starts));
  if (!tf_free_queue_sort (&beam->queue, beam->search)
      || !tf_free_buffer_fit (&beam->floods, beam->search, beam->n_floods, beam->flood_size))
    return FALSE;

  for (int i = 0; i < beam->n_floods; i++)
    {
      guint16 region = (guint16) tf_free_queue_get (&beam->queue, i).from;
      Flood *flood = memset (get_flood (beam, &beam->floods, i), 0, beam->flood_size);

      flood->gaps = beam->gaps[region];
      flood->step = region;
      flood->color = graph->colors[region];
      flood->n_regions_left = graph->n_regions;
      flood->n_colors_left = graph->n_colors_used;
      for (int c = 0; c < graph->n_colors; c++)
        flood->n_left[c] = (guint16) (graph->first_of_color[c + 1] - graph->first_of_color[c]);

      /* The goal is never done with, as the flood has to end on it. */
      if (graph->goal != TF_NO_COLOR)
        flood->n_left[graph->goal]++;
      tf_bits_add (flood->words + graph->n_words, region);
      absorb (beam, flood, &region, 1);
    }
  return TRUE;
}

/* Queues a move unless it gains nothing, or leaves more colors than moves. FALSE if the budget ran
 * out. */
static inline gboolean
propose (Beam *beam, int position, int move, int moves_left)
{
  const Flood *flood = get_flood (beam, &beam->floods, position);
  gboolean is_bridge = move >= FIRST_BRIDGE;
  guint16 regions[TF_MAX_TILES];
  int count = list_gains (beam->graph, flood, move, regions);
  int n_colors_left = flood->n_colors_left;
  TfFreeCandidate candidate = { .from = position, .with = move };
  TfFreeGaps gaps;

  if (!tf_search_spend (beam->search, WORK_PER_MOVE))
    return FALSE;
  if (count == is_bridge)
    return TRUE;

  n_colors_left -= count - is_bridge == flood->n_left[is_bridge ? flood->color : move];
  n_colors_left -= is_bridge && flood->n_left[beam->graph->colors[regions[0]]] == 1;
  n_colors_left -= (is_bridge ? flood->color : move) == beam->graph->goal;
  if (n_colors_left >= moves_left)
    return TRUE;

  gaps = flood->gaps;
  for (int i = 0; i < count; i++)
    tf_free_gaps_unite (&gaps, &beam->gaps[regions[i]]);
  candidate.key = tf_free_guide_rate (&gaps, flood->n_regions_left - count, n_colors_left);
  return tf_search_spend (beam->search, WORK_PER_RATING + WORK_PER_GAPS * count)
         && tf_free_queue_push (&beam->queue, beam->search, candidate);
}

static gboolean
propose_moves (Beam *beam, int position, int moves_left)
{
  const TfFreeGraph *graph = beam->graph;
  const guint64 *border = get_flood (beam, &beam->floods, position)->words;

  for (int color = 0; color < graph->n_colors; color++)
    if (!propose (beam, position, color, moves_left))
      return FALSE;

  for (int w = 0; w < graph->n_words; w++)
    for (guint64 bits = border[w]; bits != 0;)
      if (!propose (beam, position, FIRST_BRIDGE + tf_bits_pop (&bits, w), moves_left))
        return FALSE;
  return TRUE;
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
      TfFreeCandidate next = tf_free_queue_get (&beam->queue, i);
      const Flood *parent = get_flood (beam, &parents, next.from);
      guint16 regions[TF_MAX_TILES];
      int count = list_gains (beam->graph, parent, next.with, regions);
      int color = next.with < FIRST_BRIDGE ? next.with : parent->color;
      guint64 hash = parent->hash;
      Flood *flood;

      if (!tf_search_spend (search, WORK_PER_FLOOD + WORK_PER_GAPS * count))
        return FALSE;
      for (int r = 0; r < count; r++)
        hash += hash_region (regions[r]);
      if (!is_new (beam, color == beam->graph->goal ? ~hash : hash))
        continue;

      flood = memcpy (get_flood (beam, &beam->floods, beam->n_floods++), parent, beam->flood_size);
      absorb (beam, flood, regions, count);
      flood->color = color;
      flood->step = beam->graph->n_regions + beam->n_steps;
      ((Step *) beam->steps.data)[beam->n_steps++] = (Step){ parent->step, next.with };
    }
  return TRUE;
}

static void
offer_line (const Beam *beam, int step, int n_moves)
{
  const TfFreeGraph *graph = beam->graph;
  g_autofree TfMove *line = g_new (TfMove, n_moves);
  g_autofree int *moves = g_new (int, n_moves);
  int color;

  for (int i = n_moves - 1; i >= 0; i--)
    {
      Step last = ((const Step *) beam->steps.data)[step - graph->n_regions];

      moves[i] = last.move;
      step = last.previous;
    }

  color = graph->colors[step];
  for (int i = 0; i < n_moves; i++)
    {
      gboolean is_bridge = moves[i] >= FIRST_BRIDGE;

      color = is_bridge ? color : moves[i];
      line[i] = (TfMove){ graph->tiles[is_bridge ? moves[i] - FIRST_BRIDGE : step], color };
    }
  tf_free_question_offer (beam->question, line, n_moves);
}

static gboolean
run (Beam *beam)
{
  int limit = tf_free_question_count_moves (beam->question) - 1;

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
tf_free_beam_search (const TfFreeGraph *graph, const TfFreeQuestion *question,
                     const TfFreeGaps *gaps, int width)
{
  TfSearch *search = question->search;
  Beam beam = {
    .graph = graph,
    .gaps = gaps,
    .question = question,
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
