#include "game/packs/tf-levels.h"
#include "game/tf-daily.h"
#include "game/tf-settings.h"
#include "modes/tf-modes.h"
#include "ui/application/tf-window-private.h"

#include <glib/gi18n.h>

#define WRITE_FAILURE_DELAY (2 * G_TIME_SPAN_SECOND)

static void
begin_quietly (TfSlot *slot, const TfPuzzle *puzzle, const GDate *day)
{
  g_autoptr (TfGame) game = tf_game_new (puzzle);

  tf_slot_begin (slot, game, day);
}

void
tf_window_begin (TfWindow *self, TfSlot *slot, const TfPuzzle *puzzle, const GDate *day)
{
  begin_quietly (slot, puzzle, day);
  tf_window_show_slot (self, slot);
}

static TfSlot *
get_own_slot (TfWindow *self, const TfMode *mode)
{
  return tf_session_get_slot (self->session, mode, TF_SERIES_OWN);
}

static void
deal_quietly (TfWindow *self, const TfMode *mode)
{
  TfRandom random = tf_random_from_entropy ();
  TfPuzzle puzzle;

  tf_puzzle_deal (&puzzle, mode, tf_settings_get_size (mode), &random);
  if (tf_mode_has_start (mode))
    puzzle.board.start = tf_board_tile_at_place (&puzzle.board, self->start);
  begin_quietly (get_own_slot (self, mode), &puzzle, NULL);
}

void
tf_window_deal (TfWindow *self, const TfMode *mode)
{
  deal_quietly (self, mode);
  tf_window_show_slot (self, get_own_slot (self, mode));
}

void
tf_window_show_mode (TfWindow *self, const TfMode *mode)
{
  if (tf_slot_get_current (get_own_slot (self, mode)) == NULL)
    deal_quietly (self, mode);
  tf_window_show_slot (self, get_own_slot (self, mode));
}

void
tf_window_show_import (TfWindow *self, const TfImport *import)
{
  tf_window_begin (self, get_own_slot (self, import->puzzle.mode), &import->puzzle, NULL);
  if (import->has_more)
    tf_toast_show (self->toast, _ ("There were several boards. This is the first."));
}

static gboolean
can_resume (TfAttempt *attempt, const TfPuzzle *puzzle, gboolean even_if_solved)
{
  return attempt != NULL && tf_puzzle_equal (tf_attempt_get_puzzle (attempt), puzzle)
         && (even_if_solved || !tf_game_is_solved (tf_attempt_get_game (attempt)));
}

/* A solved level starts afresh, but a solved day shows its result, to be copied. */
static void
resume_or_begin (TfWindow *self, TfSeries series, const TfPuzzle *puzzle, const GDate *day)
{
  TfSlot *slot = tf_session_get_slot (self->session, puzzle->mode, series);

  if (!can_resume (tf_slot_get_current (slot), puzzle, day != NULL))
    {
      if (can_resume (tf_slot_get_kept (slot), puzzle, day != NULL))
        tf_slot_bring_back (slot);
      else
        begin_quietly (slot, puzzle, day);
    }
  tf_window_show_slot (self, slot);
}

void
tf_window_show_level (TfWindow *self, const TfMode *mode, int index)
{
  resume_or_begin (self, TF_SERIES_LEVELS, &tf_levels_get (mode, index)->puzzle, NULL);
}

void
tf_window_show_day (TfWindow *self, const TfMode *mode, const GDate *day)
{
  TfPuzzle puzzle;

  tf_daily_deal (tf_mode_has_daily (mode) ? mode : tf_modes[0], day, &puzzle);
  resume_or_begin (self, TF_SERIES_DAILY, &puzzle, day);
}

/* For the next launch. A game that the command line chose is remembered only once it is played. */
void
tf_window_remember_slot (TfWindow *self)
{
  if (g_settings_get_enum (tf_settings_get (), "series") != (int) tf_slot_get_series (self->slot))
    g_settings_set_enum (tf_settings_get (), "series", tf_slot_get_series (self->slot));
  if (tf_settings_get_mode () == tf_window_get_mode (self))
    return;

  self->mode_written_at = g_get_monotonic_time ();
  g_settings_set_string (tf_settings_get (), "mode", tf_window_get_mode (self)->id);
}

/* dconf takes back a value that it fails to store, as on a full disk, and play has to go on. */
static void
on_mode_changed (TfWindow *self)
{
  if (tf_settings_get_mode () != tf_window_get_mode (self)
      && g_get_monotonic_time () - self->mode_written_at > WRITE_FAILURE_DELAY)
    tf_window_show_mode (self, tf_settings_get_mode ());
}

/* Deals anew in each mode whose size or start tile is no longer what it was. */
static void
on_sizes_changed (TfWindow *self)
{
  TfPlace old_start = self->start;

  self->start = g_settings_get_enum (tf_settings_get (), "start");
  for (guint i = 0; i < self->sizes->len; i++)
    {
      const TfMode *mode = tf_modes[i];
      TfSize *size = &g_array_index (self->sizes, TfSize, i);

      if (tf_size_equal (*size, tf_settings_get_size (mode))
          && (self->start == old_start || !tf_mode_has_start (mode)))
        continue;

      *size = tf_settings_get_size (mode);
      deal_quietly (self, mode);
      if (mode == tf_window_get_mode (self))
        {
          tf_window_show_mode (self, mode);
          tf_window_remember_slot (self);
        }
    }
}

void
tf_window_init_games (TfWindow *self)
{
  GSettings *settings = tf_settings_get ();
  TfSlot *last;

  g_signal_connect_swapped (settings, "changed::mode", G_CALLBACK (on_mode_changed), self);
  g_signal_connect_swapped (settings, "changed::sizes", G_CALLBACK (on_sizes_changed), self);
  g_signal_connect_swapped (settings, "changed::start", G_CALLBACK (on_sizes_changed), self);

  self->start = g_settings_get_enum (tf_settings_get (), "start");
  self->sizes = g_array_new (FALSE, FALSE, sizeof (TfSize));
  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    {
      TfSize size = tf_settings_get_size (*mode);

      g_array_append_val (self->sizes, size);
    }

  last = tf_session_get_slot (self->session, tf_settings_get_mode (),
                              g_settings_get_enum (tf_settings_get (), "series"));
  if (tf_slot_get_current (last) != NULL)
    tf_window_show_slot (self, last);
  else
    tf_window_show_mode (self, tf_settings_get_mode ());
}
