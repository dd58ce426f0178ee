/* The failures are of kinds that stop root too. */

#include "store/tf-home.h"

#include <glib/gstdio.h>
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const names[] = { "free-own.ini", "statistics.ini", "progress.ini" };

static void
assert_told_once (TfHome *home, const char *words)
{
  g_assert_cmpint (home->n_messages, ==, 1);
  g_assert_nonnull (strstr (home->message, words));
}

static void
change_every_file (TfHome *home)
{
  TfAttempt *attempt = tf_play_begin (home->slot, TF_PLAY_BOARD, "1,1:2");

  tf_session_reveal (home->session, tf_attempt_get_puzzle (attempt));
  tf_store_flush (home->store);
}

static void
assert_all_is_well (TfHome *home, int n_moves)
{
  tf_home_launch (home);
  g_assert_cmpint (home->n_messages, ==, 0);
  g_assert_cmpint (tf_game_count_moves (tf_home_get_game (home)), ==, n_moves);
}

static void
test_damage (TfHome *home, gconstpointer data)
{
  static const char *const wrecks[] = { "[Tileflood]\nversion=1\n\n[Curr", "", "\xff\xfe" };

  for (gsize round = 0; round < G_N_ELEMENTS (wrecks); round++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        tf_home_write (home, names[i], wrecks[round]);
      tf_home_launch (home);
      assert_told_once (home, "set aside");
      tf_home_launch (home);
      change_every_file (home);
      g_assert_cmpint (home->n_messages, ==, 0);
      assert_all_is_well (home, 1);
    }

  for (guint round = 0; round < G_N_ELEMENTS (wrecks); round++)
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      {
        g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", names[i], round + 1);

        tf_home_assert_holds (home, aside, wrecks[round]);
      }
}

/* The path has room for the name of a temporary file, but not for that of one set aside. */
static void
test_damage_that_cannot_move (TfHome *home, gconstpointer data)
{
  GString *directory = g_string_new (home->directory);

  while (directory->len < PATH_MAX - sizeof "/statistics.ini.XXXXXX")
    g_string_append (directory, directory->len % 200 == 0 ? "/d" : "d");
  g_free (home->directory);
  home->directory = g_string_free (directory, FALSE);

  tf_home_write (home, "statistics.ini", "wreck");
  tf_home_launch (home);
  change_every_file (home);
  assert_told_once (home, "left untouched");
  tf_home_assert_holds (home, "statistics.ini", "wreck");
}

static void
test_newer (TfHome *home, gconstpointer data)
{
  static const char newer[] = "[Tileflood]\nversion=2\n{ \"anything\": \"\xff\" }";
  g_autofree char *other_save = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    tf_home_write (home, names[i], newer);
  tf_home_launch (home);
  tf_play_begin_daily (
      tf_session_get_slot (home->session, tf_slot_get_mode (home->slot), TF_SERIES_DAILY),
      TF_PLAY_BOARD, "");
  change_every_file (home);

  assert_told_once (home, "newer version");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    tf_home_assert_holds (home, names[i], newer);
  other_save = tf_home_read (home, "free-daily.ini");
  g_assert_nonnull (other_save);
}

static void
test_strange_files (TfHome *home, gconstpointer data)
{
  g_autofree char *huge = tf_home_get_path (home, "free-own.ini");
  g_autofree char *fifo = tf_home_get_path (home, "statistics.ini");
  g_autofree char *folder = tf_home_get_path (home, "progress.ini");
  g_autofree char *endless = tf_home_get_path (home, "flip-own.ini");

  tf_home_write (home, "free-own.ini", "[Tileflood]\nversion=1\n");
  g_assert_no_errno (truncate (huge, G_MAXINT32));
  g_assert_no_errno (mkfifo (fifo, 0600));
  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_no_errno (symlink ("/dev/zero", endless));

  tf_home_launch (home);
  change_every_file (home);
  assert_told_once (home, "set aside");
  assert_all_is_well (home, 1);
}

static void
test_unreadable (TfHome *home, gconstpointer data)
{
  g_autofree char *loop = tf_home_get_path (home, "free-own.ini");

  g_assert_no_errno (g_mkdir_with_parents (home->directory, 0700));
  g_assert_no_errno (symlink (loop, loop));
  tf_home_launch (home);
  change_every_file (home);
  assert_told_once (home, "cannot be read");
  g_assert_true (g_file_test (loop, G_FILE_TEST_IS_SYMLINK));
}

static int
count_files (TfHome *home)
{
  g_autoptr (GDir) directory = g_dir_open (home->directory, 0, NULL);
  int count = 0;

  while (g_dir_read_name (directory) != NULL)
    count++;
  return count;
}

static void
test_no_room (TfHome *home, gconstpointer data)
{
  g_autofree char *last_good = NULL;
  struct rlimit usual;

  tf_home_launch (home);
  change_every_file (home);
  last_good = tf_home_read (home, "free-own.ini");

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 40, usual.rlim_max }));
  tf_play_moves (tf_home_get_game (home), "1,1:1");
  while (home->n_messages == 0)
    g_main_context_iteration (NULL, TRUE);
  tf_play_moves (tf_home_get_game (home), "1,1:2");
  tf_store_flush (home->store);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  assert_told_once (home, "cannot be saved");
  tf_home_assert_holds (home, "free-own.ini", last_good);
  g_assert_cmpint (count_files (home), ==, G_N_ELEMENTS (names));
  assert_all_is_well (home, 3);
}

static void
test_no_directory (TfHome *home, gconstpointer data)
{
  g_assert_true (g_file_set_contents (home->directory, "in the way", -1, NULL));
  tf_home_launch (home);
  change_every_file (home);
  change_every_file (home);
  assert_told_once (home, home->directory);

  /* A change to any one file brings all of them up to date. */
  g_assert_no_errno (g_unlink (home->directory));
  tf_game_undo (tf_home_get_game (home));
  while (!g_file_test (home->directory, G_FILE_TEST_EXISTS) || count_files (home) < 3)
    {
      g_main_context_iteration (NULL, FALSE);
      g_usleep (1000);
    }
  g_assert_cmpint (home->n_messages, ==, 1);
  assert_all_is_well (home, 0);
}

int
main (int argc, char **argv)
{
  signal (SIGXFSZ, SIG_IGN);
  g_test_init (&argc, &argv, NULL);
  tf_home_add_test ("/trouble/damage", test_damage);
  tf_home_add_test ("/trouble/damage-that-cannot-move", test_damage_that_cannot_move);
  tf_home_add_test ("/trouble/newer", test_newer);
  tf_home_add_test ("/trouble/strange-files", test_strange_files);
  tf_home_add_test ("/trouble/unreadable", test_unreadable);
  tf_home_add_test ("/trouble/no-room", test_no_room);
  tf_home_add_test ("/trouble/no-directory", test_no_directory);
  return g_test_run ();
}
