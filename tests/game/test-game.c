#include "game/tf-play.h"
#include "support/tf-oracle.h"

static TfGame *
start (const char *code, const char *moves)
{
  TfPuzzle puzzle = tf_play_read (code);
  TfGame *game = tf_game_new (&puzzle);

  tf_play_moves (game, moves);
  return game;
}

static void
count_signal (int *count)
{
  ++*count;
}

static void
check_ripple (TfGame *game, const TfBoard *before)
{
  const TfRipple *ripple = tf_game_get_ripple (game);
  const TfBoard *after = tf_game_get_board (game);
  int n_changed = 0;

  for (int tile = 0; tile < tf_board_count_tiles (after); tile++)
    n_changed += before->tiles[tile] != after->tiles[tile];
  g_assert_cmpint (ripple->n_tiles, ==, n_changed);
  for (int i = 0; i < ripple->n_tiles; i++)
    g_assert_cmpint (before->tiles[ripple->tiles[i]], !=, after->tiles[ripple->tiles[i]]);
}

/* The model is a stack of whole boards. */
static void
walk_history (const TfPuzzle *puzzle, TfRandom *random)
{
  enum
  {
    N_STEPS = 60
  };
  g_autoptr (TfGame) game = tf_game_new (puzzle);
  g_autofree TfBoard *boards = g_new (TfBoard, N_STEPS + 1);
  int cursor = 0;
  int top = 0;
  int n_signals = 0;

  boards[0] = puzzle->board;
  g_signal_connect_swapped (game, "stepped", G_CALLBACK (count_signal), &n_signals);
  for (int step = 0; step < N_STEPS; step++)
    {
      int action = tf_random_below (random, 4);
      int before = cursor;
      int first_solved = 0;

      n_signals = 0;
      if (action == 0)
        cursor -= tf_game_undo (game);
      else if (action == 1)
        cursor += tf_game_redo (game);
      else if (tf_play_at_random (game, random))
        boards[top = ++cursor] = *tf_game_get_board (game);

      while (first_solved <= cursor && !tf_board_is_solved (&boards[first_solved]))
        first_solved++;
      g_assert_true (tf_board_equal (tf_game_get_board (game), &boards[cursor]));
      g_assert_cmpint (tf_game_is_solved (game), ==, first_solved <= cursor);
      g_assert_cmpint (tf_game_count_moves (game), ==, MIN (cursor, first_solved));
      g_assert_cmpint (tf_game_can_undo (game), ==, cursor > 0);
      g_assert_cmpint (tf_game_can_redo (game), ==, cursor < top);
      g_assert_cmpint (n_signals, ==, cursor != before);
      if (cursor != before)
        check_ripple (game, &boards[before]);
    }
}

static void
test_history (void)
{
  TfRandom random = tf_random_from_text ("history");

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    for (int round = 0; round < 60; round++)
      {
        TfPuzzle puzzle;

        tf_oracle_deal_any (&puzzle, *mode, 3 + round % 12, 4, &random);
        walk_history (&puzzle, &random);
      }
}

static void
test_own_color_costs_nothing (void)
{
  g_autoptr (TfGame) game = start (TF_PLAY_BOARD, "1,1:2");

  tf_game_undo (game);
  g_assert_false (tf_game_play (game, (TfMove){ 0, 0 }));
  g_assert_cmpint (tf_game_count_moves (game), ==, 0);
  g_assert_true (tf_game_can_redo (game));
}

static void
test_play_after_win (void)
{
  g_autoptr (TfGame) flood = start (TF_PLAY_BOARD, TF_PLAY_PAR " 1,1:1 1,1:2");
  g_autoptr (TfGame) flip = start ("flip:2x1c2:12", "1,1");
  int n_moves = 0;

  tf_game_get_history (flood, &n_moves);
  g_assert_cmpint (n_moves, ==, 2);
  g_assert_cmpint (tf_game_count_moves (flood), ==, 2);
  g_assert_cmpint (tf_game_get_board (flood)->tiles[5], ==, 1);

  g_assert_true (tf_game_is_solved (flip));
  g_assert_false (tf_game_play (flip, (TfMove){ 0, 0 }));
}

static void
test_given_history (void)
{
  static const TfMove moves[] = { { 0, 2 }, { 2, 2 }, { 0, 0 } };
  TfPuzzle puzzle = tf_play_read (TF_PLAY_BOARD);
  g_autoptr (TfGame) game = tf_game_new_with_history (&puzzle, moves, 2, 1);

  g_assert_false (tf_game_is_solved (game));
  g_assert_true (tf_game_redo (game));
  g_assert_true (tf_game_is_solved (game));

  g_assert_null (tf_game_new_with_history (&puzzle, moves, 3, 0));
  g_assert_null (tf_game_new_with_history (&puzzle, moves + 2, 1, 0));
  g_assert_null (tf_game_new_with_history (&puzzle, moves, 2, 3));
  g_assert_null (tf_game_new_with_history (&puzzle, moves, 2, -1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/history", test_history);
  g_test_add_func ("/game/own-color-costs-nothing", test_own_color_costs_nothing);
  g_test_add_func ("/game/play-after-win", test_play_after_win);
  g_test_add_func ("/game/given-history", test_given_history);
  return g_test_run ();
}
