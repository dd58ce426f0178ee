#pragma once

#include "core/tf-board.h"

/* A set of tiles, with one bit for each column. */
typedef struct
{
  guint64 rows[TF_MAX_SIDE];
} TfCrossSet;

/* Every way to solve a Cross Flip board: the presses for one picture, toggled by any blend of the
 * quiet patterns. Each quiet pattern holds a tile that no other set here does. */
typedef struct
{
  TfCrossSet presses[2]; /* by the picture that they end on */
  int n_quiet;
  TfCrossSet quiet[TF_MAX_SIDE];
} TfCrossSystem;

/* Returns NULL if the board has no solution. Free the result with g_free (). */
TfCrossSystem *tf_cross_system_new (const TfBoard *board);

/* Bit i of blend chooses quiet pattern i. */
TfCrossSet tf_cross_system_blend (const TfCrossSystem *system, int picture, guint64 blend);
