#include "store/tf-home.h"
#include "support/tf-oracle.h"

#include <glib/gstdio.h>

#define NOTHING "played 0, solved 0, over par 0 0 0 0 0 0"

static void
assert_same_attempt (TfAttempt *a, TfAttempt *b)
{
  const TfAttemptFacts *facts[2];
  const TfMove *moves[2];
  int n_moves[2];

  g_assert_cmpint (a == NULL, ==, b == NULL);
  if (a == NULL)
    return;

  g_assert_true (tf_puzzle_equal (tf_attempt_get_puzzle (a), tf_attempt_get_puzzle (b)));
  moves[0] = tf_game_get_history (tf_attempt_get_game (a), &n_moves[0]);
  moves[1] = tf_game_get_history (tf_attempt_get_game (b), &n_moves[1]);
  g_assert_cmpmem (moves[0], n_moves[0] * (int) sizeof (TfMove), moves[1],
                   n_moves[1] * (int) sizeof (TfMove));
  g_assert_cmpint (tf_game_count_moves (tf_attempt_get_game (a)), ==,
                   tf_game_count_moves (tf_attempt_get_game (b)));

  facts[0] = tf_attempt_get_facts (a);
  facts[1] = tf_attempt_get_facts (b);
  g_assert_cmphex (facts[0]->id, ==, facts[1]->id);
  g_assert_cmpint (facts[0]->assisted, ==, facts[1]->assisted);
  g_assert_cmpint (facts[0]->limit_base, ==, facts[1]->limit_base);
  g_assert_cmpint (g_date_valid (&facts[0]->day), ==, g_date_valid (&facts[1]->day));
  g_assert_true (!g_date_valid (&facts[0]->day)
                 || g_date_compare (&facts[0]->day, &facts[1]->day) == 0);
}

static void
assert_same_session (TfSession *a, TfSession *b)
{
  g_autoptr (GArray) rows = tf_statistics_list_rows (tf_session_get_statistics (a));
  g_autoptr (GArray) other_rows = tf_statistics_list_rows (tf_session_get_statistics (b));

  for (guint i = 0; i < tf_session_get_slots (a)->len; i++)
    {
      TfSlot *slot = tf_session_get_slots (a)->pdata[i];
      TfSlot *other = tf_session_get_slots (b)->pdata[i];

      assert_same_attempt (tf_slot_get_current (slot), tf_slot_get_current (other));
      assert_same_attempt (tf_slot_get_kept (slot), tf_slot_get_kept (other));
    }

  g_assert_cmpuint (rows->len, ==, other_rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const TfStatisticsRow *row = &g_array_index (rows, TfStatisticsRow, i);
      const TfStatisticsRow *other = &g_array_index (other_rows, TfStatisticsRow, i);

      g_assert_true (row->mode == other->mode && tf_size_equal (row->size, other->size));
      g_assert_cmpmem (&row->unaided, sizeof (TfTally), &other->unaided, sizeof (TfTally));
      g_assert_cmpmem (&row->assisted, sizeof (TfTally), &other->assisted, sizeof (TfTally));
    }

  for (TfStanding standing = TF_STANDING_SOLVED; standing <= TF_STANDING_PERFECT; standing++)
    {
      g_auto (GStrv) boards = tf_progress_list_standing (tf_session_get_progress (a), standing);
      g_auto (GStrv) others = tf_progress_list_standing (tf_session_get_progress (b), standing);

      g_assert_cmpstrv (boards, others);
    }
}

static void
relaunch_and_compare (TfHome *home)
{
  g_autoptr (TfSession) before = g_object_ref (home->session);

  tf_home_launch (home);
  g_assert_cmpint (home->n_messages, ==, 0);
  assert_same_session (before, home->session);
}

static void
act_at_random (TfSession *session, TfRandom *random)
{
  GPtrArray *slots = tf_session_get_slots (session);
  TfSlot *slot = slots->pdata[tf_random_below (random, (int) slots->len)];
  TfAttempt *attempt = tf_slot_get_current (slot);
  int action = attempt != NULL ? tf_random_below (random, 16) : 0;

  if (action <= 1)
    {
      g_autoptr (TfGame) game = NULL;
      GDate day = { 0 };
      TfPuzzle puzzle;

      tf_oracle_deal_any (&puzzle, tf_slot_get_mode (slot), 8, TF_MAX_COLORS, random);
      game = tf_game_new (action == 0 ? &puzzle : tf_attempt_get_puzzle (attempt));
      g_date_set_julian (&day, 740000 + tf_random_below (random, 1000));
      tf_slot_begin (slot, game, tf_slot_get_series (slot) == TF_SERIES_DAILY ? &day : NULL);
    }
  else if (action == 2)
    tf_slot_bring_back (slot);
  else if (action == 3)
    tf_session_reveal (session, tf_attempt_get_puzzle (attempt));
  else if (action == 4)
    tf_play_find_par (attempt);
  else if (action <= 6)
    tf_game_undo (tf_attempt_get_game (attempt));
  else
    tf_play_at_random (tf_attempt_get_game (attempt), random);
}

static void
test_round_trips (TfHome *home, gconstpointer data)
{
  TfRandom random = tf_random_from_text ("round trips");

  tf_home_launch (home);
  for (int round = 0; round < 15; round++)
    {
      for (int i = 0; i < 150; i++)
        act_at_random (home->session, &random);
      relaunch_and_compare (home);
    }
}

/* Play never pauses, so each save has to happen in the midst of it. */
static void
test_saves_during_play (TfHome *home, gconstpointer data)
{
  TfRandom random = tf_random_from_text ("during play");
  g_autofree char *seen = NULL;

  tf_home_launch (home);
  for (int n_saves = 0; n_saves < 4;)
    {
      g_autofree char *text = tf_home_read (home, "free-own.ini");

      if (g_strcmp0 (text, seen) != 0)
        {
          g_free (seen);
          seen = g_steal_pointer (&text);
          n_saves++;
        }
      act_at_random (home->session, &random);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (1000);
    }
  relaunch_and_compare (home);
}

static gboolean
has_timer (void)
{
  GMainContext *context = g_main_context_default ();
  GPollFD fds[8];
  int priority;
  int timeout;
  int n_fds;

  g_assert_true (g_main_context_acquire (context));
  g_main_context_prepare (context, &priority);
  n_fds = g_main_context_query (context, priority, &timeout, fds, G_N_ELEMENTS (fds));
  g_main_context_check (context, priority, fds, n_fds);
  g_main_context_release (context);
  return timeout >= 0;
}

static void
test_idle (TfHome *home, gconstpointer data)
{
  g_autofree char *path = tf_home_get_path (home, "free-own.ini");
  GStatBuf before;
  GStatBuf after;

  tf_home_launch (home);
  g_assert_false (has_timer ());
  tf_home_launch (home);
  g_assert_false (g_file_test (home->directory, G_FILE_TEST_EXISTS));

  tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:2");
  tf_home_launch (home);
  g_assert_false (has_timer ());
  g_assert_no_errno (g_stat (path, &before));

  tf_game_undo (tf_home_get_game (home));
  tf_game_redo (tf_home_get_game (home));
  g_assert_true (has_timer ());
  while (has_timer ())
    g_main_context_iteration (NULL, TRUE);
  tf_store_flush (home->store);
  g_assert_no_errno (g_stat (path, &after));
  g_assert_cmpuint (before.st_ino, ==, after.st_ino);
}

static void
test_counts_once (TfHome *home, gconstpointer data)
{
  tf_home_launch (home);
  tf_play_begin (home->slot, TF_PLAY_BOARD, TF_PLAY_DETOUR);
  tf_play_begin (home->slot, TF_PLAY_OTHER_BOARD, "1,1:2");
  for (int launch = 0; launch < 3; launch++)
    {
      tf_home_launch (home);
      tf_slot_bring_back (home->slot);
      tf_game_undo (tf_home_get_game (home));
      tf_game_redo (tf_home_get_game (home));
      tf_play_find_par (tf_slot_get_current (home->slot));
    }
  tf_play_assert_tally (home->session, FALSE, "played 2, solved 1, over par 0 1 0 0 0 0");
}

/* A crash can leave either file behind the other. */
static void
test_files_out_of_step (TfHome *home, gconstpointer data)
{
  g_autofree char *old_slot = NULL;
  g_autofree char *old_statistics = NULL;

  tf_home_launch (home);
  tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:3");
  tf_store_flush (home->store);
  old_slot = tf_home_read (home, "free-own.ini");
  old_statistics = tf_home_read (home, "statistics.ini");
  tf_play_moves (tf_home_get_game (home), "3,1:3");
  tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:3");
  tf_home_quit (home);

  tf_home_write (home, "statistics.ini", old_statistics);
  tf_home_launch (home);
  tf_play_assert_tally (home->session, FALSE, "played 2, solved 1, over par 0 0 0 0 0 0");
  tf_play_begin (home->slot, TF_PLAY_BOARD, "");
  tf_home_quit (home);

  tf_home_write (home, "free-own.ini", old_slot);
  tf_home_launch (home);
  tf_play_moves (tf_home_get_game (home), "3,1:3");
  tf_play_assert_tally (home->session, FALSE, "played 2, solved 1, over par 0 0 0 0 0 0");
}

static void
check_fresh_start (TfHome *home)
{
  for (int launch = 0; launch < 2; launch++)
    {
      tf_home_launch (home);
      tf_play_find_par (tf_slot_get_current (home->slot));
      tf_slot_bring_back (home->slot);
      tf_play_assert_tally (home->session, FALSE, NOTHING);
    }
  tf_play_moves (tf_home_get_game (home), "3,1:3");
  tf_play_find_par (tf_slot_get_current (home->slot));
  tf_home_launch (home);
  tf_play_assert_tally (home->session, FALSE, "played 1, solved 1, over par 1 0 0 0 0 0");
}

static void
test_reset (TfHome *home, gconstpointer data)
{
  tf_home_launch (home);
  tf_play_begin (home->slot, TF_PLAY_BOARD, TF_PLAY_PAR);
  tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:3");
  tf_statistics_reset (tf_session_get_statistics (home->session));
  check_fresh_start (home);
}

static void
test_lost_statistics (TfHome *home, gconstpointer data)
{
  g_autofree char *path = tf_home_get_path (home, "statistics.ini");

  tf_home_launch (home);
  tf_play_begin (home->slot, TF_PLAY_BOARD, TF_PLAY_PAR);
  tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:3");
  tf_home_quit (home);
  g_assert_no_errno (g_unlink (path));
  check_fresh_start (home);
}

static void
test_hint_is_remembered (TfHome *home, gconstpointer data)
{
  TfPuzzle puzzle = tf_play_read (TF_PLAY_BOARD);

  tf_home_launch (home);
  tf_session_reveal (home->session, &puzzle);
  tf_home_launch (home);
  g_assert_true (tf_attempt_get_facts (tf_play_begin (home->slot, TF_PLAY_BOARD, ""))->assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_home_add_test ("/store/round-trips", test_round_trips);
  tf_home_add_test ("/store/saves-during-play", test_saves_during_play);
  tf_home_add_test ("/store/idle", test_idle);
  tf_home_add_test ("/store/counts-once", test_counts_once);
  tf_home_add_test ("/store/files-out-of-step", test_files_out_of_step);
  tf_home_add_test ("/store/reset", test_reset);
  tf_home_add_test ("/store/lost-statistics", test_lost_statistics);
  tf_home_add_test ("/store/hint-is-remembered", test_hint_is_remembered);
  return g_test_run ();
}
