#include "core/tf-mode.h"

gboolean
tf_mode_can_play (const TfMode *mode, const TfBoard *board, TfMove move)
{
  if (move.tile < 0 || move.tile >= tf_board_count_tiles (board))
    return FALSE;
  if (mode->input == TF_INPUT_TILE)
    return move.color == 0;
  if (tf_mode_has_start (mode) && move.tile != board->start)
    return FALSE;
  return move.color >= 0 && move.color < board->n_colors && move.color != board->tiles[move.tile];
}

void
tf_mode_play (const TfMode *mode, TfBoard *board, TfMove move)
{
  TfRipple ripple;

  mode->apply (board, move, &ripple);
}

GArray *
tf_mode_list_moves (const TfMode *mode, const TfBoard *board)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (TfMove));
  guint8 listed[TF_MAX_TILES] = { 0 };

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    {
      if (listed[tile])
        continue;

      for (TfMove move = { tile, 0 }; move.color < board->n_colors; move.color++)
        if (tf_mode_can_play (mode, board, move))
          g_array_append_val (moves, move);

      if (mode->input == TF_INPUT_TILE_THEN_COLOR)
        {
          TfRipple region;

          tf_board_find_region (board, tile, &region);
          for (int i = 0; i < region.n_tiles; i++)
            listed[region.tiles[i]] = TRUE;
        }
    }
  return moves;
}

void
tf_puzzle_deal (TfPuzzle *puzzle, const TfMode *mode, TfSize size, TfRandom *random)
{
  g_assert (size.n_colors <= tf_mode_get_max_colors (mode));
  g_assert (size.width * size.height >= mode->min_deal_tiles);

  puzzle->mode = mode;
  do
    {
      tf_board_init (&puzzle->board, size);
      mode->scatter (&puzzle->board, random);
    }
  while (tf_board_is_solved (&puzzle->board));
}

gboolean
tf_puzzle_equal (const TfPuzzle *a, const TfPuzzle *b)
{
  return a->mode == b->mode && tf_board_equal (&a->board, &b->board);
}
