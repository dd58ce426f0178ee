#include "solve/tf-solve.h"

TfSolution *
tf_solve_free (const TfBoard *board, const TfBudget *budget)
{
  g_error ("The free solver is not written yet");
}
