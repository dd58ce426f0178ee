#include "ui/pages/play/tf-play-page.h"

#include "game/packs/tf-levels.h"
#include "game/tf-settings.h"
#include "ui/board/tf-board-panel.h"
#include "ui/board/tf-color-bar.h"
#include "ui/board/tf-status-bar.h"
#include "ui/pages/play/tf-play-buttons.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-clamp.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

struct _TfPlayPage
{
  GtkBox parent_instance;

  TfStatusBar *status;
  TfBoardPanel *panel;
  TfColorBar *color_bar;
  TfPlayButtons *buttons;
  GSignalGroup *slot_signals;
  GSignalGroup *game_signals;

  TfSlot *slot;
  TfAttempt *attempt;
  TfHint *hint; /* kept after a move, to spare the next one its search */
  gboolean shows_hint;
  gboolean has_spoken_hint;
  gboolean was_solved;
  gboolean is_fresh;
  const char *notice; /* why the last input did nothing */
  int selected;
  int hovered_tile;
  int hovered_color;
};

G_DEFINE_FINAL_TYPE (TfPlayPage, tf_play_page, GTK_TYPE_BOX)

static guint played_signal;

static TfGame *
get_game (TfPlayPage *self)
{
  return tf_attempt_get_game (self->attempt);
}

/* The tile that a color would be played on, or TF_NO_TILE. */
static int
get_source (TfPlayPage *self)
{
  TfGame *game = get_game (self);

  return tf_mode_has_start (tf_game_get_mode (game)) ? tf_game_get_board (game)->start
                                                     : self->selected;
}

static const char *
get_guidance (TfPlayPage *self)
{
  TfGame *game = get_game (self);
  const TfMode *mode = tf_game_get_mode (game);
  int level = tf_slot_get_series (self->slot) == TF_SERIES_LEVELS
                  ? tf_levels_find (tf_game_get_puzzle (game))
                  : -1;

  if (level >= 0 && tf_levels_get (mode, level)->lesson != NULL)
    return tf_levels_get (mode, level)->lesson;
  if (self->selected != TF_NO_TILE)
    return _ ("Pick a color for the framed tile");
  if (tf_game_count_moves (game) == 0 || mode->input == TF_INPUT_TILE_THEN_COLOR)
    return _ (mode->prompt);
  return NULL;
}

static void
update_status (TfPlayPage *self)
{
  g_autofree char *score = tf_words_for_score (self->attempt);
  g_autofree char *detail = NULL;
  TfTone tone = TF_TONE_WARNING;

  /* One key too many at the end of a game should not hide its result. */
  if (self->notice != NULL
      && (get_source (self) == TF_NO_TILE || !tf_game_is_solved (get_game (self))))
    {
      detail = g_strdup (self->notice);
    }
  else if (tf_game_is_solved (get_game (self)))
    {
      gboolean is_feat =
          tf_attempt_is_perfect (self->attempt) || tf_attempt_beats_solver (self->attempt);

      detail = tf_words_for_comparison (self->attempt);
      tone = is_feat ? TF_TONE_PRAISE : TF_TONE_PLAIN;
    }
  else if (tf_attempt_get_par (self->attempt).kind == TF_PAR_UNSOLVABLE)
    {
      detail = tf_words_for_outlook (TF_OUTLOOK_UNSOLVABLE);
    }
  else if (self->shows_hint)
    {
      detail = tf_words_for_outlook (tf_hint_get_outlook (self->hint));
      tone = TF_TONE_PLAIN;
    }
  else
    {
      detail = tf_words_for_spent_limit (self->attempt);
    }

  if (detail != NULL)
    tf_status_bar_set_text (self->status, score, detail, tone);
  else
    tf_status_bar_set_text (self->status, score, get_guidance (self), TF_TONE_PLAIN);
}

static void
update_preview (TfPlayPage *self)
{
  TfGame *game = get_game (self);
  const TfMode *mode = tf_game_get_mode (game);
  TfMove move = { get_source (self), self->hovered_color };

  if (mode->input == TF_INPUT_TILE)
    move = (TfMove){ self->hovered_tile, 0 };
  tf_board_view_set_preview (tf_board_panel_get_view (self->panel),
                             tf_game_can_play (game, move) ? &move : NULL);
}

static void
update (TfPlayPage *self)
{
  TfBoardView *view = tf_board_panel_get_view (self->panel);
  int source = get_source (self);
  TfMove advice = { TF_NO_TILE, TF_NO_COLOR };
  gboolean has_advice = self->shows_hint && tf_hint_get_move (self->hint, &advice);

  tf_board_view_set_frame (view, self->selected);
  tf_board_view_set_advice (view, has_advice ? &advice : NULL);
  tf_color_bar_mark (self->color_bar,
                     source != TF_NO_TILE ? tf_game_get_board (get_game (self))->tiles[source]
                                          : TF_NO_COLOR,
                     advice.color);
  tf_play_buttons_update (self->buttons, self->slot, self->is_fresh);
  update_preview (self);
  update_status (self);
}

/* Takes the text. */
static void
say (TfPlayPage *self, char *text)
{
  tf_announce (GTK_WIDGET (self), text);
  g_free (text);
}

static void
show_position (TfPlayPage *self, const TfRipple *ripple)
{
  TfGame *game = get_game (self);

  if (self->hint != NULL)
    tf_hint_stop (self->hint);
  self->shows_hint = FALSE;
  self->notice = NULL;
  self->selected = self->hovered_tile = TF_NO_TILE;
  self->hovered_color = TF_NO_COLOR;
  self->was_solved = tf_game_is_solved (game);
  tf_board_panel_set_board (self->panel, tf_game_get_mode (game), tf_game_get_board (game), ripple);
  update (self);
}

static void
on_game_changed (TfPlayPage *self, TfGame *game)
{
  gboolean has_won = tf_game_is_solved (game) && !self->was_solved;

  self->is_fresh = FALSE;
  show_position (self, tf_game_get_ripple (game));
  if (has_won)
    {
      tf_board_view_celebrate (tf_board_panel_get_view (self->panel));
      gtk_widget_grab_focus (GTK_WIDGET (self->panel));
      say (self, tf_status_bar_read (self->status));
    }
  else
    {
      say (self, tf_words_join_sentences (
                     tf_words_for_effect (game), tf_words_for_score (self->attempt),
                     tf_game_is_solved (game) ? NULL : tf_words_for_spent_limit (self->attempt)));
    }
  g_signal_emit (self, played_signal, 0);
}

static void
on_slot_changed (TfPlayPage *self)
{
  gboolean had_attempt = self->attempt != NULL;
  const TfPuzzle *puzzle;

  if (!g_set_object (&self->attempt, tf_slot_get_current (self->slot)))
    {
      /* A move reaches the slot first; on_game_changed() is about to follow. */
      if (tf_board_equal (tf_game_get_board (get_game (self)),
                          tf_board_view_get_board (tf_board_panel_get_view (self->panel))))
        update (self);
      return;
    }

  self->is_fresh = had_attempt;
  puzzle = tf_attempt_get_puzzle (self->attempt);
  g_signal_group_set_target (self->game_signals, get_game (self));
  g_clear_object (&self->hint);
  gtk_widget_set_visible (GTK_WIDGET (self->color_bar), puzzle->mode->input != TF_INPUT_TILE);
  tf_color_bar_set_count (self->color_bar, puzzle->board.n_colors);
  show_position (self, NULL);
  tf_analysis_start (tf_attempt_get_analysis (self->attempt), TF_ANALYSIS_WORK);
}

static void
refuse (TfPlayPage *self, const char *reason)
{
  self->notice = reason;
  update (self);
  tf_announce (GTK_WIDGET (self), reason);
}

static void
select_tile (TfPlayPage *self, int tile)
{
  self->selected = tile;
  self->notice = NULL;
  update (self);
}

void
tf_play_page_pick_color (TfPlayPage *self, int color)
{
  TfGame *game = get_game (self);
  TfMove move = { get_source (self), color };

  if (tf_game_get_mode (game)->input == TF_INPUT_TILE
      || color >= tf_game_get_board (game)->n_colors)
    return;

  /* The next thing to do is to select a tile. */
  if (!tf_mode_has_start (tf_game_get_mode (game)))
    gtk_widget_grab_focus (GTK_WIDGET (self->panel));

  if (move.tile == TF_NO_TILE)
    refuse (self, _ ("Select a tile first"));
  else if (!tf_game_play (game, move))
    refuse (self, _ ("That is its color already"));
}

static void
on_tile_activated (TfPlayPage *self, int tile)
{
  TfGame *game = get_game (self);
  const TfBoard *board = tf_game_get_board (game);

  switch (tf_game_get_mode (game)->input)
    {
    case TF_INPUT_TILE_THEN_COLOR:
      select_tile (self, tile);
      /* Translators: spoken by a screen reader, before the tile’s row and column. */
      tf_announce (GTK_WIDGET (self), _ ("Selected"));
      break;
    case TF_INPUT_COLOR:
      tf_play_page_pick_color (self, board->tiles[tile]);
      break;
    case TF_INPUT_TILE:
      if (!tf_game_play (game, (TfMove){ tile, 0 }))
        say (self, tf_status_bar_read (self->status));
      break;
    }
}

static void
on_tile_hovered (TfPlayPage *self, int tile)
{
  self->hovered_tile = tile;
  if (tf_game_get_mode (get_game (self))->input == TF_INPUT_TILE)
    update_preview (self);
}

static void
on_color_hovered (TfPlayPage *self, int color)
{
  self->hovered_color = color;
  if (self->attempt != NULL)
    update_preview (self);
}

static void
on_hint_changed (TfPlayPage *self)
{
  TfGame *game = get_game (self);
  TfOutlook outlook = tf_hint_get_outlook (self->hint);
  g_autofree char *words = NULL;
  TfMove move;

  if (!self->shows_hint)
    return;

  update (self);
  if (outlook == TF_OUTLOOK_SEARCHING || self->has_spoken_hint
      || !tf_hint_get_move (self->hint, &move))
    return;

  /* Leave the player one key from playing it. */
  self->has_spoken_hint = TRUE;
  tf_board_panel_move_cursor (self->panel, move.tile);
  if (tf_game_get_mode (game)->input == TF_INPUT_TILE_THEN_COLOR)
    select_tile (self, move.tile);
  words = tf_words_for_move (tf_game_get_mode (game), tf_game_get_board (game), move);
  /* Translators: spoken by a screen reader; %s is a tile, a color or both. */
  say (self, tf_words_join_sentences (g_strdup_printf (_ ("Hint: %s"), words),
                                      tf_words_for_outlook (outlook), NULL));
}

void
tf_play_page_show_hint (TfPlayPage *self)
{
  if (!self->shows_hint)
    {
      g_autoptr (TfHint) earlier = g_steal_pointer (&self->hint);

      self->hint = tf_hint_new (self->attempt, earlier);
      g_signal_connect_object (self->hint, "changed", G_CALLBACK (on_hint_changed), self,
                               G_CONNECT_SWAPPED);
    }
  self->shows_hint = TRUE;
  self->has_spoken_hint = FALSE;
  self->notice = NULL;
  gtk_widget_grab_focus (GTK_WIDGET (self->panel));
  on_hint_changed (self);
}

void
tf_play_page_clear_selection (TfPlayPage *self)
{
  gboolean had_selection = self->selected != TF_NO_TILE;

  select_tile (self, TF_NO_TILE);
  if (had_selection)
    tf_announce (GTK_WIDGET (self), _ ("Selection cleared"));
}

void
tf_play_page_present (TfPlayPage *self, const char *heading)
{
  g_autofree char *text =
      tf_words_join_sentences (g_strdup (heading), tf_status_bar_read (self->status), NULL);

  tf_board_panel_say (self->panel, text);
}

void
tf_play_page_set_slot (TfPlayPage *self, TfSlot *slot)
{
  if (slot == self->slot)
    return;

  /* A game out of sight uses no processor. */
  if (self->attempt != NULL)
    tf_analysis_stop (tf_attempt_get_analysis (self->attempt));
  g_clear_object (&self->attempt);
  self->slot = slot;
  g_signal_group_set_target (self->slot_signals, slot);
  on_slot_changed (self);
}

static gboolean
tf_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_PLAY_PAGE (widget)->panel));
}

static void
tf_play_page_dispose (GObject *object)
{
  TfPlayPage *self = TF_PLAY_PAGE (object);

  g_signal_handlers_disconnect_by_data (tf_settings_get (), self);
  g_clear_object (&self->slot_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->hint);
  g_clear_object (&self->attempt);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_PLAY_PAGE);

  G_OBJECT_CLASS (tf_play_page_parent_class)->dispose (object);
}

static void
tf_play_page_class_init (TfPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_play_page_dispose;
  widget_class->grab_focus = tf_play_page_grab_focus;

  played_signal = g_signal_new ("played", TF_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, color_bar);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_color_hovered);
  gtk_widget_class_bind_template_callback (widget_class, tf_play_page_pick_color);

  g_type_ensure (TF_TYPE_BOARD_PANEL);
  g_type_ensure (TF_TYPE_CLAMP);
  g_type_ensure (TF_TYPE_COLOR_BAR);
  g_type_ensure (TF_TYPE_PLAY_BUTTONS);
  g_type_ensure (TF_TYPE_STATUS_BAR);
}

static void
tf_play_page_init (TfPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_status_bar_set_view (self->status, tf_board_panel_get_view (self->panel));

  self->slot_signals = g_signal_group_new (TF_TYPE_SLOT);
  g_signal_group_connect_swapped (self->slot_signals, "changed", G_CALLBACK (on_slot_changed),
                                  self);
  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_connect_swapped (tf_settings_get (), "changed::move-limit", G_CALLBACK (update_status),
                            self);
}
