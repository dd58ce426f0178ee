#include "solve/classic/tf-classic.h"

#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-sweep.h"
#include "solve/tf-solve.h"

/* A sweep with room to spare costs no more than one that just fits. So once the line is within
 * NEAR moves of the bound, it pays to leap to a width that is likely to settle the matter. */
enum
{
  NEAR = 3,
  GROWTH = 4,
  GROWTH_WHEN_NEAR = 32,
  LONG_WIDTH = 100000, /* from which a sweep may take seconds */
};

static int
measure_gap (const TfSearch *search)
{
  return tf_solution_count_moves (search->best) - search->best->lower_bound;
}

/* Narrows the plan to what memory allows. Returns FALSE if that leaves it no wider than the last.
 */
static gboolean
sweep (const TfRegions *regions, TfSweepPlan *plan, guint last_width, TfSearch *search)
{
  for (; plan->width > last_width; plan->width = plan->width * 3 / 4)
    if (tf_sweep_run (regions, plan, search))
      return TRUE;
  return FALSE;
}

/* Rules out one length after another, for as long as the width allows, down to that gap. */
static void
raise_bound (const TfRegions *regions, TfSweepPlan plan, int gap, TfSearch *search)
{
  plan.exact = TRUE;
  plan.max_moves = -1;
  while (search->best->lower_bound > plan.max_moves && measure_gap (search) > gap && !search->spent)
    {
      plan.max_moves = search->best->lower_bound;
      sweep (regions, &plan, 0, search);
    }
}

/* The wider the beam that found the line, the likelier that it is shortest, and the less a leap
 * risks a search of lines that are longer than need be. */
static guint
widen (guint width, int gap)
{
  guint64 growth = gap > NEAR ? GROWTH : MAX (GROWTH_WHEN_NEAR, width);

  return (guint) MIN (width * growth, TF_SWEEP_MAX_WIDTH);
}

static void
sweep_ever_wider (const TfRegions *regions, gboolean vectors, TfSearch *search)
{
  /* At first, the widest layer whose children fit in one batch. */
  TfSweepPlan plan = { .width = TF_N_LANES / MAX (regions->n_finishes - 1, 1), .vectors = vectors };
  guint last_width = 0;

  while (!tf_search_is_over (search))
    {
      guint wanted_width = plan.width;

      plan.max_moves = tf_solution_count_moves (search->best) - 1;
      if (!sweep (regions, &plan, last_width, search))
        return;

      /* Memory allows no wider sweep, so only the bound can still improve. */
      if (plan.width < wanted_width)
        {
          raise_bound (regions, plan, 1, search);
          return;
        }
      if (measure_gap (search) > NEAR)
        raise_bound (regions, plan, 0, search);

      last_width = plan.width;
      plan.width = widen (plan.width, measure_gap (search));

      /* This costs a few percent of the sweep to come, and is something to show for the wait. */
      if (plan.width >= LONG_WIDTH && measure_gap (search) == NEAR)
        raise_bound (regions, plan, NEAR - 1, search);
    }
}

static TfSolution *
solve (const TfBoard *board, const TfBudget *budget, gboolean vectors)
{
  g_autofree TfRegions *regions = g_malloc (tf_regions_measure (board));
  TfSearch search;

  tf_search_begin (&search, budget);
  tf_regions_init (regions, board);
  tf_search_raise_bound (&search, regions->n_finishes);
  tf_regions_offer_line (regions, NULL, 0, &search);
  if (tf_search_reserve (&search, tf_regions_measure (board)))
    sweep_ever_wider (regions, vectors, &search);
  return tf_search_end (&search);
}

TfSolution *
tf_solve_classic (const TfBoard *board, const TfBudget *budget)
{
  return solve (board, budget, TF_CPU_HAS_VECTORS);
}

TfSolution *
tf_solve_classic_portably (const TfBoard *board, const TfBudget *budget)
{
  return solve (board, budget, FALSE);
}
