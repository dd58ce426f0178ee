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
};

static int
measure_gap (const TfSearch *search)
{
  return tf_solution_count_moves (search->best) - search->best->lower_bound;
}

/* Sweeps for a shorter line, narrowing the plan to what memory allows. Returns FALSE if that leaves
 * it no wider than the last. */
static gboolean
shorten_line (const TfRegions *regions, TfSweepPlan *plan, guint last_width, TfSearch *search)
{
  plan->max_moves = tf_solution_count_moves (search->best) - 1;
  for (; plan->width > last_width; plan->width = plan->width * 3 / 4)
    if (tf_sweep_run (regions, plan, search))
      return TRUE;
  return FALSE;
}

/* Rules out one length after another, for as long as the width allows. */
static void
raise_bound (const TfRegions *regions, TfSweepPlan plan, TfSearch *search)
{
  plan.exact = TRUE;
  do
    {
      plan.max_moves = search->best->lower_bound;
      tf_sweep_run (regions, &plan, search);
    }
  while (search->best->lower_bound > plan.max_moves && !tf_search_is_over (search));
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

      if (!shorten_line (regions, &plan, last_width, search))
        return;
      if (measure_gap (search) > NEAR && !search->spent)
        raise_bound (regions, plan, search);
      if (plan.width < wanted_width)
        return;

      last_width = plan.width;
      plan.width *= measure_gap (search) > NEAR ? GROWTH : GROWTH_WHEN_NEAR;
      plan.width = MIN (plan.width, TF_SWEEP_MAX_WIDTH);
    }
}

static TfSolution *
solve (const TfBoard *board, const TfBudget *budget, gboolean vectors)
{
  g_autofree TfRegions *regions = g_new (TfRegions, 1);
  TfSearch search;

  tf_search_begin (&search, budget);
  tf_regions_init (regions, board);
  tf_search_raise_bound (&search, regions->n_finishes);
  tf_regions_offer_line (regions, NULL, 0, &search);
  if (tf_search_reserve (&search, sizeof *regions))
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
