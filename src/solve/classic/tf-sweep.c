#include "solve/classic/tf-sweep.h"

#include "solve/classic/tf-judge.h"
#include "solve/classic/tf-layer.h"

enum
{
  BUCKET_BITS = 10,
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

typedef struct
{
  const TfRegions *regions;
  const TfSweepPlan *plan;
  TfSearch *search;
  int depth;     /* how many steps led to the children */
  int max_steps; /* children that cannot be solved within this many are cut */
  int bound;     /* no line through a position that was cut or dropped has fewer steps */
  TfJudge *judge;
  TfLayer layer;
  Origin *history; /* of every layer so far, each plan->width long */

  guint n_children;
  Child *children;
  guint64 *child_positions;
  guint32 *order;
  guint best_child;
  guint worst_score;
} Sweep;

static guint64
count_most_children (const TfRegions *regions, const TfSweepPlan *plan)
{
  return (guint64) plan->width * regions->n_finishes;
}

static guint64
measure (const TfRegions *regions, const TfSweepPlan *plan)
{
  guint64 per_child = sizeof (guint64) * regions->n_words + sizeof (Child) + sizeof (guint32);
  guint64 n_layers = plan->max_moves - regions->n_finishes + 1;

  return sizeof (TfLanes) + tf_judge_measure (regions) + tf_layer_measure (regions, plan->width)
         + per_child * count_most_children (regions, plan)
         + sizeof (Origin) * n_layers * plan->width;
}

static void
lay_out (Sweep *sweep, guint8 *memory)
{
  const TfRegions *regions = sweep->regions;
  const TfSweepPlan *plan = sweep->plan;
  gsize n_children = (gsize) count_most_children (regions, plan);

  memory += -(guintptr) memory % sizeof (TfLanes);
  sweep->judge = tf_judge_init (memory, regions, plan->vectors);
  memory += tf_judge_measure (regions);
  tf_layer_init (&sweep->layer, memory, regions, plan->width, plan->vectors);
  memory += tf_layer_measure (regions, plan->width);
  sweep->child_positions = (gpointer) memory;
  sweep->children = (Child *) (sweep->child_positions + n_children * regions->n_words);
  sweep->order = (guint32 *) (sweep->children + n_children);
  sweep->history = (Origin *) (sweep->order + n_children);
}

static guint64 *
get_child_position (const Sweep *sweep, guint child)
{
  return sweep->child_positions + (gsize) child * sweep->regions->n_words;
}

static Origin *
get_origins (const Sweep *sweep, int depth)
{
  return sweep->history + (gsize) depth * sweep->plan->width;
}

static void
judge_batch (Sweep *sweep, const Origin *origins, int n_lanes)
{
  int max_steps_left = sweep->max_steps - sweep->depth;

  tf_search_spend (sweep->search, tf_judge_run (sweep->judge, n_lanes, max_steps_left));
  for (int lane = 0; lane < n_lanes; lane++)
    {
      TfVerdict verdict = tf_judge_get_verdict (sweep->judge, lane);
      Child child = { origins[lane], verdict.score & 0xffffff, verdict.steps_left };
      guint index = sweep->n_children;

      /* The verdict is a lower bound, so no line within the plan passes through here. */
      if (verdict.steps_left > max_steps_left)
        continue;

      child.origin.is_last_move = sweep->depth > 0 && !verdict.has_finished_any;
      sweep->children[sweep->n_children++] = child;
      tf_judge_get_position (sweep->judge, lane, get_child_position (sweep, index));
      sweep->worst_score = MAX (sweep->worst_score, verdict.score);
      if (child.score < sweep->children[sweep->best_child].score)
        sweep->best_child = index;
    }
}

static void
judge_root (Sweep *sweep)
{
  guint64 position[TF_MAX_SET_WORDS] = { 0 };

  for (int region = 0; region < sweep->regions->horizon[1]; region++)
    position[region / 64] |= (guint64) 1 << region % 64;
  tf_judge_load (sweep->judge, 0, position, TF_NO_COLOR);
  judge_batch (sweep, &(Origin){ 0 }, 1);
}

static void
expand_layer (Sweep *sweep)
{
  const Origin *parents = get_origins (sweep, sweep->depth++);
  Origin origins[TF_N_LANES];
  int n_lanes = 0;

  sweep->n_children = sweep->best_child = sweep->worst_score = 0;
  for (guint parent = 0; parent < sweep->layer.n_positions && !sweep->search->spent; parent++)
    for (int color = 0; color < sweep->regions->n_colors; color++)
      {
        /* These steps change nothing, so no shortest line has them. */
        if (!tf_regions_has_color (sweep->regions, color)
            || (parents[parent].is_last_move && color == parents[parent].color))
          continue;

        tf_judge_load (sweep->judge, n_lanes, tf_layer_get (&sweep->layer, parent), color);
        origins[n_lanes++] = (Origin){ parent & 0xffffff, (guint) color & 0xf };
        if (n_lanes == TF_N_LANES)
          {
            judge_batch (sweep, origins, n_lanes);
            n_lanes = 0;
          }
      }
  if (n_lanes > 0)
    judge_batch (sweep, origins, n_lanes);
}

/* By score, coarsely if scores range widely. The order is incomplete if the budget runs out. */
static void
sort_children (Sweep *sweep)
{
  const Child *children = sweep->children;
  guint best = children[sweep->best_child].score;
  guint range = sweep->worst_score - best;
  guint shift = MAX (g_bit_storage (range), BUCKET_BITS) - BUCKET_BITS;
  guint starts[(1 << BUCKET_BITS) + 1] = { 0 };

  for (guint i = 0; i < sweep->n_children && tf_search_spend (sweep->search, WORK_PER_CHILD); i++)
    starts[((children[i].score - best) >> shift) + 1]++;
  for (guint bucket = 0; bucket < range >> shift; bucket++)
    starts[bucket + 1] += starts[bucket];
  for (guint i = 0; i < sweep->n_children && tf_search_spend (sweep->search, WORK_PER_CHILD); i++)
    sweep->order[starts[(children[i].score - best) >> shift]++] = i;
}

/* Makes the next layer of the best children. Returns whether there was room for all that matter.
 *
 * A child is left out if one already kept has touched all that it has. That cannot lose the
 * optimum, since any steps that solve the child solve the other too. */
static gboolean
select_children (Sweep *sweep)
{
  TfLayer *layer = &sweep->layer;
  Origin *origins = get_origins (sweep, sweep->depth);
  gboolean had_room = TRUE;

  sort_children (sweep);
  tf_layer_reset (layer, sweep->child_positions, sweep->n_children);
  for (guint i = 0; i < sweep->n_children && !sweep->search->spent; i++)
    {
      const Child *child = &sweep->children[sweep->order[i]];
      guint64 work = WORK_PER_CHILD;

      if (layer->n_positions == sweep->plan->width)
        {
          sweep->bound = MIN (sweep->bound, sweep->depth + (int) child->steps_left);
          had_room = FALSE;
        }
      else if (tf_layer_admit (layer, get_child_position (sweep, sweep->order[i]), &work))
        origins[layer->n_positions - 1] = child->origin;
      tf_search_spend (sweep->search, work);
    }
  return had_room;
}

static void
offer_best_child (Sweep *sweep)
{
  g_autofree guint8 *steps = g_malloc (sweep->depth);
  Origin origin = sweep->children[sweep->best_child].origin;

  for (int depth = sweep->depth - 1; depth >= 0; depth--)
    {
      steps[depth] = origin.color;
      origin = get_origins (sweep, depth)[origin.parent];
    }
  tf_regions_offer_line (sweep->regions, steps, sweep->depth, sweep->search);
}

/* Returns how many steps it has proven that every solution needs. */
static int
search_layers (Sweep *sweep)
{
  for (judge_root (sweep); sweep->n_children > 0; expand_layer (sweep))
    {
      /* Only a solved position scores 0. */
      if (sweep->children[sweep->best_child].score == 0)
        {
          offer_best_child (sweep);
          return MIN (sweep->bound, sweep->depth);
        }
      if (!select_children (sweep) && sweep->plan->exact)
        return 0;
      if (sweep->search->spent)
        {
          offer_best_child (sweep);
          return 0;
        }
    }
  return sweep->search->spent ? 0 : sweep->bound;
}

gboolean
tf_sweep_run (const TfRegions *regions, const TfSweepPlan *plan, TfSearch *search)
{
  int max_steps = plan->max_moves - regions->n_finishes;
  Sweep sweep = { regions, plan, search, .max_steps = max_steps, .bound = max_steps + 1 };
  guint64 bytes = measure (regions, plan);
  g_autofree guint8 *memory = NULL;

  g_assert (max_steps >= 0 && plan->width >= 1 && plan->width <= TF_SWEEP_MAX_WIDTH);

  if (bytes > G_MAXSSIZE || !tf_search_reserve (search, (gsize) bytes))
    return FALSE;

  memory = g_try_malloc ((gsize) bytes);
  if (memory != NULL)
    {
      lay_out (&sweep, memory);
      tf_search_raise_bound (search, regions->n_finishes + search_layers (&sweep));
    }
  tf_search_release (search, (gsize) bytes);
  return memory != NULL;
}
