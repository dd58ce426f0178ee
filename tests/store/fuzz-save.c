/* Any text is refused, or else gives an object that can be played on, saved and read back. */

#include "store/fuzz-save.h"

#include "game/tf-session.h"
#include "modes/tf-modes.h"
#include "store/tf-save.h"

static void
check_round_trip (const TfSaveKind *kind, gpointer loaded, gpointer empty)
{
  g_autofree char *first = tf_save_write (kind, loaded);
  g_autofree char *second = NULL;

  g_assert_cmpint (tf_save_read (kind, empty, first, strlen (first)), ==, TF_SAVE_SOUND);
  second = tf_save_write (kind, empty);
  g_assert_cmpstr (first, ==, second);
}

static void
wander (TfSlot *slot)
{
  TfGame *game = tf_attempt_get_game (tf_slot_get_current (slot));

  tf_game_undo (game);
  while (tf_game_redo (game))
    continue;
  tf_slot_bring_back (slot);
}

static void
try_slot (TfSession *session, const TfMode *mode, const char *text, gsize length)
{
  TfSeries series = strstr (text, "day") != NULL ? TF_SERIES_DAILY : TF_SERIES_OWN;
  TfSlot *slot = tf_session_get_slot (session, mode, series);
  g_autoptr (TfSlot) copy = NULL;

  if (tf_save_read (&tf_save_slot, slot, text, length) != TF_SAVE_SOUND)
    {
      g_assert_null (tf_slot_get_current (slot));
      return;
    }
  wander (slot);
  copy = tf_slot_new (mode, series);
  check_round_trip (&tf_save_slot, slot, copy);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) length);
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfStatistics) other_statistics = tf_statistics_new ();
  g_autoptr (TfProgress) other_progress = tf_progress_new ();
  TfStatistics *statistics = tf_session_get_statistics (session);
  TfProgress *progress = tf_session_get_progress (session);

  tf_save_read (&tf_save_statistics, statistics, text->str, length);
  tf_save_read (&tf_save_progress, progress, text->str, length);
  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    try_slot (session, *mode, text->str, length);

  check_round_trip (&tf_save_statistics, statistics, other_statistics);
  check_round_trip (&tf_save_progress, progress, other_progress);
  return 0;
}
