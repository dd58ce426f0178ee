#include "solve/cross/tf-cross-system.h"

/* Presses in the top row, and the tiles of the bottom row that chasing them leaves wrong. */
typedef struct
{
  guint64 top;
  guint64 bottom;
} Equation;

/* Once the top row is pressed, a wrong tile can be mended only by the tile below it, so all the
 * other presses follow. Returns what is left wrong in the bottom row. */
static guint64
chase (const TfBoard *board, const TfCrossSet *wrong, guint64 top, TfCrossSet *presses)
{
  guint64 columns = G_MAXUINT64 >> (64 - board->width);
  guint64 above = 0;
  guint64 here = top;

  for (int row = 0; row < board->height; row++)
    {
      guint64 below = (wrong->rows[row] ^ above ^ here ^ here << 1 ^ here >> 1) & columns;

      presses->rows[row] = above = here;
      here = below;
    }
  return here;
}

/* Clears all of the bottom row that the pivots can. Pivot i has i as its lowest bit, or is zero. */
static Equation
reduce (const Equation pivots[TF_MAX_SIDE], Equation equation)
{
  for (int column = 0; column < TF_MAX_SIDE; column++)
    if (equation.bottom >> column & 1)
      {
        equation.top ^= pivots[column].top;
        equation.bottom ^= pivots[column].bottom;
      }
  return equation;
}

TfCrossSystem *
tf_cross_system_new (const TfBoard *board)
{
  static const TfCrossSet none;
  g_autofree TfCrossSystem *system = g_new0 (TfCrossSystem, 1);
  Equation pivots[TF_MAX_SIDE] = { 0 };
  TfCrossSet scratch;

  for (int column = 0; column < board->width; column++)
    {
      guint64 top = G_GUINT64_CONSTANT (1) << column;
      Equation equation = reduce (pivots, (Equation){ top, chase (board, &none, top, &scratch) });

      if (equation.bottom != 0)
        pivots[__builtin_ctzll (equation.bottom)] = equation;
      else
        chase (board, &none, equation.top, &system->quiet[system->n_quiet++]);
    }

  for (int picture = 0; picture < 2; picture++)
    {
      TfCrossSet wrong = none;
      Equation equation;

      for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
        wrong.rows[tile / board->width] |= (guint64) (board->tiles[tile] != picture)
                                           << (tile % board->width);

      /* Some presses always turn the whole board (Sutner, 1989), so the pictures fail together. */
      equation = reduce (pivots, (Equation){ 0, chase (board, &wrong, 0, &scratch) });
      if (equation.bottom != 0)
        return NULL;
      chase (board, &wrong, equation.top, &system->presses[picture]);
    }
  return g_steal_pointer (&system);
}

TfCrossSet
tf_cross_system_blend (const TfCrossSystem *system, int picture, guint64 blend)
{
  TfCrossSet presses = system->presses[picture];

  for (int i = 0; i < system->n_quiet; i++)
    if (blend >> i & 1)
      for (int row = 0; row < TF_MAX_SIDE; row++)
        presses.rows[row] ^= system->quiet[i].rows[row];
  return presses;
}
