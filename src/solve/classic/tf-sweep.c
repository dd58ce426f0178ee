/* Each layer comes from the one before in five stages:
 *
 * 1. Judge: play every step from every position, and cut the children that cannot make the limit.
 * 2. Group: put like children together.
 * 3. Sift: in each group, leave out the children that others outdo.
 * 4. Choose: keep the most promising, if there are more than the width.
 * 5. Gather: copy those to the layer.
 *
 * Workers share the batches of a layer or its groups, and neither depends on how many they are. */

#include "solve/classic/tf-sweep.h"

#include "solve/classic/tf-judge.h"
#include "solve/classic/tf-sieve.h"

#include <string.h>

enum
{
  CACHE_LINE = 64,
  RANK_BITS = 10,
  N_RANKS = 1 << RANK_BITS,

  /* This makes groups of 2,000 to 4,000, which a sieve holds in a core's own cache. */
  CHILDREN_PER_SAMPLE = 128,
  MOST_SIFTED = 6144,

  WIDTH_PER_WORKER = 256,
  WORK_PER_CHILD = 4,
};

/* How a position came about. */
typedef struct
{
  guint parent : 24; /* an index in the layer before */
  guint color : 4;
  guint is_last_move : 1; /* whether it is sure that no finishing move followed */
} Origin;

typedef struct
{
  Origin origin;
  guint score : 24;
  guint steps_left : 8;
} Child;

/* Batch i has the TF_N_LANES children from i × TF_N_LANES on. Those not cut move to its front. */
typedef struct
{
  guint n_children;
  guint best_child;
  guint worst_score;
} Batch;

typedef struct
{
  guint first; /* in sweep->order and sweep->spare */
  guint count;
  guint n_chosen;
  guint first_chosen;   /* in the next layer */
  int least_steps_left; /* among those that were not chosen */
} Group;

typedef struct
{
  TfJudge *judge;
  TfSieve *sieve;
} Worker;

typedef struct
{
  const TfRegions *regions;
  const TfSweepPlan *plan;
  TfSearch *search;
  int depth;     /* how many steps led to the children */
  int max_steps; /* children that cannot be solved within this many are cut */
  int bound;     /* no line through a position that was cut or dropped has fewer steps */
  int n_workers;
  Worker workers[TF_MAX_WORKERS];

  guint n_positions;
  guint64 *positions;
  Origin *origins;    /* of the layer's positions, which follow those of all earlier layers */
  guint *layer_sizes; /* by depth */

  int n_batches;
  Batch *batches;
  Child *children;
  guint64 *child_positions;
  guint n_children; /* that were not cut */
  Child best_child;
  guint rank_shift;

  int n_groups;
  Group *groups;
  TfFork *forks;
  guint32 *order; /* of the children, by group and then by rank */
  guint32 *spare;
} Sweep;

static guint
count_most_children (const Sweep *sweep)
{
  return sweep->plan->width * sweep->regions->n_finishes;
}

static int
count_most_groups (guint n_children)
{
  return (int) (1 + n_children / (CHILDREN_PER_SAMPLE * TF_N_SAMPLES / 4));
}

/* Takes the next part of the memory, or only measures it where that is NULL. */
static gpointer
carve (guint8 *memory, guint64 *used, guint64 count, gsize size)
{
  guint64 offset = *used;

  *used += (count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
  return memory != NULL ? memory + offset : NULL;
}

/* Returns how much memory it takes. */
static guint64
lay_out (Sweep *sweep, guint8 *memory)
{
  const TfRegions *regions = sweep->regions;
  const TfSweepPlan *plan = sweep->plan;
  gsize position_bytes = sizeof (guint64) * regions->n_words;
  guint n_children = count_most_children (sweep);
  guint n_sifted = MIN (n_children, MOST_SIFTED);
  guint64 used = memory != NULL ? -(guintptr) memory % CACHE_LINE : CACHE_LINE;

  for (int i = 0; i < sweep->n_workers; i++)
    {
      gpointer judge = carve (memory, &used, 1, tf_judge_measure (regions));
      gpointer sieve = carve (memory, &used, 1, tf_sieve_measure (regions, n_sifted));

      if (memory != NULL)
        sweep->workers[i] = (Worker){ tf_judge_init (judge, regions, plan->vectors),
                                      tf_sieve_init (sieve, regions, n_sifted, plan->vectors) };
    }
  sweep->positions = carve (memory, &used, plan->width, position_bytes);
  sweep->layer_sizes = carve (memory, &used, sweep->max_steps + 1, sizeof (guint));
  sweep->origins = carve (memory, &used, plan->width, sizeof (Origin) * (sweep->max_steps + 1));
  sweep->batches = carve (memory, &used, n_children / TF_N_LANES + 1, sizeof (Batch));
  sweep->children = carve (memory, &used, n_children, sizeof (Child));
  sweep->child_positions = carve (memory, &used, n_children, position_bytes);
  sweep->groups = carve (memory, &used, count_most_groups (n_children), sizeof (Group));
  sweep->forks = carve (memory, &used, count_most_groups (n_children), sizeof (TfFork));
  sweep->order = carve (memory, &used, n_children, sizeof (guint32));
  sweep->spare = carve (memory, &used, n_children, sizeof (guint32));
  return used;
}

static guint64 *
get_position (const Sweep *sweep, guint64 *store, guint index)
{
  return store + (gsize) index * sweep->regions->n_words;
}

/* By score, coarsely if scores range widely. */
static guint
get_rank (const Sweep *sweep, guint child)
{
  return (guint) (sweep->children[child].score - sweep->best_child.score) >> sweep->rank_shift;
}

static gboolean
share (Sweep *sweep, int n_tasks, TfWorkFunc func)
{
  return tf_search_share_work (sweep->search, sweep->n_workers, n_tasks, func, sweep);
}

static guint64
judge_batch (gpointer data, int task, int worker)
{
  Sweep *sweep = data;
  TfJudge *judge = sweep->workers[worker].judge;
  int max_steps_left = sweep->max_steps - sweep->depth;
  guint first = task * TF_N_LANES;
  int n_lanes = (int) MIN (sweep->n_children - first, TF_N_LANES);
  Child *children = sweep->children;
  Batch batch = { .best_child = first };
  guint64 work;

  for (int lane = 0; lane < n_lanes; lane++)
    {
      Origin origin = children[first + lane].origin;

      tf_judge_load (judge, lane, get_position (sweep, sweep->positions, origin.parent),
                     sweep->depth > 0 ? origin.color : TF_NO_COLOR);
    }
  work = tf_judge_run (judge, n_lanes, max_steps_left);

  for (int lane = 0; lane < n_lanes; lane++)
    {
      TfVerdict verdict = tf_judge_get_verdict (judge, lane);
      Child child = { children[first + lane].origin, verdict.score & 0xffffff, verdict.steps_left };
      guint index = first + batch.n_children;

      /* The verdict is a lower bound, so no line within the plan passes through here. */
      if (verdict.steps_left > max_steps_left)
        continue;

      child.origin.is_last_move = sweep->depth > 0 && !verdict.has_finished_any;
      children[index] = child;
      tf_judge_get_position (judge, lane, get_position (sweep, sweep->child_positions, index));
      batch.n_children++;
      batch.worst_score = MAX (batch.worst_score, verdict.score);
      if (child.score < children[batch.best_child].score)
        batch.best_child = index;
    }
  sweep->batches[task] = batch;
  return work;
}

static void
list_root (Sweep *sweep)
{
  memset (sweep->positions, 0, sizeof (guint64) * sweep->regions->n_words);
  for (int region = 0; region < sweep->regions->horizon[1]; region++)
    sweep->positions[region / 64] |= (guint64) 1 << region % 64;
  sweep->children[0].origin = (Origin){ 0 };
  sweep->n_children = 1;
}

static void
list_children (Sweep *sweep)
{
  const Origin *parents = sweep->origins;
  Child *children = sweep->children;
  guint colors = 0;
  guint count = 0;

  /* Other colors, and the last move's, change nothing, so no shortest line has those steps. */
  for (int color = 0; color < sweep->regions->n_colors; color++)
    colors |= (guint) tf_regions_has_color (sweep->regions, color) << color;
  for (guint parent = 0; parent < sweep->n_positions; parent++)
    for (guint left = colors & ~(parents[parent].is_last_move << parents[parent].color); left != 0;
         left &= left - 1)
      children[count++].origin = (Origin){ parent & 0xffffff, (guint) __builtin_ctz (left) & 0xf };
  sweep->n_children = count;
  sweep->depth++;
}

/* Stage 1. */
static gboolean
judge_children (Sweep *sweep)
{
  guint worst_score = 0;

  sweep->n_batches = (int) ((sweep->n_children + TF_N_LANES - 1) / TF_N_LANES);
  if (!share (sweep, sweep->n_batches, judge_batch))
    return FALSE;

  sweep->n_children = 0;
  for (const Batch *batch = sweep->batches; batch < sweep->batches + sweep->n_batches; batch++)
    {
      if (batch->n_children > 0
          && (sweep->n_children == 0
              || sweep->children[batch->best_child].score < sweep->best_child.score))
        sweep->best_child = sweep->children[batch->best_child];
      sweep->n_children += batch->n_children;
      worst_score = MAX (worst_score, batch->worst_score);
    }
  sweep->rank_shift =
      MAX (g_bit_storage (worst_score - sweep->best_child.score), RANK_BITS) - RANK_BITS;
  return TRUE;
}

static void
plan_groups (Sweep *sweep)
{
  TfPositions samples = { sweep->child_positions, sweep->regions->n_words, sweep->spare };
  guint i = 0;

  for (int batch = 0; batch < sweep->n_batches; i -= sweep->batches[batch++].n_children)
    for (; i < sweep->batches[batch].n_children; i += CHILDREN_PER_SAMPLE)
      samples.indexes[samples.count++] = batch * TF_N_LANES + i;
  sweep->n_groups = tf_groups_plan (sweep->forks, count_most_groups (sweep->n_children), samples);
}

/* Notes each child's group in its place in sweep->order. */
static guint64
find_groups (gpointer data, int task, int worker)
{
  Sweep *sweep = data;
  guint first = task * TF_N_LANES;
  guint count = sweep->batches[task].n_children;

  for (guint i = first; i < first + count; i++)
    sweep->order[i] =
        sweep->n_groups > 1
            ? tf_groups_find (sweep->forks, get_position (sweep, sweep->child_positions, i))
            : 0;
  return (guint64) count * WORK_PER_CHILD;
}

/* Stage 2. Lists the children by group, in sweep->spare. */
static gboolean
group_children (Sweep *sweep)
{
  Group *groups = sweep->groups;

  plan_groups (sweep);
  if (!share (sweep, sweep->n_batches, find_groups))
    return FALSE;

  memset (groups, 0, sizeof *groups * sweep->n_groups);
  for (int batch = 0; batch < sweep->n_batches; batch++)
    for (guint i = 0; i < sweep->batches[batch].n_children; i++)
      groups[sweep->order[batch * TF_N_LANES + i]].count++;
  for (guint i = 0, first = 0; i < (guint) sweep->n_groups; i++)
    {
      groups[i].first = first;
      first += groups[i].count;
      groups[i].count = 0;
    }
  for (int batch = 0; batch < sweep->n_batches; batch++)
    for (guint i = 0; i < sweep->batches[batch].n_children; i++)
      {
        Group *group = &groups[sweep->order[batch * TF_N_LANES + i]];

        sweep->spare[group->first + group->count++] = batch * TF_N_LANES + i;
      }
  return TRUE;
}

/* Stage 3. A child is left out if another has touched all that it has. That cannot lose the
 * optimum, since any steps that solve the child solve the other too. */
static guint64
sift_group (gpointer data, int task, int worker)
{
  Sweep *sweep = data;
  Group *group = &sweep->groups[task];
  const guint32 *members = sweep->spare + group->first;
  TfPositions sorted = { sweep->child_positions, sweep->regions->n_words,
                         sweep->order + group->first, group->count };
  guint starts[N_RANKS + 1] = { 0 };
  guint64 work = (guint64) group->count * WORK_PER_CHILD;
  guint worst = 0;

  for (guint i = 0; i < sorted.count; i++)
    {
      guint rank = get_rank (sweep, members[i]);

      starts[rank + 1]++;
      worst = MAX (worst, rank);
    }
  for (guint rank = 0; rank < worst; rank++)
    starts[rank + 1] += starts[rank];
  for (guint i = 0; i < sorted.count; i++)
    sorted.indexes[starts[get_rank (sweep, members[i])]++] = members[i];

  work += tf_sieve_run (sweep->workers[worker].sieve, &sorted, sweep->plan->width);
  group->count = group->n_chosen = sorted.count;
  return work;
}

/* Stage 4. Returns whether there was room for all. */
static gboolean
choose_children (Sweep *sweep)
{
  Group *end = sweep->groups + sweep->n_groups;
  guint room = sweep->plan->width;
  guint count = 0;

  for (const Group *group = sweep->groups; group < end; group++)
    count += group->count;
  if (count <= room)
    return TRUE;

  for (Group *group = sweep->groups; group < end; group++)
    group->n_chosen = 0;
  for (guint rank = 0; room > 0; rank++)
    for (Group *group = sweep->groups; group < end; group++)
      for (; room > 0 && group->n_chosen < group->count
             && get_rank (sweep, sweep->order[group->first + group->n_chosen]) == rank;
           room--)
        group->n_chosen++;
  return FALSE;
}

static guint64
gather_group (gpointer data, int task, int worker)
{
  Sweep *sweep = data;
  Group *group = &sweep->groups[task];
  const guint32 *members = sweep->order + group->first;
  Origin *origins = sweep->origins + sweep->n_positions;
  int least = G_MAXUINT16;

  for (guint i = 0; i < group->n_chosen; i++)
    {
      origins[group->first_chosen + i] = sweep->children[members[i]].origin;
      memcpy (get_position (sweep, sweep->positions, group->first_chosen + i),
              get_position (sweep, sweep->child_positions, members[i]),
              sizeof (guint64) * sweep->regions->n_words);
    }
  for (guint i = group->n_chosen; i < group->count; i++)
    least = MIN (least, (int) sweep->children[members[i]].steps_left);
  group->least_steps_left = least;
  return (guint64) group->count * WORK_PER_CHILD;
}

/* Stage 5. */
static gboolean
gather_children (Sweep *sweep)
{
  guint count = 0;

  for (int i = 0; i < sweep->n_groups; i++)
    {
      sweep->groups[i].first_chosen = count;
      count += sweep->groups[i].n_chosen;
    }
  if (!share (sweep, sweep->n_groups, gather_group))
    return FALSE;

  sweep->origins += sweep->n_positions;
  sweep->layer_sizes[sweep->depth] = sweep->n_positions = count;
  for (int i = 0; i < sweep->n_groups; i++)
    sweep->bound = MIN (sweep->bound, sweep->depth + sweep->groups[i].least_steps_left);
  return TRUE;
}

static void
offer_best_child (const Sweep *sweep, int depth, const Origin *parents)
{
  g_autofree guint8 *steps = g_malloc (depth);
  Origin origin = sweep->best_child.origin;

  for (int step = depth - 1; step >= 0; step--)
    {
      steps[step] = origin.color;
      origin = parents[origin.parent];
      parents -= step > 0 ? sweep->layer_sizes[step - 1] : 0;
    }
  tf_regions_offer_line (sweep->regions, steps, depth, sweep->search);
}

/* Returns how many steps it has proven that every solution needs. */
static int
search_layers (Sweep *sweep)
{
  const Origin *parents = NULL; /* this and the depth are the best child's */
  int depth = 0;

  for (list_root (sweep); judge_children (sweep); list_children (sweep))
    {
      if (sweep->n_children == 0)
        return sweep->bound;

      parents = sweep->origins;
      depth = sweep->depth;

      /* Only a solved position scores 0. */
      if (sweep->best_child.score == 0)
        {
          offer_best_child (sweep, depth, parents);
          return MIN (sweep->bound, depth);
        }

      if (!group_children (sweep) || !share (sweep, sweep->n_groups, sift_group))
        break;
      if (!choose_children (sweep) && sweep->plan->exact)
        return 0;
      if (!gather_children (sweep))
        break;
    }

  /* The budget is spent, but a good start may yet make a better line. */
  offer_best_child (sweep, depth, parents);
  return 0;
}

/* Further workers get only memory that is left over, so that they never change the width. Returns
 * how much is booked, or 0. */
static gsize
book_memory (Sweep *sweep)
{
  int most_workers = MIN (tf_search_count_workers (sweep->search),
                          1 + (int) sweep->plan->width / WIDTH_PER_WORKER);

  for (sweep->n_workers = most_workers; sweep->n_workers > 0; sweep->n_workers--)
    {
      guint64 bytes = lay_out (sweep, NULL);

      if (bytes <= G_MAXSSIZE && tf_search_reserve (sweep->search, (gsize) bytes))
        return (gsize) bytes;
    }
  return 0;
}

gboolean
tf_sweep_run (const TfRegions *regions, const TfSweepPlan *plan, TfSearch *search)
{
  int max_steps = plan->max_moves - regions->n_finishes;
  Sweep sweep = { regions, plan, search, .max_steps = max_steps, .bound = max_steps + 1 };
  g_autofree guint8 *memory = NULL;
  gsize bytes;

  g_assert (max_steps >= 0 && plan->width >= 1 && plan->width <= TF_SWEEP_MAX_WIDTH);

  bytes = book_memory (&sweep);
  memory = g_try_malloc (bytes);
  if (memory != NULL)
    {
      lay_out (&sweep, memory);
      tf_search_raise_bound (search, regions->n_finishes + search_layers (&sweep));
    }
  tf_search_release (search, bytes);
  return memory != NULL;
}
