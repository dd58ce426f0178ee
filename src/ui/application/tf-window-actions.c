#include "game/packs/tf-levels.h"
#include "game/tf-daily.h"
#include "modes/tf-modes.h"
#include "ui/application/tf-window-private.h"
#include "ui/pages/review/tf-replay-page.h"
#include "ui/pages/tf-pages.h"
#include "ui/preferences/tf-preferences.h"

#include <glib/gi18n.h>

static TfGame *
get_game (TfWindow *self)
{
  return tf_attempt_get_game (tf_window_get_attempt (self));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tf_game_undo (get_game (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tf_game_redo (get_game (self));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tf_window_deal (self, tf_window_get_mode (self));
  tf_window_remember_slot (self);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TfWindow *self = data;

  tf_window_begin (self, self->slot, tf_game_get_puzzle (get_game (self)), NULL);
}

static void
bring_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TfWindow *self = data;

  tf_slot_bring_back (self->slot);
  tf_window_show_slot (self, self->slot);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TfWindow *self = data;

  tf_session_reveal (self->session, tf_game_get_puzzle (get_game (self)));
  tf_play_page_show_hint (self->play_page);
}

static void
on_retry (TfWindow *self, TfGame *game)
{
  tf_slot_begin (self->slot, game, NULL);
  tf_window_show_slot (self, self->slot);
}

static void
show_replay (TfWindow *self, GtkWidget *page, const char *title)
{
  tf_session_reveal (self->session, tf_game_get_puzzle (get_game (self)));
  g_signal_connect_swapped (page, "retry", G_CALLBACK (on_retry), self);
  tf_window_show_page (self, page, title);
}

static void
solution (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_replay (self, tf_replay_page_new_for_solution (tf_window_get_attempt (self)),
               _ ("Solution"));
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Translators: going over a finished game move by move, as in a chess analysis. */
  show_replay (self, tf_replay_page_new_for_review (tf_window_get_attempt (self)), _ ("Review"));
}

static void
switch_mode (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const TfMode *mode = tf_modes_find (g_variant_get_string (parameter, NULL));

  if (mode == NULL)
    return;

  tf_window_show_mode (self, mode);
  tf_window_remember_slot (self);
}

static void
play_level (TfWindow *self, const TfMode *mode, int index)
{
  if (mode == NULL || index < 0 || index >= tf_levels_count (mode))
    return;

  tf_window_show_level (self, mode, index);
  tf_window_remember_slot (self);
}

/* Takes a mode and a number from 1. */
static void
level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *mode = NULL;
  int number = 0;

  g_variant_get (parameter, "(&si)", &mode, &number);
  play_level (self, tf_modes_find (mode), MAX (number, 0) - 1);
}

static void
next_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_level (self, tf_window_get_mode (self),
              tf_levels_find (tf_game_get_puzzle (get_game (self))) + 1);
}

static void
play_day (TfWindow *self, const TfMode *mode, GDate day)
{
  GDate today = tf_daily_today ();

  if (mode == NULL || g_date_compare (&day, &today) > 0)
    return;

  tf_window_show_day (self, mode, &day);
  tf_window_remember_slot (self);
}

static void
daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_day (self, tf_window_get_mode (self), tf_daily_today ());
}

/* Takes a mode and a date as YYYY-MM-DD. */
static void
day (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *mode = NULL;
  const char *date = NULL;
  g_autofree char *noon = NULL;
  g_autoptr (GDateTime) time = NULL;
  GDate parsed = { 0 };

  g_variant_get (parameter, "(&s&s)", &mode, &date);
  noon = g_strconcat (date, "T12:00:00Z", NULL);
  time = g_date_time_new_from_iso8601 (noon, NULL);
  if (time == NULL)
    return;

  g_date_set_dmy (&parsed, (GDateDay) g_date_time_get_day_of_month (time),
                  g_date_time_get_month (time), (GDateYear) g_date_time_get_year (time));
  play_day (self, tf_modes_find (mode), parsed);
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const struct
  {
    const char *id;
    const char *title;
    GtkWidget *(*create) (TfSession *session, TfSlot *slot);
  } pages[] = {
    { "levels", N_ ("Levels"), tf_levels_page_new },
    { "calendar", N_ ("Calendar"), tf_calendar_page_new },
    { "statistics", N_ ("Statistics"), tf_statistics_page_new },
    { "help", N_ ("How to Play"), tf_help_page_new },
    { "shortcuts", N_ ("Keyboard Shortcuts"), tf_shortcuts_page_new },
    { "about", N_ ("About Tileflood"), tf_about_page_new },
  };
  TfWindow *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].id, g_variant_get_string (parameter, NULL)))
      tf_window_show_page (self, pages[i].create (self->session, self->slot), _ (pages[i].title));
}

static void
back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tf_window_go_back (self);
}

static void
preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TfWindow *self = data;

  if (self->preferences == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->preferences)))
    g_set_weak_pointer (&self->preferences, tf_preferences_new (GTK_APPLICATION_WINDOW (self)));
  gtk_window_present (self->preferences);
}

static void
enable (TfWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
tf_window_update_actions (TfWindow *self)
{
  TfGame *game = get_game (self);
  TfPar par = tf_attempt_get_par (tf_window_get_attempt (self));
  TfSeries series = tf_slot_get_series (self->slot);
  gboolean is_playing = self->page == NULL;
  gboolean is_solved = tf_game_is_solved (game);

  enable (self, "undo", is_playing && tf_game_can_undo (game));
  enable (self, "redo", is_playing && tf_game_can_redo (game));
  enable (self, "hint", is_playing && !is_solved && par.kind != TF_PAR_UNSOLVABLE);
  enable (self, "restart", tf_game_can_undo (game));
  enable (self, "bring-back", tf_slot_get_kept (self->slot) != NULL);
  enable (self, "solution", par.moves > 0);
  enable (self, "review",
          is_solved && tf_game_has_history (game) && tf_game_get_mode (game)->reviewable);
  enable (self, "next-level", series == TF_SERIES_LEVELS);
  enable (self, "copy-result", is_solved && series == TF_SERIES_DAILY);
  enable (self, "back", !is_playing || series != TF_SERIES_OWN);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "mode")),
      g_variant_new_string (tf_game_get_mode (game)->id));
}

void
tf_window_init_actions (TfWindow *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo },
    { "redo", redo },
    { "new-game", new_game },
    { "restart", restart },
    { "bring-back", bring_back },
    { "hint", hint },
    { "solution", solution },
    { "review", review },
    { "mode", switch_mode, "s", "''" },
    { "level", level, "(si)" },
    { "next-level", next_level },
    { "daily", daily },
    { "day", day, "(ss)" },
    { "page", show_page, "s" },
    { "back", back },
    { "preferences", preferences },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
