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
  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_signal), &n_signals);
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

static void
test_bring_back (void)
{
  g_autoptr (TfSlot) slot = tf_slot_new (tf_modes_find ("free"), TF_SERIES_OWN);
  TfAttempt *first = tf_play_begin (slot, TF_PLAY_BOARD, "1,1:2");
  TfAttempt *second;
  int n_dropped = 0;

  g_signal_connect_swapped (slot, "dropped", G_CALLBACK (count_signal), &n_dropped);

  /* A game with no moves never displaces the one kept, and undo never falls into it. */
  tf_play_begin (slot, TF_PLAY_OTHER_BOARD, "");
  second = tf_play_begin (slot, TF_PLAY_OTHER_BOARD, "");
  g_assert_false (tf_game_undo (tf_attempt_get_game (second)));
  g_assert_true (tf_slot_get_kept (slot) == first);
  g_assert_cmpint (n_dropped, ==, 1);

  /* Moves that can be redone are worth keeping. */
  tf_play_moves (tf_attempt_get_game (second), "1,1:2");
  tf_game_undo (tf_attempt_get_game (second));
  tf_slot_bring_back (slot);
  g_assert_true (tf_slot_get_current (slot) == first);
  g_assert_true (tf_slot_get_kept (slot) == second);
  g_assert_cmpint (n_dropped, ==, 1);

  tf_play_begin (slot, TF_PLAY_BOARD, "");
  tf_slot_bring_back (slot);
  tf_slot_bring_back (slot);
  g_assert_true (tf_slot_get_current (slot) == first);
  g_assert_null (tf_slot_get_kept (slot));
  g_assert_cmpint (n_dropped, ==, 3);
}

static void
test_par (void)
{
  g_autoptr (TfSlot) slot = tf_slot_new (tf_modes_find ("free"), TF_SERIES_OWN);
  TfAttempt *attempt = tf_play_begin (slot, TF_PLAY_BOARD, TF_PLAY_PAR);

  g_assert_cmpint (tf_attempt_get_par (attempt).kind, ==, TF_PAR_PENDING);
  g_assert_false (tf_attempt_is_perfect (attempt));
  tf_play_find_par (attempt);
  g_assert_true (tf_attempt_is_perfect (attempt));
  g_assert_false (tf_attempt_beats_solver (attempt));

  attempt = tf_play_begin (slot, TF_PLAY_BOARD, TF_PLAY_DETOUR);
  g_assert_cmpint (tf_attempt_get_par (attempt).kind, ==, TF_PAR_PROVEN);
  g_assert_cmpint (tf_attempt_get_par (attempt).moves, ==, 2);
  g_assert_false (tf_attempt_is_perfect (attempt));
}

static void
test_unsolvable (void)
{
  g_autoptr (TfSlot) slot = tf_slot_new (tf_modes_find ("cross"), TF_SERIES_OWN);
  TfAttempt *attempt = tf_play_begin (slot, "cross:2x1c2:12", "");

  tf_play_find_par (attempt);
  g_assert_cmpint (tf_attempt_get_par (attempt).kind, ==, TF_PAR_UNSOLVABLE);
  g_assert_cmpint (tf_attempt_get_facts (attempt)->limit_base, ==, 0);
}

static TfSolution *
take_detour (const TfBoard *board, const TfBudget *budget)
{
  g_autoptr (TfGame) game = start (TF_PLAY_BOARD, TF_PLAY_DETOUR);
  TfSolution *solution = tf_solution_new ();
  int n_moves = 0;
  const TfMove *moves = tf_game_get_history (game, &n_moves);

  g_array_append_vals (solution->moves, moves, n_moves);
  solution->lower_bound = 1;
  return solution;
}

static void
test_limit_outlasts_a_better_line (void)
{
  TfPuzzle puzzle = tf_play_read (TF_PLAY_BOARD);
  TfMode mode = *puzzle.mode;
  g_autoptr (TfSlot) slot = tf_slot_new (&mode, TF_SERIES_OWN);
  g_autoptr (TfGame) game = NULL;
  g_autoptr (TfGame) restarted = NULL;
  TfAttempt *attempt;

  mode.solve = take_detour;
  puzzle.mode = &mode;
  game = tf_game_new (&puzzle);
  tf_slot_begin (slot, game, NULL);
  attempt = tf_slot_get_current (slot);
  g_assert_cmpint (tf_attempt_get_facts (attempt)->limit_base, ==, 0);
  tf_play_find_par (attempt);
  g_assert_cmpint (tf_attempt_get_facts (attempt)->limit_base, ==, 3);

  tf_play_moves (game, TF_PLAY_PAR);
  g_assert_true (tf_attempt_beats_solver (attempt));
  g_assert_false (tf_attempt_is_perfect (attempt));

  restarted = tf_game_new (&puzzle);
  tf_slot_begin (slot, restarted, NULL);
  attempt = tf_slot_get_current (slot);
  g_assert_cmpint (tf_attempt_get_par (attempt).kind, ==, TF_PAR_BEST_KNOWN);
  g_assert_cmpint (tf_attempt_get_par (attempt).moves, ==, 2);
  g_assert_cmpint (tf_attempt_get_facts (attempt)->limit_base, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/history", test_history);
  g_test_add_func ("/game/own-color-costs-nothing", test_own_color_costs_nothing);
  g_test_add_func ("/game/play-after-win", test_play_after_win);
  g_test_add_func ("/game/given-history", test_given_history);
  g_test_add_func ("/slot/bring-back", test_bring_back);
  g_test_add_func ("/attempt/par", test_par);
  g_test_add_func ("/attempt/unsolvable", test_unsolvable);
  g_test_add_func ("/attempt/limit-outlasts-a-better-line", test_limit_outlasts_a_better_line);
  return g_test_run ();
}
