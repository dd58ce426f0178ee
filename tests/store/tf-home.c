#include "store/tf-home.h"

#include <glib/gstdio.h>

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks on purpose and so trips LeakSanitizer. */
static void
set_up (TfHome *home, gconstpointer data)
{
  home->root = g_dir_make_tmp ("tileflood-XXXXXX", NULL);
  g_assert_nonnull (home->root);
  home->directory = g_build_filename (home->root, "tileflood", NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) directory = NULL;
  const char *name;

  if (g_remove (path) == 0)
    return;

  directory = g_dir_open (path, 0, NULL);
  while ((name = g_dir_read_name (directory)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_rmdir (path));
}

static void
tear_down (TfHome *home, gconstpointer data)
{
  tf_home_quit (home);
  remove_tree (home->root);
  g_free (home->root);
  g_free (home->directory);
  g_free (home->message);
}

void
tf_home_add_test (const char *path, TfHomeTest test)
{
  g_test_add (path, TfHome, NULL, set_up, test, tear_down);
}

static void
on_trouble (TfStore *store, const char *message, TfHome *home)
{
  g_assert_true (g_ascii_isupper (message[0]));
  g_free (home->message);
  home->message = g_strdup (message);
  home->n_messages++;
}

void
tf_home_launch (TfHome *home)
{
  tf_home_quit (home);
  home->n_messages = 0;
  home->session = tf_session_new ();
  home->slot = tf_play_get_slot (home->session);
  home->store = tf_store_new (home->session, home->directory);
  g_signal_connect (home->store, "trouble", G_CALLBACK (on_trouble), home);
  tf_store_load (home->store);
}

void
tf_home_quit (TfHome *home)
{
  g_clear_object (&home->store);
  g_clear_object (&home->session);
}

char *
tf_home_get_path (TfHome *home, const char *name)
{
  return g_build_filename (home->directory, name, NULL);
}

void
tf_home_write (TfHome *home, const char *name, const char *text)
{
  g_autofree char *path = tf_home_get_path (home, name);

  g_assert_no_errno (g_mkdir_with_parents (home->directory, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
tf_home_read (TfHome *home, const char *name)
{
  g_autofree char *path = tf_home_get_path (home, name);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : NULL;
}

void
tf_home_assert_holds (TfHome *home, const char *name, const char *text)
{
  g_autofree char *found = tf_home_read (home, name);

  g_assert_cmpstr (found, ==, text);
}

TfGame *
tf_home_get_game (TfHome *home)
{
  return tf_attempt_get_game (tf_slot_get_current (home->slot));
}
