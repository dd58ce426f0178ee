#include "solve/classic/tf-sweep.h"

#include "solve/classic/tf-batch.h"
#include "solve/classic/tf-level.h"

#include <string.h>

enum
{
  COLOR_BITS = 4,
  COLOR_MASK = (1 << COLOR_BITS) - 1,
  N_BUCKETS = 1024,
};

/* A parent's index in its level, above the color played from it. */
typedef guint32 Origin;

typedef struct
{
  Origin origin;
  TfVerdict verdict;
} Child;

typedef struct
{
  const TfRegions *regions;
  const TfSweepPlan *plan;
  TfSearch *search;
  int max_steps;
  int depth;
  int fewest_dropped;
  TfBatch *batch;
  TfLevel level;
  Origin *history;
  guint n_children;
  Child *children;
  guint64 *child_positions;
  guint32 *order;
} Sweep;

static guint64
count_children (const TfRegions *regions, const TfSweepPlan *plan)
{
  return (guint64) plan->width * regions->n_colors;
}

guint64
tf_sweep_measure (const TfRegions *regions, const TfSweepPlan *plan)
{
  guint64 per_child = sizeof (guint64) * regions->n_words + sizeof (Child) + sizeof (guint32);

  return sizeof (TfLanes) + tf_batch_measure (regions) + tf_level_measure (regions, plan->width)
         + per_child * count_children (regions, plan)
         + sizeof (Origin) * (guint64) plan->width * (plan->max_moves + 1);
}

static void
lay_out (Sweep *sweep, guint8 *memory)
{
  const TfRegions *regions = sweep->regions;
  const TfSweepPlan *plan = sweep->plan;
  gsize n_children = (gsize) count_children (regions, plan);

  memory += -(guintptr) memory % sizeof (TfLanes);
  sweep->batch = tf_batch_init (memory, regions, plan->vectors);
  memory += tf_batch_measure (regions);
  tf_level_init (&sweep->level, memory, regions, plan->width, plan->vectors);
  memory += tf_level_measure (regions, plan->width);
  sweep->child_positions = (gpointer) memory;
  sweep->children = (Child *) (sweep->child_positions + n_children * regions->n_words);
  sweep->order = (guint32 *) (sweep->children + n_children);
  sweep->history = sweep->order + n_children;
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
judge (Sweep *sweep, const Origin *origins, int n_lanes)
{
  int max_steps_left = sweep->max_steps - sweep->depth;

  tf_search_spend (sweep->search, tf_batch_run (sweep->batch, n_lanes, max_steps_left));
  for (int lane = 0; lane < n_lanes; lane++)
    {
      TfVerdict verdict = tf_batch_get_verdict (sweep->batch, lane);

      if (verdict.steps_left > max_steps_left)
        continue;
      tf_batch_get_position (sweep->batch, lane, get_child_position (sweep, sweep->n_children));
      sweep->children[sweep->n_children++] = (Child){ origins[lane], verdict };
    }
}

static void
plant_root (Sweep *sweep)
{
  guint64 position[TF_MAX_TILES / 64] = { 0 };

  for (int region = 0; region < sweep->regions->horizon[1]; region++)
    position[region / 64] |= (guint64) 1 << region % 64;
  tf_batch_load (sweep->batch, 0, position, TF_NO_COLOR);
  judge (sweep, &(Origin){ COLOR_MASK }, 1);
}

static void
expand (Sweep *sweep)
{
  Origin origins[TF_N_LANES];
  int n_lanes = 0;

  sweep->depth++;
  sweep->n_children = 0;
  for (guint parent = 0; parent < sweep->level.n_positions && !sweep->search->spent; parent++)
    for (int color = 0; color < sweep->regions->n_colors; color++)
      {
        tf_batch_load (sweep->batch, n_lanes, tf_level_get (&sweep->level, parent), color);
        origins[n_lanes++] = parent << COLOR_BITS | color;
        if (n_lanes == TF_N_LANES)
          {
            judge (sweep, origins, n_lanes);
            n_lanes = 0;
          }
      }
  if (n_lanes > 0)
    judge (sweep, origins, n_lanes);
}

static guint32
get_key (const Child *child)
{
  return child->verdict.score;
}

static void
sort_children (Sweep *sweep)
{
  guint starts[N_BUCKETS + 1] = { 0 };
  guint32 least = G_MAXUINT32;
  guint32 most = 0;
  int shift = 0;

  for (guint i = 0; i < sweep->n_children; i++)
    {
      least = MIN (least, get_key (&sweep->children[i]));
      most = MAX (most, get_key (&sweep->children[i]));
    }
  while ((most - least) >> shift >= N_BUCKETS)
    shift++;
  for (guint i = 0; i < sweep->n_children; i++)
    starts[((get_key (&sweep->children[i]) - least) >> shift) + 1]++;
  for (int bucket = 0; bucket < N_BUCKETS; bucket++)
    starts[bucket + 1] += starts[bucket];
  for (guint i = 0; i < sweep->n_children; i++)
    sweep->order[starts[(get_key (&sweep->children[i]) - least) >> shift]++] = i;
}

static void
select_children (Sweep *sweep)
{
  TfLevel *level = &sweep->level;
  Origin *origins = get_origins (sweep, sweep->depth);

  sort_children (sweep);
  tf_level_reset (level, sweep->child_positions, sweep->n_children);
  for (guint i = 0; i < sweep->n_children && !sweep->search->spent; i++)
    {
      const Child *child = &sweep->children[sweep->order[i]];
      const guint64 *position = get_child_position (sweep, sweep->order[i]);
      guint64 work = 0;

      if (level->n_positions == sweep->plan->width)
        sweep->fewest_dropped =
            MIN (sweep->fewest_dropped, sweep->depth + child->verdict.steps_left);
      else if (!tf_level_covers (level, position, &work))
        {
          origins[level->n_positions] = child->origin;
          tf_level_add (level, position);
        }
      tf_search_spend (sweep->search, work);
    }
}

static void
offer_line (Sweep *sweep, Origin origin)
{
  g_autofree guint8 *steps = g_malloc (sweep->depth);

  for (int depth = sweep->depth - 1; depth >= 0; depth--)
    {
      steps[depth] = origin & COLOR_MASK;
      origin = get_origins (sweep, depth)[origin >> COLOR_BITS];
    }
  tf_regions_offer_line (sweep->regions, steps, sweep->depth, sweep->search);
}

static int
search_levels (Sweep *sweep)
{
  for (plant_root (sweep); !sweep->search->spent; expand (sweep))
    {
      if (sweep->n_children == 0)
        return MIN (sweep->fewest_dropped, sweep->max_steps + 1);
      for (guint i = 0; i < sweep->n_children; i++)
        if (sweep->children[i].verdict.steps_left == 0)
          {
            offer_line (sweep, sweep->children[i].origin);
            return MIN (sweep->fewest_dropped, sweep->depth);
          }
      select_children (sweep);
    }
  return 0;
}

gboolean
tf_sweep_run (const TfRegions *regions, const TfSweepPlan *plan, TfSearch *search)
{
  Sweep sweep = { regions, plan, search, .max_steps = plan->max_moves - regions->n_finishes,
                  .fewest_dropped = G_MAXINT };
  guint64 bytes = tf_sweep_measure (regions, plan);
  guint8 *memory;

  if (bytes > G_MAXSSIZE || !tf_search_reserve (search, (gsize) bytes))
    return FALSE;

  memory = g_try_malloc ((gsize) bytes);
  if (memory != NULL)
    {
      lay_out (&sweep, memory);
      tf_search_raise_bound (search, regions->n_finishes + search_levels (&sweep));
    }
  tf_search_release (search, (gsize) bytes);
  g_free (memory);
  return sweep.batch != NULL;
}
