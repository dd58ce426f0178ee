#include "solve/tf-solve.h"

TfSolution *
tf_solve_classic (const TfBoard *board, const TfBudget *budget)
{
  g_error ("The classic solver is not written yet");
}
