#include "solve/tf-solve.h"

TfSolution *
tf_solve_cross (const TfBoard *board, const TfBudget *budget)
{
  g_error ("The cross solver is not written yet");
}
