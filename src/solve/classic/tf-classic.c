#include "solve/classic/tf-lanes.h"
#include "solve/classic/tf-sweep.h"
#include "solve/tf-solve.h"

enum
{
  MAX_WIDTH = 1 << 22,
};

TfSolution *
tf_solve_classic (const TfBoard *board, const TfBudget *budget)
{
  g_autofree TfRegions *regions = g_new (TfRegions, 1);
  TfSweepPlan plan = { .vectors = TF_CPU_HAS_VECTORS };
  TfSearch search;

  tf_search_begin (&search, budget);
  tf_regions_init (regions, board);
  tf_search_raise_bound (&search, regions->n_finishes);
  tf_regions_offer_line (regions, NULL, 0, &search);

  for (plan.width = 16; plan.width <= MAX_WIDTH && !tf_search_is_over (&search); plan.width *= 4)
    {
      plan.max_moves = tf_solution_count_moves (search.best) - 1;
      if (!tf_sweep_run (regions, &plan, &search))
        break;
    }
  return tf_search_end (&search);
}
