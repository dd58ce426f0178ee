#pragma once

#include "modes/tf-modes.h"

/* The fewest moves by plain breadth-first search, or -1 if there is no solution. Small boards only.
 */
int tf_oracle_count_fewest (const TfPuzzle *puzzle);

/* Asserts that each move is legal, that the last one solves the board, and that the bound is sane.
 */
void tf_oracle_replay (const TfPuzzle *puzzle, const TfSolution *solution);

/* Asserts that the mode's solver proves what breadth-first search finds. */
void tf_oracle_compare (const TfPuzzle *puzzle);

/* Asserts that two searches gave the same line and bound, for the same work. */
void tf_oracle_assert_same (const TfSolution *a, const TfSolution *b);

/* Deals a board of at most max_tiles, of any shape, from any start tile. */
void tf_oracle_deal_any (TfPuzzle *puzzle, const TfMode *mode, int max_tiles, int max_colors,
                         TfRandom *random);

/* The same on any tiling, often with a goal, and with holes and islands as far as the mode takes
 * them. Holes count toward max_tiles. It is not solved, but may have no solution. */
void tf_oracle_deal_shaped (TfPuzzle *puzzle, const TfMode *mode, int max_tiles, int max_colors,
                            TfRandom *random);
