#include "ui/pages/play/tf-play-buttons.h"

#include "game/packs/tf-levels.h"
#include "ui/style/tf-theme.h"

struct _TfPlayButtons
{
  GtkBox parent_instance;

  GtkWidget *new_game;
  GtkWidget *levels;
  GtkWidget *calendar;
  GtkWidget *bring_back;
  GtkWidget *review;
  GtkWidget *hint;
  GtkDrawingArea *bulb;
  GtkWidget *next_level;
  GtkWidget *copy_result;
  GtkWidget *quit;
};

G_DEFINE_FINAL_TYPE (TfPlayButtons, tf_play_buttons, GTK_TYPE_BOX)

static void
tf_play_buttons_class_init (TfPlayButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-play-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, new_game);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, levels);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, calendar);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, bring_back);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, review);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, hint);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, bulb);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, next_level);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, copy_result);
  gtk_widget_class_bind_template_child (widget_class, TfPlayButtons, quit);
}

/* Not an SVG icon, since the first of those costs 8 MB for the library that reads it. */
static void
draw_bulb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  tf_color_set_source (cr, tf_theme_get_appearance ()->foreground, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_arc (cr, 8, 5.5, 4.5, G_PI_2 + 0.46, G_PI_2 - 0.46);
  cairo_line_to (cr, 10, 12);
  cairo_line_to (cr, 6, 12);
  cairo_close_path (cr);
  cairo_stroke (cr);
  cairo_arc (cr, 8.5, 14.5, 1.5, -0.34, G_PI_2);
  cairo_arc (cr, 7.5, 14.5, 1.5, G_PI_2, G_PI + 0.34);
  cairo_fill (cr);
}

static void
tf_play_buttons_init (TfPlayButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->bulb, draw_bulb, NULL, NULL);
  tf_theme_watch (self->bulb, G_CALLBACK (gtk_widget_queue_draw));
}

void
tf_play_buttons_update (TfPlayButtons *self, TfSlot *slot, gboolean is_fresh)
{
  const TfMode *mode = tf_slot_get_mode (slot);
  TfSeries series = tf_slot_get_series (slot);
  TfGame *game = tf_attempt_get_game (tf_slot_get_current (slot));
  TfAttempt *kept = tf_slot_get_kept (slot);
  gboolean solved = tf_game_is_solved (game);
  gboolean has_next = solved && series == TF_SERIES_LEVELS
                      && tf_levels_find (tf_game_get_puzzle (game)) + 1 < tf_levels_count (mode);

  gtk_widget_set_visible (self->new_game, series == TF_SERIES_OWN);
  gtk_widget_set_visible (self->levels, series == TF_SERIES_LEVELS);
  gtk_widget_set_visible (self->calendar, series == TF_SERIES_DAILY);
  gtk_widget_set_visible (self->bring_back, kept != NULL && !solved
                                                && (is_fresh || !tf_game_has_history (game))
                                                && !tf_game_is_solved (tf_attempt_get_game (kept)));
  gtk_widget_set_visible (self->review, solved && mode->reviewable && tf_game_has_history (game));
  gtk_widget_set_visible (self->hint, !solved);
  gtk_widget_set_visible (self->next_level, has_next);
  gtk_widget_set_visible (self->copy_result, solved && series == TF_SERIES_DAILY);
  gtk_widget_set_visible (self->quit, solved && series == TF_SERIES_OWN && !mode->plays_on);

  gtk_widget_set_halign (gtk_widget_get_parent (self->review),
                         solved ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
  if (solved)
    gtk_widget_add_css_class (self->new_game, "suggested");
  else
    gtk_widget_remove_css_class (self->new_game, "suggested");
}
