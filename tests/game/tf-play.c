#include "game/tf-play.h"

#include "formats/tf-code.h"
#include "modes/tf-modes.h"

TfPuzzle
tf_play_read (const char *code)
{
  g_autoptr (GError) error = NULL;
  TfPuzzle puzzle;

  tf_code_read (code, &puzzle, &error);
  g_assert_no_error (error);
  return puzzle;
}

void
tf_play_moves (TfGame *game, const char *moves)
{
  g_autoptr (GError) error = NULL;
  TfPuzzle position = { tf_game_get_mode (game), *tf_game_get_board (game) };
  g_autoptr (GArray) line = tf_code_read_moves (&position, moves, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < line->len; i++)
    g_assert_true (tf_game_play (game, g_array_index (line, TfMove, i)));
}

gboolean
tf_play_at_random (TfGame *game, TfRandom *random)
{
  g_autoptr (GArray) moves = tf_mode_list_moves (tf_game_get_mode (game), tf_game_get_board (game));
  int choice = tf_random_below (random, (int) moves->len);

  return tf_game_play (game, g_array_index (moves, TfMove, choice));
}

static TfAttempt *
begin (TfSlot *slot, const char *code, const char *moves, const GDate *day)
{
  TfPuzzle puzzle = tf_play_read (code);
  g_autoptr (TfGame) game = tf_game_new (&puzzle);

  tf_slot_begin (slot, game, day);
  tf_play_moves (game, moves);
  return tf_slot_get_current (slot);
}

TfAttempt *
tf_play_begin (TfSlot *slot, const char *code, const char *moves)
{
  return begin (slot, code, moves, NULL);
}

TfAttempt *
tf_play_begin_daily (TfSlot *slot, const char *code, const char *moves)
{
  GDate day = { 0 };

  g_date_set_dmy (&day, 29, G_DATE_FEBRUARY, 2028);
  return begin (slot, code, moves, &day);
}

TfSlot *
tf_play_get_slot (TfSession *session)
{
  return tf_session_get_slot (session, tf_modes_find ("free"), TF_SERIES_OWN);
}

void
tf_play_find_par (TfAttempt *attempt)
{
  TfAnalysis *analysis = tf_attempt_get_analysis (attempt);

  tf_analysis_start (analysis, TF_ANALYSIS_WORK);
  while (!tf_analysis_is_finished (analysis))
    g_main_context_iteration (NULL, TRUE);
  tf_analysis_drain ();
}

void
tf_play_assert_tally (TfSession *session, gboolean assisted, const char *expected)
{
  g_autoptr (GArray) rows = tf_statistics_list_rows (tf_session_get_statistics (session));
  g_autoptr (GString) text = g_string_new (NULL);
  TfTally sum = { 0 };

  for (guint i = 0; i < rows->len; i++)
    {
      const TfStatisticsRow *row = &g_array_index (rows, TfStatisticsRow, i);
      const TfTally *tally = assisted ? &row->assisted : &row->unaided;

      sum.played += tally->played;
      sum.solved += tally->solved;
      for (int over = 0; over < TF_N_OVER_PAR; over++)
        sum.over_par[over] += tally->over_par[over];
    }
  g_string_printf (text, "played %d, solved %d, over par", sum.played, sum.solved);
  for (int over = 0; over < TF_N_OVER_PAR; over++)
    g_string_append_printf (text, " %d", sum.over_par[over]);
  g_assert_cmpstr (text->str, ==, expected);
}
