/* Players compare results by date, so nothing here may ever change what a date deals. */

#include "game/tf-daily.h"

/* Whether each color covers at least half of its fair share. */
static gboolean
is_balanced (const TfBoard *board)
{
  for (int color = 0; color < board->n_colors; color++)
    if (2 * board->n_colors * tf_board_count_color (board, color) < tf_board_count_tiles (board))
      return FALSE;
  return TRUE;
}

void
tf_daily_deal (const TfMode *mode, const GDate *date, TfPuzzle *puzzle)
{
  g_autofree char *seed = NULL;
  TfRandom random;

  g_assert (tf_mode_has_daily (mode));
  g_assert (g_date_valid (date));

  seed = g_strdup_printf ("daily:%s:%04d-%02d-%02d", mode->id, g_date_get_year (date),
                          (int) g_date_get_month (date), g_date_get_day (date));
  random = tf_random_from_text (seed);
  do
    tf_puzzle_deal (puzzle, mode, mode->daily_size, &random);
  while (!is_balanced (&puzzle->board));
}

GDate
tf_daily_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate today;

  g_date_clear (&today, 1);
  g_date_set_dmy (&today, (GDateDay) g_date_time_get_day_of_month (now),
                  (GDateMonth) g_date_time_get_month (now), (GDateYear) g_date_time_get_year (now));
  return today;
}
