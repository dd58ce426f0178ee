#include "solve/free/tf-free-exact.h"

#include "solve/free/tf-free-bits.h"
#include "solve/free/tf-free-index.h"

#include <string.h>

enum
{
  NONE = -1,
};

typedef struct
{
  int from;
  int joined;
  guint16 n_parts;
  guint16 size;
  int color;
} Origin;

typedef struct
{
  Origin origin;
  guint64 words[]; /* the set, then the set with its neighbors */
} Patch;

typedef struct
{
  int first;
  int first_joined;
  int end;
} Range;

typedef struct
{
  Range of_color[TF_MAX_COLORS];
} Level;

typedef struct
{
  const TfFreeGraph *graph;
  TfSearch *search;
  int limit;
  int whole;
  gboolean gave_up;
  guint64 of_color[TF_MAX_COLORS][TF_BITS_MAX_WORDS];
  TfFreeIndex kept[TF_MAX_COLORS];
  TfFreeBuffer levels, patches, candidates, sorted, counts;
  int n_patches;
  int n_candidates;
} Exact;

TF_BITS_INLINE Patch *
get_patch (const Exact *exact, int id, int n_words)
{
  return (Patch *) ((guint64 *) exact->patches.data + (gsize) id * (2 + 2 * n_words));
}

static Range *
get_range (const Exact *exact, int cost, int color)
{
  return &((Level *) exact->levels.data)[cost].of_color[color];
}

static gboolean
fit (Exact *exact, TfFreeBuffer *buffer, gsize count, gsize item_size)
{
  exact->gave_up |= !tf_free_buffer_fit (buffer, exact->search, count, item_size);
  return !exact->gave_up;
}

static gboolean
spend (Exact *exact, guint64 work)
{
  exact->gave_up |= !tf_search_spend (exact->search, work);
  return !exact->gave_up;
}

TF_BITS_INLINE void
build_set (const Exact *exact, Origin origin, guint64 *set, int n_words)
{
  const guint64 *from = get_patch (exact, origin.from, n_words)->words;

  for (int w = 0; w < n_words; w++)
    set[w] = from[w]
             | (origin.joined == NONE ? from[n_words + w] & exact->of_color[origin.color][w]
                                      : get_patch (exact, origin.joined, n_words)->words[w]);
}

/* Every color but the last must be left by some move, and the first move can only be the last to
 * leave its color if that color is a single region. */
TF_BITS_INLINE int
count_moves_needed (const Exact *exact, const guint64 *set, int color, int n_words)
{
  int n_others = 0;
  gboolean has_single = FALSE;

  for (int c = 0; c < exact->graph->n_colors; c++)
    {
      int count = c == color;

      for (int w = 0; w < n_words; w++)
        {
          guint64 left = exact->of_color[c][w] & ~set[w];

          count += (left != 0) + ((left & (left - 1)) != 0);
        }
      n_others += count > 0 && c != color;
      has_single |= count == 1;
    }
  return n_others + !has_single;
}

TF_BITS_INLINE void
propose (Exact *exact, Origin origin, int cost, int n_words)
{
  guint64 set[TF_BITS_MAX_WORDS];
  int moves_left = exact->limit - cost;

  build_set (exact, origin, set, n_words);
  if (!spend (exact, 10 + 10 * n_words))
    return;
  if (moves_left < exact->graph->n_colors_used
      && count_moves_needed (exact, set, origin.color, n_words) > moves_left)
    return;
  if (!fit (exact, &exact->candidates, exact->n_candidates + 1, sizeof (Origin)))
    return;
  origin.size = (guint16) tf_bits_count (set, n_words);
  ((Origin *) exact->candidates.data)[exact->n_candidates++] = origin;
}

static void
keep (Exact *exact, Origin origin, const guint64 *set)
{
  int n_words = exact->graph->n_words;
  const Patch *from;
  Patch *patch;

  if (!fit (exact, &exact->patches, exact->n_patches + 1, sizeof (Patch) + 16 * n_words))
    return;
  exact->gave_up |= !tf_free_index_add (&exact->kept[origin.color], set);
  if (origin.size == exact->graph->n_regions)
    exact->whole = exact->n_patches;
  patch = get_patch (exact, exact->n_patches++, n_words);
  from = origin.from == NONE ? NULL : get_patch (exact, origin.from, n_words);
  patch->origin = origin;
  for (int w = 0; w < n_words; w++)
    {
      patch->words[w] = set[w];
      patch->words[n_words + w] = set[w] | (from != NULL ? from->words[n_words + w] : 0);
    }
  for (int w = 0; w < n_words; w++)
    for (guint64 bits = set[w] & ~(from != NULL ? from->words[w] : 0); bits != 0;)
      tf_free_graph_add_neighbors (exact->graph, tf_bits_pop (&bits, w), patch->words + n_words);
}

static void
sift (Exact *exact, int cost)
{
  int n_regions = exact->graph->n_regions;
  int n_keys = cost * n_regions + 1;
  int count = exact->n_candidates;
  const Origin *candidates = exact->candidates.data;
  Origin *sorted;
  int *counts;

  exact->n_candidates = 0;
  if (count == 0 || !fit (exact, &exact->sorted, count, sizeof (Origin))
      || !fit (exact, &exact->counts, n_keys, sizeof (int)))
    return;
  sorted = exact->sorted.data;
  counts = memset (exact->counts.data, 0, n_keys * sizeof (int));
  for (int i = 0; i < count; i++)
    counts[candidates[i].n_parts * n_regions - candidates[i].size + 1]++;
  for (int key = 1; key < n_keys; key++)
    counts[key] += counts[key - 1];
  for (int i = 0; i < count; i++)
    sorted[counts[candidates[i].n_parts * n_regions - candidates[i].size]++] = candidates[i];
  for (int i = 0; i < count && exact->whole == NONE && spend (exact, 30); i++)
    {
      guint64 set[TF_BITS_MAX_WORDS];

      build_set (exact, sorted[i], set, exact->graph->n_words);
      if (!tf_free_index_covers (&exact->kept[sorted[i].color], set))
        keep (exact, sorted[i], set);
    }
}

static void
find_core (const Exact *exact, int id, guint64 *core, int n_words)
{
  Origin origin = get_patch (exact, id, n_words)->origin;

  if (origin.joined != NONE)
    {
      find_core (exact, origin.from, core, n_words);
      find_core (exact, origin.joined, core, n_words);
      return;
    }
  for (int w = 0; w < n_words; w++)
    core[w] |= get_patch (exact, origin.from, n_words)->words[w];
}

static void
fill_level (Exact *exact, int cost, int color)
{
  int n_words = exact->graph->n_words;
  Range *range = get_range (exact, cost, color);

  range->first = exact->n_patches;
  for (int c = 0; c < exact->graph->n_colors; c++)
    {
      const Range *from = get_range (exact, cost - 1, c);

      for (int id = from->first; id < from->end && c != color && !exact->gave_up; id++)
        propose (exact, (Origin){ id, NONE, 1, 0, color }, cost, n_words);
    }
  sift (exact, cost);
  range->first_joined = exact->n_patches;
  for (int side = 1; side <= cost / 2; side++)
    {
      const Range *mains = get_range (exact, cost - side, color);
      const Range *sides = get_range (exact, side, color);

      for (int a = mains->first; a < mains->end; a++)
        {
          const Patch *one = get_patch (exact, a, n_words);
          guint64 core[TF_BITS_MAX_WORDS];

          if (!spend (exact, 20 + 3 * n_words * (sides->first_joined - sides->first)))
            return;
          memset (core, 0, n_words * sizeof *core);
          find_core (exact, a, core, n_words);
          for (int b = sides->first; b < MIN (a, sides->first_joined); b++)
            {
              const Patch *other = get_patch (exact, b, n_words);

              if (tf_bits_meet (one->words, other->words, n_words)
                  && !tf_bits_meet (core,
                                    get_patch (exact, other->origin.from, n_words)->words + n_words,
                                    n_words))
                propose (exact, (Origin){ a, b, one->origin.n_parts + 1, 0, color }, cost, n_words);
            }
        }
    }
  sift (exact, cost);
  range->end = exact->n_patches;
}

static int
write_line (const Exact *exact, int id, GArray *line)
{
  Origin origin = get_patch (exact, id, exact->graph->n_words)->origin;
  TfMove move;

  if (origin.from == NONE)
    return exact->graph->tiles[id];
  move = (TfMove){ write_line (exact, origin.from, line), origin.color };
  if (origin.joined != NONE)
    write_line (exact, origin.joined, line);
  else
    g_array_append_val (line, move);
  return move.tile;
}

TfFreeOutcome
tf_free_exact_search (const TfFreeGraph *graph, TfSearch *search, int limit)
{
  Exact exact = { .graph = graph, .search = search, .limit = limit, .whole = NONE };

  for (int color = 0; color < graph->n_colors; color++)
    tf_free_index_init (&exact.kept[color], search, graph->n_regions);
  fit (&exact, &exact.levels, limit + 1, sizeof (Level));
  for (int color = 0; color < graph->n_colors && !exact.gave_up; color++)
    {
      int first = graph->first_of_color[color], end = graph->first_of_color[color + 1];

      *get_range (&exact, 0, color) = (Range){ first, end, end };
      for (int region = first; region < end; region++)
        {
          guint64 set[TF_BITS_MAX_WORDS] = { 0 };

          tf_bits_add (set, region);
          tf_bits_add (exact.of_color[color], region);
          keep (&exact, (Origin){ NONE, NONE, 1, 1, color }, set);
        }
    }
  for (int cost = 1; cost <= limit; cost++)
    for (int color = 0; color < graph->n_colors && !exact.gave_up && exact.whole == NONE; color++)
      fill_level (&exact, cost, color);

  if (exact.whole != NONE)
    {
      g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (TfMove));

      write_line (&exact, exact.whole, line);
      tf_search_offer (search, (TfMove *) line->data, (int) line->len);
    }
  for (int color = 0; color < graph->n_colors; color++)
    tf_free_index_clear (&exact.kept[color]);
  tf_free_buffer_clear (&exact.levels, search);
  tf_free_buffer_clear (&exact.patches, search);
  tf_free_buffer_clear (&exact.candidates, search);
  tf_free_buffer_clear (&exact.sorted, search);
  tf_free_buffer_clear (&exact.counts, search);
  if (exact.whole != NONE)
    return TF_FREE_FOUND;
  return exact.gave_up ? TF_FREE_GAVE_UP : TF_FREE_NONE;
}
