#include "ui/pages/review/tf-replay-page.h"

#include "ui/board/tf-board-panel.h"
#include "ui/board/tf-status-bar.h"
#include "ui/pages/review/tf-review-chart.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-clamp.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define MILLISECONDS_PER_MOVE 900

struct _TfReplayPage
{
  GtkBox parent_instance;

  TfStatusBar *status;
  TfBoardPanel *panel;
  GtkBox *controls;
  GtkWidget *slider;
  GtkAdjustment *position;
  GtkButton *play_button;

  TfAttempt *attempt;
  TfReview *review; /* NULL for a solution */
  TfGame *line;     /* undone as far as the position */
  int n_moves;
  guint player;
  char *words; /* as last spoken */
};

G_DEFINE_FINAL_TYPE (TfReplayPage, tf_replay_page, GTK_TYPE_BOX)

static guint retry_signal;

static const TfMove *
get_moves (TfReplayPage *self)
{
  int n_moves = 0;

  return tf_game_get_history (self->line, &n_moves);
}

static char *
summarize (TfReplayPage *self)
{
  TfCertainty certainty =
      self->review != NULL ? tf_review_get_certainty (self->review) : TF_CERTAINTY_PROVEN;

  if (certainty == TF_CERTAINTY_PENDING)
    return tf_words_for_verdict ((TfVerdict){ certainty });
  if (self->review != NULL)
    return tf_words_for_comparison (self->attempt);
  if (tf_attempt_get_par (self->attempt).kind == TF_PAR_PROVEN
      && tf_attempt_get_par (self->attempt).moves == self->n_moves)
    return g_strdup (_ ("No solution is shorter than this one"));
  return g_strdup (_ ("A shorter solution may exist"));
}

/* The move that was played is previewed, and the move to play wears the badge. Returns the same in
 * words. */
static char *
update (TfReplayPage *self)
{
  TfBoardView *view = tf_board_panel_get_view (self->panel);
  const TfPuzzle *puzzle = tf_game_get_puzzle (self->line);
  int index = tf_game_count_moves (self->line);
  const TfMove *played = index < self->n_moves ? &get_moves (self)[index] : NULL;
  const TfMove *advised = played;
  TfVerdict verdict = { TF_CERTAINTY_PROVEN };
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  if (played != NULL && self->review != NULL)
    {
      verdict = tf_review_get_verdict (self->review, index);
      advised =
          verdict.certainty != TF_CERTAINTY_PENDING && verdict.cost > 0 ? &verdict.better : NULL;
      detail = tf_words_for_verdict (verdict);
    }
  else
    {
      detail = summarize (self);
    }
  title = played != NULL ? g_strdup_printf (_ ("Move %d of %d"), index + 1, self->n_moves)
                         : tf_words_for_solved (self->n_moves);

  tf_status_bar_set_text (self->status, title, detail,
                          advised == &verdict.better ? TF_TONE_WARNING : TF_TONE_PLAIN);
  tf_board_view_set_preview (view, played);
  tf_board_view_set_advice (view, advised);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.retry", played != NULL);

  return tf_words_join_sentences (
      tf_words_join_sentences (
          g_steal_pointer (&title),
          played != NULL ? tf_words_for_move (puzzle->mode, &puzzle->board, *played) : NULL, NULL),
      g_steal_pointer (&detail),
      advised == &verdict.better ? tf_words_for_move (puzzle->mode, &puzzle->board, *advised)
                                 : NULL);
}

/* The words are the slider's description, which Orca speaks with the focus and as it changes. */
static void
refresh (TfReplayPage *self)
{
  g_autofree char *old_words = self->words;

  self->words = update (self);
  if (g_strcmp0 (self->words, old_words) == 0)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->words, -1);
  if (!gtk_widget_is_focus (self->slider))
    tf_announce (GTK_WIDGET (self), self->words);
}

static void
on_position_changed (TfReplayPage *self)
{
  int target = (int) lround (gtk_adjustment_get_value (self->position));
  int steps = target - tf_game_count_moves (self->line);
  g_autoptr (TfGame) line = self->line;

  self->line =
      tf_game_new_with_history (tf_game_get_puzzle (line), get_moves (self), self->n_moves, target);
  tf_board_panel_set_board (self->panel, tf_game_get_mode (line), tf_game_get_board (self->line),
                            steps == 1 ? tf_game_get_ripple (self->line) : NULL);
  refresh (self);
}

static void
set_player (TfReplayPage *self, guint source)
{
  const char *label = source != 0 ? _ ("Pause") : _ ("Play Through");

  g_clear_handle_id (&self->player, g_source_remove);
  self->player = source;
  gtk_button_set_icon_name (self->play_button, source != 0 ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  tf_set_accessible_name (GTK_WIDGET (self->play_button), label);
}

static gboolean
play_next (gpointer data)
{
  TfReplayPage *self = data;

  gtk_adjustment_set_value (self->position, tf_game_count_moves (self->line) + 1);
  if (tf_game_is_solved (self->line))
    set_player (self, 0);
  return G_SOURCE_CONTINUE;
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfReplayPage *self = TF_REPLAY_PAGE (widget);

  set_player (self, self->player == 0 ? g_timeout_add (MILLISECONDS_PER_MOVE, play_next, self) : 0);
  if (self->player != 0 && tf_game_is_solved (self->line))
    gtk_adjustment_set_value (self->position, 0);
  else if (self->player != 0)
    play_next (self);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfReplayPage *self = TF_REPLAY_PAGE (widget);

  set_player (self, 0);
  gtk_adjustment_set_value (self->position,
                            tf_game_count_moves (self->line) + g_variant_get_int32 (parameter));
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfReplayPage *self = TF_REPLAY_PAGE (widget);
  int index = tf_game_count_moves (self->line);
  g_autoptr (TfGame) game =
      tf_game_new_with_history (tf_game_get_puzzle (self->line), get_moves (self), index, index);

  g_signal_emit (self, retry_signal, 0, game);
}

static gboolean
tf_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TF_REPLAY_PAGE (widget)->slider);
}

static void
tf_replay_page_dispose (GObject *object)
{
  TfReplayPage *self = TF_REPLAY_PAGE (object);

  g_clear_handle_id (&self->player, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_REPLAY_PAGE);
  g_clear_object (&self->review);
  g_clear_object (&self->attempt);
  g_clear_object (&self->line);
  g_clear_pointer (&self->words, g_free);

  G_OBJECT_CLASS (tf_replay_page_parent_class)->dispose (object);
}

static void
tf_replay_page_class_init (TfReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_replay_page_dispose;
  widget_class->grab_focus = tf_replay_page_grab_focus;

  retry_signal = g_signal_new ("retry", TF_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, TF_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);
  gtk_widget_class_install_action (widget_class, "replay.play", NULL, toggle_playing);
  gtk_widget_class_install_action (widget_class, "replay.retry", NULL, retry);

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, status);
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, slider);
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, position);
  gtk_widget_class_bind_template_child (widget_class, TfReplayPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);

  g_type_ensure (TF_TYPE_BOARD_PANEL);
  g_type_ensure (TF_TYPE_CLAMP);
  g_type_ensure (TF_TYPE_STATUS_BAR);
}

static void
tf_replay_page_init (TfReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_status_bar_set_view (self->status, tf_board_panel_get_view (self->panel));
  set_player (self, 0);
}

static TfReplayPage *
create (TfAttempt *attempt, const TfMove *moves, int n_moves)
{
  TfReplayPage *self = g_object_new (TF_TYPE_REPLAY_PAGE, NULL);

  self->attempt = g_object_ref (attempt);
  self->line = tf_game_new_with_history (tf_attempt_get_puzzle (attempt), moves, n_moves, 0);
  self->n_moves = n_moves;
  gtk_adjustment_set_upper (self->position, n_moves);
  on_position_changed (self);
  return self;
}

GtkWidget *
tf_replay_page_new_for_solution (TfAttempt *attempt)
{
  const TfSolution *best = tf_analysis_get_solution (tf_attempt_get_analysis (attempt));

  return GTK_WIDGET (
      create (attempt, (const TfMove *) best->moves->data, tf_solution_count_moves (best)));
}

GtkWidget *
tf_replay_page_new_for_review (TfAttempt *solved)
{
  int n_moves = 0;
  const TfMove *moves = tf_game_get_history (tf_attempt_get_game (solved), &n_moves);
  TfReplayPage *self = create (solved, moves, n_moves);

  self->review = tf_review_new (solved);
  g_signal_connect_object (self->review, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_box_prepend (self->controls, tf_review_chart_new (self->review, self->position));
  refresh (self);
  return GTK_WIDGET (self);
}
