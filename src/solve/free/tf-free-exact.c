/* Lists, for each number of moves and each color, the largest patches that can be made. See
 * docs/solver-free.md for why these include a shortest solution. */

#include "solve/free/tf-free-exact.h"

#include "solve/free/tf-free-bound.h"
#include "solve/free/tf-free-column.h"
#include "solve/free/tf-free-index.h"
#include "solve/free/tf-free-queue.h"

#include <string.h>

enum
{
  WORK_PER_PATCH = 20,
  WORK_PER_WORD = 5,
  WORK_PER_BLOCK = 40,
};

/* The patches of one cost and color: first the parts, then the joins. */
typedef struct
{
  int first;
  int first_join;
  int end;
} Group;

struct _TfFreeExact
{
  const TfFreeGraph *graph;
  const TfFreeQuestion *question;
  TfSearch *search;
  gboolean vectors;

  /* Of the group to fill next; the cost is 0 at first. */
  int limit;
  int cost;
  int color;

  TfFreePatches patches;
  TfFreeBuffer groups;
  TfFreeIndex kept[TF_MAX_COLORS];
  TfFreeQueue queue;
  TfFreeBuffer sides; /* blocks of columns: the reach of the cores of one group's parts */
};

TfFreeExact *
tf_free_exact_new (const TfFreeGraph *graph, const TfFreeQuestion *question, gboolean vectors)
{
  TfFreeExact *exact = g_new0 (TfFreeExact, 1);
  TfSearch *search = question->search;

  exact->question = question;
  exact->graph = graph;
  exact->search = search;
  exact->vectors = vectors;
  exact->patches.search = search;
  for (int color = 0; color < graph->n_colors; color++)
    tf_free_index_init (&exact->kept[color], graph, search);
  return exact;
}

void
tf_free_exact_free (TfFreeExact *exact)
{
  tf_free_patches_clear (&exact->patches);
  for (int color = 0; color < exact->graph->n_colors; color++)
    tf_free_index_clear (&exact->kept[color]);
  tf_free_buffer_clear (&exact->groups, exact->search);
  tf_free_queue_clear (&exact->queue, exact->search);
  tf_free_buffer_clear (&exact->sides, exact->search);
  g_free (exact);
}

static int
get_limit (const TfFreeExact *exact)
{
  return exact->limit;
}

static Group *
get_group (const TfFreeExact *exact, int cost, int color)
{
  return (Group *) exact->groups.data + cost * exact->graph->n_colors + color;
}

static gboolean
fit_groups (TfFreeExact *exact)
{
  return tf_free_buffer_fit (&exact->groups, exact->search, get_limit (exact) + 1,
                             exact->graph->n_colors * sizeof (Group));
}

static gboolean
begin (TfFreeExact *exact)
{
  const TfFreeGraph *graph = exact->graph;

  exact->limit = tf_free_question_get_bound (exact->question);
  if (!tf_free_patches_init (&exact->patches, graph, exact->search) || !fit_groups (exact))
    return FALSE;

  for (int color = 0; color < graph->n_colors; color++)
    {
      int end = graph->first_of_color[color + 1];

      *get_group (exact, 0, color) = (Group){ graph->first_of_color[color], end, end };
    }
  exact->cost = 1;
  return TRUE;
}

/* Goes back to the first cost at which the old limit may have ruled a patch out. */
static gboolean
raise_limit (TfFreeExact *exact)
{
  const TfFreeGraph *graph = exact->graph;

  exact->cost = MAX (1, get_limit (exact) - graph->n_colors_used);
  exact->patches.length = get_group (exact, exact->cost, 0)->first;
  tf_free_question_raise_bound (exact->question, ++exact->limit);
  if (!tf_free_question_is_open (exact->question))
    return FALSE;

  for (int color = 0; color < graph->n_colors; color++)
    tf_free_index_clear (&exact->kept[color]);
  for (int id = graph->n_regions; id < exact->patches.length; id++)
    {
      const TfFreePatch *patch = tf_free_patches_get (&exact->patches, id, graph->n_words);

      if (!tf_search_spend (exact->search, WORK_PER_PATCH)
          || !tf_free_index_add (&exact->kept[patch->color], patch->words))
        return FALSE;
    }
  return fit_groups (exact);
}

/* Queues a patch unless it is hopeless. Those of fewer parts go first, and then larger ones. */
TF_KERNEL gboolean
propose (TfFreeExact *exact, int from, int joined, int n_parts, int n_words)
{
  guint64 set[TF_BITS_MAX_WORDS];
  TfFreeCandidate candidate = { .from = from, .with = joined };
  int moves_left = get_limit (exact) - exact->cost;

  if (!tf_search_spend (exact->search, WORK_PER_PATCH + WORK_PER_WORD * n_words))
    return FALSE;

  tf_free_patches_preview (&exact->patches, from, joined, exact->color, set, n_words);
  if (moves_left <= exact->graph->n_colors_used)
    {
      guint64 reach[TF_BITS_MAX_WORDS];

      tf_search_spend (exact->search, exact->graph->n_colors * (2 + n_words));
      tf_free_patches_preview_reach (&exact->patches, from, joined, set, reach, n_words);
      if (!tf_free_bound_allows (&exact->patches, set, reach, exact->color, moves_left, n_words))
        return TRUE;
    }

  candidate.key = n_parts * TF_MAX_TILES - tf_bits_count (set, n_words);
  return tf_free_queue_push (&exact->queue, exact->search, candidate);
}

TF_KERNEL gboolean
propose_parts (TfFreeExact *exact, int n_words)
{
  for (int color = 0; color < exact->graph->n_colors; color++)
    {
      Group cores = *get_group (exact, exact->cost - 1, color);

      for (int id = cores.first; id < cores.end && color != exact->color; id++)
        if (!propose (exact, id, TF_NO_PATCH, 1, n_words))
          return FALSE;
    }
  return TRUE;
}

static gboolean
lay_out_sides (TfFreeExact *exact, Group sides, int n_blocks)
{
  const TfFreeGraph *graph = exact->graph;
  gsize block_size = graph->n_regions * sizeof (TfFreeColumn);

  if (!tf_free_buffer_fit (&exact->sides, exact->search, n_blocks, block_size))
    return FALSE;

  for (int i = 0; i < sides.first_join - sides.first; i++)
    {
      TfFreeColumn *block =
          (TfFreeColumn *) exact->sides.data + i / TF_COLUMN_SETS * graph->n_regions;
      int core = tf_free_patches_get (&exact->patches, sides.first + i, graph->n_words)->from;
      const guint64 *reach = tf_free_patches_get_reach (&exact->patches, core, graph->n_words);
      int size;

      if (i % TF_COLUMN_SETS == 0)
        memset (block, 0, block_size);
      size = tf_free_columns_add (block, i % TF_COLUMN_SETS, reach, graph->n_words);
      if (!tf_search_spend (exact->search, WORK_PER_PATCH + 2 * size))
        return FALSE;
    }
  return TRUE;
}

/* Joins a patch to each side whose core reaches the patch, but none of the patch's cores.
 *
 * No other join is needed. Where two cores touch, one can take the other's color and the two be
 * recolored together: no more moves, one part fewer, and at least the same regions. */
TF_KERNEL gboolean
propose_joins_to (TfFreeExact *exact, int id, int first_side, int n_blocks, int n_words)
{
  const TfFreePatch *patch = tf_free_patches_get (&exact->patches, id, n_words);
  guint64 cores[TF_BITS_MAX_WORDS];

  tf_free_patches_find_cores (&exact->patches, id, cores, n_words);
  for (int b = 0; b < n_blocks; b++)
    {
      const TfFreeColumn *block = (TfFreeColumn *) exact->sides.data + b * exact->graph->n_regions;
      TfFreeColumn meeting = { 0 };
      TfFreeColumn touching = { 0 };
      guint64 fitting[TF_COLUMN_WORDS];
      int n_columns = 0;

      for (int w = 0; w < n_words; w++)
        {
          for (guint64 bits = patch->words[w] & ~cores[w]; bits != 0; n_columns++)
            meeting |= block[tf_bits_pop (&bits, w)];
          for (guint64 bits = cores[w]; bits != 0; n_columns++)
            touching |= block[tf_bits_pop (&bits, w)];
        }
      if (!tf_search_spend (exact->search, WORK_PER_BLOCK + n_columns))
        return FALSE;

      meeting &= ~touching;
      memcpy (fitting, &meeting, sizeof fitting);
      for (int w = 0; w < TF_COLUMN_WORDS; w++)
        while (fitting[w] != 0)
          {
            int side = first_side + b * TF_COLUMN_SETS + tf_bits_pop (&fitting[w], w);

            /* Two parts of the same cost meet twice, and once is enough. */
            if (side < id && !propose (exact, id, side, patch->n_parts + 1, n_words))
              return FALSE;
          }
    }
  return TRUE;
}

/* The parts of a join hang together like a tree, which has at least two leaves. So it can always be
 * made by adding, last, a part that has at most half its cost. */
TF_KERNEL gboolean
propose_joins (TfFreeExact *exact, int n_words)
{
  for (int side_cost = 1; side_cost <= exact->cost / 2; side_cost++)
    {
      Group mains = *get_group (exact, exact->cost - side_cost, exact->color);
      Group sides = *get_group (exact, side_cost, exact->color);
      int n_blocks = (sides.first_join - sides.first + TF_COLUMN_SETS - 1) / TF_COLUMN_SETS;

      if (mains.first == mains.end || n_blocks == 0)
        continue;
      if (!lay_out_sides (exact, sides, n_blocks))
        return FALSE;
      for (int id = mains.first; id < mains.end; id++)
        if (!propose_joins_to (exact, id, sides.first, n_blocks, n_words))
          return FALSE;
    }
  return TRUE;
}

/* Keeps the queued patches that no kept patch of their color contains. Such a one costs less, or
 * the same in no more parts, and whatever can be built on the smaller can be built on it. */
TF_KERNEL gboolean
keep_largest (TfFreeExact *exact, int n_words)
{
  TfFreeIndex *kept = &exact->kept[exact->color];

  if (!tf_free_queue_sort (&exact->queue, exact->search))
    return FALSE;

  for (int i = 0; i < exact->queue.length; i++)
    {
      TfFreeCandidate next = tf_free_queue_get (&exact->queue, i);
      guint64 set[TF_BITS_MAX_WORDS];

      if (!tf_search_spend (exact->search, WORK_PER_PATCH))
        return FALSE;

      tf_free_patches_preview (&exact->patches, next.from, next.with, exact->color, set, n_words);
      if (tf_free_index_covers (kept, set))
        continue;
      if (!tf_free_index_add (kept, set)
          || !tf_free_patches_add (&exact->patches, next.from, next.with, exact->color))
        return FALSE;

      if (tf_bits_count (set, n_words) == exact->graph->n_regions)
        {
          tf_free_patches_offer_line (&exact->patches, exact->patches.length - 1, exact->question);
          return FALSE;
        }
    }
  exact->queue.length = 0;
  return TRUE;
}

TF_KERNEL gboolean
fill_group_of_width (TfFreeExact *exact, int n_words)
{
  Group *group = get_group (exact, exact->cost, exact->color);

  group->first = exact->patches.length;
  if (!propose_parts (exact, n_words) || !keep_largest (exact, n_words))
    return FALSE;

  group->first_join = exact->patches.length;
  if (!propose_joins (exact, n_words) || !keep_largest (exact, n_words))
    return FALSE;

  group->end = exact->patches.length;
  return TRUE;
}

/* Sets of a few words are by far the most common, and are worth code of their own. */
TF_KERNEL gboolean
fill_group (TfFreeExact *exact)
{
  switch (exact->graph->n_words)
    {
    case 1:
      return fill_group_of_width (exact, 1);
    case 2:
      return fill_group_of_width (exact, 2);
    case 3:
      return fill_group_of_width (exact, 3);
    default:
      return fill_group_of_width (exact, exact->graph->n_words);
    }
}

static gboolean
fill_group_portably (TfFreeExact *exact)
{
  return fill_group (exact);
}

TF_VECTOR_TARGET static gboolean
fill_group_with_vectors (TfFreeExact *exact)
{
  return fill_group (exact);
}

gboolean
tf_free_exact_advance (TfFreeExact *exact)
{
  if (exact->cost == 0)
    return begin (exact);
  if (!(exact->vectors ? fill_group_with_vectors (exact) : fill_group_portably (exact)))
    return FALSE;

  exact->color = (exact->color + 1) % exact->graph->n_colors;
  exact->cost += exact->color == 0;
  return exact->cost <= get_limit (exact) || raise_limit (exact);
}
