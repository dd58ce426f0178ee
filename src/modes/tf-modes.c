#include "modes/tf-modes-private.h"

const TfMode *const tf_modes[] = {
  &tf_mode_free, &tf_mode_classic, &tf_mode_flip, &tf_mode_cross, NULL,
};

const TfMode *
tf_modes_find (const char *id)
{
  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    if (g_ascii_strcasecmp ((*mode)->id, id) == 0)
      return *mode;
  return NULL;
}

void
tf_modes_scatter_evenly (TfBoard *board, TfRandom *random)
{
  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    board->tiles[tile] = (guint8) tf_random_below (random, board->n_colors);
}

gboolean
tf_modes_can_flood (const TfBoard *board, TfMove move)
{
  return move.color >= 0 && move.color < board->n_colors && move.color != board->tiles[move.tile];
}

gboolean
tf_modes_can_turn (const TfBoard *board, TfMove move)
{
  return move.color == 0;
}

void
tf_modes_apply_flood (TfBoard *board, TfMove move, TfRipple *ripple)
{
  tf_board_flood (board, move.tile, move.color, ripple);
}
