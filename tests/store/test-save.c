#include "game/tf-play.h"
#include "modes/tf-modes.h"
#include "store/fuzz-save.h"
#include "store/tf-save.h"

static const char *const fixtures[] = {
  "statistics.ini", "progress.ini", "free-own.ini", "classic-daily.ini", "cross-levels.ini",
};

static char *
read_fixture (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "store", "version-1", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static gpointer
find_object (TfSession *session, const char *name, const TfSaveKind **kind)
{
  g_auto (GStrv) words = g_strsplit_set (name, "-.", -1);
  TfSeries series = 0;

  *kind = &tf_save_statistics;
  if (g_str_equal (words[0], "statistics"))
    return tf_session_get_statistics (session);
  *kind = &tf_save_progress;
  if (g_str_equal (words[0], "progress"))
    return tf_session_get_progress (session);
  *kind = &tf_save_slot;
  while (!g_str_equal (words[1], tf_series_get_id (series)))
    series++;
  return tf_session_get_slot (session, tf_modes_find (words[0]), series);
}

static TfSaveState
load (TfSession *session, const char *name, const char *text)
{
  const TfSaveKind *kind;
  gpointer object = find_object (session, name, &kind);

  LLVMFuzzerTestOneInput ((const guint8 *) text, strlen (text));
  return tf_save_read (kind, object, text, strlen (text));
}

static void
test_version_1 (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  TfProgress *progress = tf_session_get_progress (session);
  TfSlot *own = tf_play_get_slot (session);
  TfSlot *daily = tf_session_get_slot (session, tf_modes_find ("classic"), TF_SERIES_DAILY);
  TfPuzzle solved = tf_play_read ("cross:3x3c2:121222121");
  TfPuzzle perfect = tf_play_read (TF_PLAY_BOARD);
  TfPuzzle revealed = tf_play_read ("flip:2x1c2:12");
  const TfAttemptFacts *facts;
  TfGame *game;

  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *text = read_fixture (fixtures[i]);

      g_assert_cmpint (load (session, fixtures[i], text), ==, TF_SAVE_SOUND);
    }

  game = tf_attempt_get_game (tf_slot_get_current (own));
  facts = tf_attempt_get_facts (tf_slot_get_current (own));
  g_assert_cmpmem (tf_game_get_board (game)->tiles, 6, "\2\2\2\2\0\1", 6);
  g_assert_cmpint (tf_game_count_moves (game), ==, 2);
  g_assert_true (tf_game_can_redo (game));
  g_assert_true (facts->assisted);
  g_assert_cmpint (facts->limit_base, ==, 4);
  g_assert_true (tf_game_is_solved (tf_attempt_get_game (tf_slot_get_kept (own))));
  g_assert_cmphex (tf_attempt_get_facts (tf_slot_get_kept (own))->id, ==, 0xfedcba9876543210U);

  facts = tf_attempt_get_facts (tf_slot_get_current (daily));
  g_assert_cmpint (g_date_get_year (&facts->day), ==, 2028);
  g_assert_cmpint (g_date_get_day_of_year (&facts->day), ==, 60);
  g_assert_cmpint (tf_attempt_get_puzzle (tf_slot_get_current (daily))->board.start, ==, 5);

  tf_play_assert_tally (session, FALSE, "played 10, solved 7, over par 3 2 1 0 0 1");
  tf_play_assert_tally (session, TRUE, "played 2, solved 1, over par 0 1 0 0 0 0");
  g_assert_cmpint (tf_progress_get_standing (progress, &solved), ==, TF_STANDING_SOLVED);
  g_assert_cmpint (tf_progress_get_standing (progress, &perfect), ==, TF_STANDING_PERFECT);
  g_assert_true (tf_progress_is_revealed (progress, &revealed));
}

static void
test_truncation (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *whole = read_fixture (fixtures[i]);

      for (gsize length = 0; length <= strlen (whole); length++)
        {
          g_autoptr (TfSession) session = tf_session_new ();
          g_autofree char *text = g_strndup (whole, length);
          g_autofree char *rewritten = NULL;
          const TfSaveKind *kind;
          gpointer object = find_object (session, fixtures[i], &kind);

          /* Only the last line break can go without loss. */
          if (length < strlen (whole) - 1)
            {
              g_assert_cmpint (load (session, fixtures[i], text), ==, TF_SAVE_DAMAGED);
              continue;
            }
          g_assert_cmpint (load (session, fixtures[i], text), ==, TF_SAVE_SOUND);
          rewritten = tf_save_write (kind, object);
          g_assert_cmpstr (rewritten, ==, whole);
        }
    }
}

static void
test_nonsense (void)
{
  static const char *const edits[][3] = {
    { "free-own.ini", "version=1", "version=0" },
    { "free-own.ini", "version=1", "version=-1" },
    { "free-own.ini", "[Current]", "[Other]" },
    { "free-own.ini", "id=00000000000000a1", "id=0" },
    { "free-own.ini", "free:3x2c3:123312", "classic:3x2c3:123312" },
    { "free-own.ini", "free:3x2c3:112333", "free:3x2c3:11233" },
    { "free-own.ini", "1,1:2 2,1:3", "1,1:1 2,1:3" },
    { "free-own.ini", "1,1:3 3,1:3", "1,1:3 3,1:3 1,1:1" },
    { "free-own.ini", "cursor=2", "cursor=4" },
    { "free-own.ini", "assisted=true", "assisted=perhaps" },
    { "free-own.ini", "limit-base=4", "limit-base=2147483647" },
    { "free-own.ini", "[Kept]", "# \xff\n[Kept]" },
    { "classic-daily.ini", "2028-02-29", "2027-02-29" },
    { "classic-daily.ini", "day=", "night=" },
    { "statistics.ini", "[Counts]", "[Boards]" },
    { "statistics.ini", "free:3x2c3", "free:65x2c3" },
    { "statistics.ini", "free:3x2c3", "flip:3x2c3" },
    { "statistics.ini", "free:3x2c3", "classic:3x2c3" },
    { "statistics.ini", "free:3x2c3", "Classic:3x2c3" },
    { "statistics.ini", "=9 7", "=-9 7" },
    { "statistics.ini", "=9 7", "=9" },
    { "statistics.ini", "settled", "unsettled" },
    { "progress.ini", "perfect=", "perfect=f" },
    { "progress.ini", "\nperfect=", " \nperfect=" },
    { "progress.ini", "revealed=", "concealed=" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (TfSession) session = tf_session_new ();
      g_autofree char *whole = read_fixture (edits[i][0]);
      g_autoptr (GString) text = g_string_new (whole);

      g_test_message ("%s: %s", edits[i][0], edits[i][1]);
      g_assert_cmpuint (g_string_replace (text, edits[i][1], edits[i][2], 1), ==, 1);
      g_assert_cmpint (load (session, edits[i][0], text->str), ==, TF_SAVE_DAMAGED);
      g_assert_null (tf_slot_get_current (tf_play_get_slot (session)));
      tf_play_assert_tally (session, FALSE, "played 0, solved 0, over par 0 0 0 0 0 0");
    }
}

static void
begin_longest_game (TfSlot *slot)
{
  TfPuzzle puzzle = { tf_slot_get_mode (slot) };
  g_autoptr (TfGame) game = NULL;

  /* The last tile stands alone, and has the longest name. */
  tf_board_init (&puzzle.board, (TfSize){ TF_MAX_SIDE, TF_MAX_SIDE, TF_MAX_COLORS });
  puzzle.board.tiles[TF_MAX_TILES - 1] = 1;
  game = tf_game_new (&puzzle);
  for (int i = 0; i < TF_SAVE_MAX_MOVES; i++)
    tf_game_play (game, (TfMove){ TF_MAX_TILES - 1, TF_MAX_COLORS - 1 - i % 2 });
  tf_slot_begin (slot, game, NULL);
}

static void
test_longest_game (void)
{
  g_autoptr (TfSlot) slot = tf_slot_new (tf_modes_find ("free"), TF_SERIES_OWN);
  g_autoptr (TfSlot) copy = tf_slot_new (tf_modes_find ("free"), TF_SERIES_OWN);
  g_autofree char *text = NULL;
  g_autoptr (GString) longer = NULL;

  begin_longest_game (slot);
  begin_longest_game (slot);
  text = tf_save_write (&tf_save_slot, slot);
  g_assert_nonnull (text);

  longer = g_string_new (text);
  g_string_replace (longer, "moves=", "moves=64,64:3 ", 1);
  g_assert_cmpint (tf_save_read (&tf_save_slot, copy, longer->str, longer->len), ==,
                   TF_SAVE_DAMAGED);
  g_assert_cmpint (tf_save_read (&tf_save_slot, copy, text, strlen (text)), ==, TF_SAVE_SOUND);
  g_assert_cmpint (tf_game_count_moves (tf_attempt_get_game (tf_slot_get_kept (copy))), ==,
                   TF_SAVE_MAX_MOVES);

  /* What could not be read back is not written. */
  tf_play_moves (tf_attempt_get_game (tf_slot_get_current (slot)), "64,64:3");
  g_assert_null (tf_save_write (&tf_save_slot, slot));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save/version-1", test_version_1);
  g_test_add_func ("/save/truncation", test_truncation);
  g_test_add_func ("/save/nonsense", test_nonsense);
  g_test_add_func ("/save/longest-game", test_longest_game);
  return g_test_run ();
}
