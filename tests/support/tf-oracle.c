#include "support/tf-oracle.h"

#include <string.h>

static void
visit (GHashTable *seen, GPtrArray *level, const TfBoard *board)
{
  GBytes *tiles = g_bytes_new (board->tiles, tf_board_count_tiles (board));

  if (g_hash_table_contains (seen, tiles))
    {
      g_bytes_unref (tiles);
      return;
    }
  g_hash_table_add (seen, tiles);
  g_ptr_array_add (level, tiles);
}

int
tf_oracle_count_fewest (const TfPuzzle *puzzle)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) level = g_ptr_array_new ();
  TfBoard board = puzzle->board;
  gsize n_tiles = tf_board_count_tiles (&board);

  if (tf_mode_is_won (puzzle->mode, &board))
    return 0;

  visit (seen, level, &board);
  for (int depth = 1; level->len > 0; depth++)
    {
      g_autoptr (GPtrArray) parents = g_steal_pointer (&level);

      level = g_ptr_array_new ();
      for (guint i = 0; i < parents->len; i++)
        {
          const guint8 *parent = g_bytes_get_data (parents->pdata[i], NULL);
          g_autoptr (GArray) moves = NULL;

          memcpy (board.tiles, parent, n_tiles);
          moves = tf_mode_list_moves (puzzle->mode, &board);
          for (guint m = 0; m < moves->len; m++)
            {
              memcpy (board.tiles, parent, n_tiles);
              tf_mode_play (puzzle->mode, &board, g_array_index (moves, TfMove, m));
              if (tf_mode_is_won (puzzle->mode, &board))
                return depth;
              visit (seen, level, &board);
            }
        }
    }
  return -1;
}

void
tf_oracle_replay (const TfPuzzle *puzzle, const TfSolution *solution)
{
  TfBoard board = puzzle->board;

  g_assert_false (solution->unsolvable);
  g_assert_cmpint (solution->lower_bound, >=, 0);
  g_assert_cmpint (solution->lower_bound, <=, tf_solution_count_moves (solution));
  for (int i = 0; i < tf_solution_count_moves (solution); i++)
    {
      TfMove move = tf_solution_get_move (solution, i);

      g_assert_false (tf_mode_is_won (puzzle->mode, &board));
      g_assert_true (tf_mode_can_play (puzzle->mode, &board, move));
      tf_mode_play (puzzle->mode, &board, move);
    }
  g_assert_true (tf_mode_is_won (puzzle->mode, &board));
}

void
tf_oracle_compare (const TfPuzzle *puzzle)
{
  g_autoptr (TfSolution) solution = puzzle->mode->solve (&puzzle->board, &(TfBudget){ 0 });
  int fewest = tf_oracle_count_fewest (puzzle);

  g_assert_cmpint (solution->unsolvable, ==, fewest < 0);
  if (fewest < 0)
    return;

  tf_oracle_replay (puzzle, solution);
  g_assert_cmpint (tf_solution_count_moves (solution), ==, fewest);
  g_assert_true (tf_solution_is_proven (solution));
}

void
tf_oracle_deal_any (TfPuzzle *puzzle, const TfMode *mode, int max_tiles, int max_colors,
                    TfRandom *random)
{
  int longest_side = MIN (max_tiles, TF_MAX_SIDE);
  int most_colors = MIN (max_colors, tf_mode_get_max_colors (mode));
  TfSize size = { 0, 0, TF_MIN_COLORS + tf_random_below (random, most_colors - 1) };

  while (size.width * size.height < mode->min_deal_tiles || size.width * size.height > max_tiles)
    {
      size.width = 1 + tf_random_below (random, longest_side);
      size.height = 1 + tf_random_below (random, longest_side);
    }
  tf_puzzle_deal (puzzle, mode, size, random);
  if (tf_mode_has_start (mode))
    puzzle->board.start = tf_random_below (random, size.width * size.height);
}

void
tf_oracle_deal_shaped (TfPuzzle *puzzle, const TfMode *mode, int max_tiles, int max_colors,
                       TfRandom *random)
{
  TfBoard *board = &puzzle->board;

  do
    {
      int eighths_missing = tf_random_below (random, 4);

      tf_oracle_deal_any (puzzle, mode, max_tiles, max_colors, random);
      board->tiling = (TfTiling) tf_random_below (random, TF_N_TILINGS);
      if (tf_random_below (random, 3) > 0)
        board->goal = tf_random_below (random, board->n_colors);

      for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
        if (tf_random_below (random, 8) < eighths_missing)
          {
            guint8 color = board->tiles[tile];

            board->tiles[tile] = TF_HOLE;
            if (!tf_puzzle_check (puzzle, NULL))
              board->tiles[tile] = color;
          }
    }
  while (!tf_puzzle_check (puzzle, NULL) || tf_mode_is_won (mode, board));
}

void
tf_oracle_assert_same (const TfSolution *a, const TfSolution *b)
{
  g_assert_cmpmem (a->moves->data, (int) (a->moves->len * sizeof (TfMove)), b->moves->data,
                   (int) (b->moves->len * sizeof (TfMove)));
  g_assert_cmpint (a->lower_bound, ==, b->lower_bound);
  g_assert_cmpuint (a->work, ==, b->work);
}
