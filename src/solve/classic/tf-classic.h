#pragma once

#include "core/tf-board.h"
#include "core/tf-solution.h"

/* As tf_solve_classic (), with the same answer and work, but never by the vector path. */
TfSolution *tf_solve_classic_portably (const TfBoard *board, const TfBudget *budget);
