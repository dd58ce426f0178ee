#pragma once

#include "core/tf-board.h"
#include "core/tf-solution.h"

TfSolution *tf_solve_free (const TfBoard *board, const TfBudget *budget);
TfSolution *tf_solve_classic (const TfBoard *board, const TfBudget *budget);
TfSolution *tf_solve_cross (const TfBoard *board, const TfBudget *budget);
