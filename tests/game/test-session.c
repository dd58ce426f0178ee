#include "formats/tf-code.h"
#include "game/packs/tf-levels.h"
#include "game/tf-play.h"
#include "modes/tf-modes.h"

#define NOTHING "played 0, solved 0, over par 0 0 0 0 0 0"

static gboolean
is_assisted (TfAttempt *attempt)
{
  return tf_attempt_get_facts (attempt)->assisted;
}

static void
test_assisted (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfSlot *slot = tf_play_get_slot (session);
  TfAttempt *kept = tf_play_begin (slot, TF_PLAY_BOARD, "1,1:2");
  TfAttempt *attempt = tf_play_begin (slot, TF_PLAY_BOARD, "1,1:3");

  tf_game_undo (tf_attempt_get_game (attempt));
  g_assert_false (is_assisted (attempt));
  tf_play_assert_tally (session, FALSE, "played 2, solved 0, over par 0 0 0 0 0 0");

  tf_session_reveal (session, tf_attempt_get_puzzle (attempt));
  g_assert_true (is_assisted (attempt));
  g_assert_true (is_assisted (kept));

  attempt = tf_play_begin (slot, TF_PLAY_BOARD, TF_PLAY_PAR);
  tf_play_find_par (attempt);
  g_assert_false (tf_attempt_is_perfect (attempt));
  tf_play_assert_tally (session, FALSE, NOTHING);
  tf_play_assert_tally (session, TRUE, "played 3, solved 1, over par 1 0 0 0 0 0");

  g_assert_false (is_assisted (tf_play_begin (slot, TF_PLAY_OTHER_BOARD, "")));
  g_assert_true (is_assisted (tf_play_begin (slot, TF_PLAY_BOARD, "")));
}

static void
test_result_stands_after_review (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfSlot *slot = tf_play_get_slot (session);
  TfAttempt *attempt = tf_play_begin (slot, TF_PLAY_BOARD, TF_PLAY_PAR);

  tf_play_find_par (attempt);
  tf_session_reveal (session, tf_attempt_get_puzzle (attempt));
  g_assert_true (tf_attempt_is_perfect (attempt));
  g_assert_true (is_assisted (tf_play_begin (slot, TF_PLAY_BOARD, "")));
  g_assert_true (tf_attempt_is_perfect (attempt));

  tf_slot_bring_back (slot);
  tf_game_undo (tf_attempt_get_game (attempt));
  tf_game_redo (tf_attempt_get_game (attempt));
  tf_play_assert_tally (session, FALSE, "played 1, solved 1, over par 1 0 0 0 0 0");
  tf_play_assert_tally (session, TRUE, NOTHING);
}

static void
test_counts_once (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfSlot *slot = tf_play_get_slot (session);
  TfAttempt *attempt = tf_play_begin (slot, TF_PLAY_BOARD, "");
  TfGame *game = tf_attempt_get_game (attempt);

  tf_play_assert_tally (session, FALSE, NOTHING);
  tf_play_moves (game, TF_PLAY_DETOUR " 1,1:2");
  tf_play_assert_tally (session, FALSE, "played 1, solved 1, over par 0 0 0 0 0 0");

  while (tf_game_undo (game))
    continue;
  tf_play_moves (game, TF_PLAY_PAR);
  tf_play_begin (slot, "free:2x1c2:11", "1,1:2");
  tf_slot_bring_back (slot);
  tf_play_find_par (attempt);
  tf_play_assert_tally (session, FALSE, "played 1, solved 1, over par 0 1 0 0 0 0");
}

static void
test_many_games (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfSlot *slot = tf_play_get_slot (session);
  TfSlot *idle = tf_session_get_slot (session, tf_modes_find ("flip"), TF_SERIES_OWN);
  TfAttempt *waiting = tf_play_begin (idle, "flip:3x1c2:122", "2,1 2,1 2,1 2,1 2,1 2,1");

  for (int i = 0; i < 200; i++)
    tf_play_begin (slot, TF_PLAY_BOARD, "1,1:2");
  tf_play_moves (tf_attempt_get_game (waiting), "1,1");
  tf_play_find_par (waiting);
  tf_play_assert_tally (session, FALSE, "played 201, solved 1, over par 0 0 0 0 0 1");
  g_assert_cmpuint (tf_statistics_get_shares (tf_session_get_statistics (session))->len, <, 50);
}

static void
test_reset (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfSlot *slot = tf_play_get_slot (session);
  TfAttempt *solved = tf_play_begin (slot, TF_PLAY_BOARD, TF_PLAY_PAR);
  TfAttempt *unfinished = tf_play_begin (slot, TF_PLAY_BOARD, "1,1:3");

  tf_statistics_reset (tf_session_get_statistics (session));
  tf_play_find_par (solved);
  tf_slot_bring_back (slot);
  tf_game_undo (tf_attempt_get_game (solved));
  tf_game_redo (tf_attempt_get_game (solved));
  tf_slot_bring_back (slot);
  tf_play_assert_tally (session, FALSE, NOTHING);

  tf_play_moves (tf_attempt_get_game (unfinished), "3,1:3");
  tf_play_assert_tally (session, FALSE, "played 1, solved 1, over par 1 0 0 0 0 0");
}

static void
test_row_order (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (GArray) rows = NULL;
  const TfStatisticsRow *row;

  tf_play_begin (tf_session_get_slot (session, tf_modes_find ("flip"), TF_SERIES_OWN),
                 "flip:2x1c2:12", "1,1");
  tf_play_begin (tf_play_get_slot (session), TF_PLAY_BOARD, "1,1:2");
  tf_play_begin (tf_play_get_slot (session), "free:4x1c3:1231", "1,1:2");
  tf_play_begin (tf_play_get_slot (session), "free:4x1c2:1212", "1,1:2");

  rows = tf_statistics_list_rows (tf_session_get_statistics (session));
  row = (const TfStatisticsRow *) rows->data;
  g_assert_cmpuint (rows->len, ==, 4);
  g_assert_true (tf_size_equal (row[0].size, (TfSize){ 4, 1, 2 }));
  g_assert_true (tf_size_equal (row[1].size, (TfSize){ 4, 1, 3 }));
  g_assert_true (tf_size_equal (row[2].size, (TfSize){ 3, 2, 3 }));
  g_assert_cmpstr (row[3].mode->id, ==, "flip");
}

static void
test_daily_standing (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfProgress *progress = tf_session_get_progress (session);
  TfPuzzle puzzle = tf_play_read (TF_PLAY_BOARD);
  TfSlot *daily = tf_session_get_slot (session, puzzle.mode, TF_SERIES_DAILY);
  TfAttempt *own = tf_play_begin (tf_play_get_slot (session), TF_PLAY_BOARD, TF_PLAY_PAR);

  g_assert_cmpint (tf_progress_get_standing (progress, &puzzle), ==, TF_STANDING_UNSOLVED);
  tf_play_find_par (tf_play_begin_daily (daily, TF_PLAY_BOARD, TF_PLAY_DETOUR));
  g_assert_cmpint (tf_progress_get_standing (progress, &puzzle), ==, TF_STANDING_SOLVED);
  tf_play_begin (daily, TF_PLAY_BOARD, TF_PLAY_PAR);
  g_assert_cmpint (tf_progress_get_standing (progress, &puzzle), ==, TF_STANDING_PERFECT);
  tf_play_begin (daily, TF_PLAY_BOARD, TF_PLAY_DETOUR);
  tf_play_begin (daily, TF_PLAY_BOARD, TF_PLAY_DETOUR);
  g_assert_cmpint (tf_progress_get_standing (progress, &puzzle), ==, TF_STANDING_PERFECT);
  g_assert_true (tf_slot_get_current (tf_play_get_slot (session)) == own);
}

static void
test_level_standing (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  const TfPuzzle *level = &tf_levels_get (tf_modes[0], 0)->puzzle;
  g_autofree char *code = tf_code_write (level);
  TfAttempt *attempt = tf_play_begin (tf_play_get_slot (session), code, "");
  const TfSolution *line;

  tf_play_find_par (attempt);
  line = tf_analysis_get_solution (tf_attempt_get_analysis (attempt));
  for (int i = 0; i < tf_solution_count_moves (line); i++)
    tf_game_play (tf_attempt_get_game (attempt), tf_solution_get_move (line, i));
  g_assert_cmpint (tf_progress_get_standing (tf_session_get_progress (session), level), ==,
                   TF_STANDING_PERFECT);
}

static void
test_last_hundred_revealed (void)
{
  g_autoptr (TfProgress) progress = tf_progress_new ();
  g_autofree TfPuzzle *puzzles = g_new (TfPuzzle, 101);
  TfRandom random = tf_random_from_text ("revealed");

  for (int i = 0; i < 101; i++)
    {
      tf_puzzle_deal (&puzzles[i], tf_modes[0], tf_modes[0]->default_size, &random);
      tf_progress_reveal (progress, &puzzles[i]);
      if (i == 50)
        tf_progress_reveal (progress, &puzzles[0]);
    }
  for (int i = 0; i < 101; i++)
    g_assert_cmpint (tf_progress_is_revealed (progress, &puzzles[i]), ==, i != 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/assisted", test_assisted);
  g_test_add_func ("/session/result-stands-after-review", test_result_stands_after_review);
  g_test_add_func ("/statistics/counts-once", test_counts_once);
  g_test_add_func ("/statistics/many-games", test_many_games);
  g_test_add_func ("/statistics/reset", test_reset);
  g_test_add_func ("/statistics/row-order", test_row_order);
  g_test_add_func ("/progress/daily-standing", test_daily_standing);
  g_test_add_func ("/progress/level-standing", test_level_standing);
  g_test_add_func ("/progress/last-hundred-revealed", test_last_hundred_revealed);
  return g_test_run ();
}
