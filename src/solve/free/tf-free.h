#pragma once

#include "solve/tf-solve.h"

/* tf_solve_free() on a given path. Both give the same answer for the same work, but the vector path
 * needs TF_CPU_HAS_VECTORS. */
TfSolution *tf_free_solve (const TfBoard *board, const TfBudget *budget, gboolean vectors);
