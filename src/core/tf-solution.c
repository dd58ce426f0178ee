#include "core/tf-solution.h"

TfSolution *
tf_solution_new (void)
{
  TfSolution *solution = g_new0 (TfSolution, 1);

  solution->moves = g_array_new (FALSE, FALSE, sizeof (TfMove));
  return solution;
}

TfSolution *
tf_solution_copy (const TfSolution *solution)
{
  TfSolution *copy = g_memdup2 (solution, sizeof *solution);

  copy->moves = g_array_copy (solution->moves);
  return copy;
}

void
tf_solution_free (TfSolution *solution)
{
  g_array_unref (solution->moves);
  g_free (solution);
}
