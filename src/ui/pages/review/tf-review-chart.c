#include "ui/pages/review/tf-review-chart.h"

#include "ui/paint/tf-shapes.h"
#include "ui/style/tf-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 52
#define SIDE_MARGIN 12.0 /* lines the ends up with those of the slider below */
#define TOP_MARGIN 7.0
#define COSTLY_COLOR 0xe4572e

typedef struct
{
  TfReview *review;
  GtkAdjustment *position;
} Chart;

typedef struct
{
  double step;
  double rise;
  double floor;
} Scale;

static void
chart_free (gpointer data)
{
  Chart *chart = data;

  g_object_unref (chart->review);
  g_object_unref (chart->position);
  g_free (chart);
}

static double
get_step (const Chart *chart, int width)
{
  return (width - 2 * SIDE_MARGIN) / tf_review_count_moves (chart->review);
}

/* A solid line is proven, a dashed one estimated, and a gap is still to come. */
static void
paint_move (cairo_t *cr, const Scale *scale, int move, TfVerdict verdict)
{
  double x = SIDE_MARGIN + move * scale->step;
  double before = scale->floor - (verdict.lost - verdict.cost) * scale->rise;
  double after = scale->floor - verdict.lost * scale->rise;

  cairo_move_to (cr, round (x), scale->floor);
  cairo_line_to (cr, round (x), before);
  cairo_line_to (cr, round (x + scale->step), after);
  cairo_line_to (cr, round (x + scale->step), scale->floor);
  tf_color_set_source (cr, COSTLY_COLOR, 0.16);
  cairo_fill (cr);

  cairo_set_dash (cr, (const double[]){ 3 }, verdict.certainty == TF_CERTAINTY_ESTIMATED, x);
  cairo_move_to (cr, x, before);
  cairo_line_to (cr, x + scale->step, after);
  tf_color_set_source (cr, verdict.cost > 0 ? COSTLY_COLOR : tf_theme_get_appearance ()->foreground,
                       1);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  if (verdict.cost > 0)
    {
      tf_shape_circle (cr, x, before, CLAMP (scale->step / 2, 2, 4.5));
      if (verdict.certainty == TF_CERTAINTY_PROVEN)
        cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;
  int n_moves = tf_review_count_moves (chart->review);
  int lost = tf_review_get_verdict (chart->review, n_moves - 1).lost;
  Scale scale = { get_step (chart, width), (height - 2 * TOP_MARGIN) / MAX (lost, 2),
                  height - TOP_MARGIN };
  double marker = SIDE_MARGIN + gtk_adjustment_get_value (chart->position) * scale.step;

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });

  cairo_rectangle (cr, round (marker) - 1, 0, 2, height);
  tf_color_set_source (cr, tf_theme_get_appearance ()->foreground, 0.25);
  cairo_fill (cr);

  for (int move = 0; move < n_moves; move++)
    {
      TfVerdict verdict = tf_review_get_verdict (chart->review, move);

      if (verdict.certainty != TF_CERTAINTY_PENDING)
        paint_move (cr, &scale, move, verdict);
    }
}

static void
on_pressed (GtkEventController *click, int count, double x, double y, const Chart *chart)
{
  GtkWidget *area = gtk_event_controller_get_widget (click);
  int width = gtk_widget_get_width (area);

  if (gtk_widget_get_direction (area) == GTK_TEXT_DIR_RTL)
    x = width - x;
  gtk_adjustment_set_value (chart->position, round ((x - SIDE_MARGIN) / get_step (chart, width)));
}

GtkWidget *
tf_review_chart_new (TfReview *review, GtkAdjustment *position)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-height", HEIGHT, NULL);
  GtkGesture *click = gtk_gesture_click_new ();
  Chart *chart = g_new (Chart, 1);

  *chart = (Chart){ g_object_ref (review), g_object_ref (position) };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, chart, chart_free);
  gtk_widget_set_tooltip_text (area, _ ("Moves lost along the way"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Moves lost along the way"), -1);

  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), chart);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (review, "changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (position, "value-changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  tf_theme_watch (area, G_CALLBACK (gtk_widget_queue_draw));
  return area;
}
