#include "ui/pages/play/tf-medal.h"

#include "ui/paint/tf-shapes.h"
#include "ui/style/tf-theme.h"

#include <math.h>

#define SIDE 60
#define SIDE_IN_SHORT_WINDOW 34
#define SHORT_WINDOW 560
#define GROWING_TIME (520.0 * G_TIME_SPAN_MILLISECOND)
#define GOLD 0xffbe2e
#define DARK_GOLD 0xc98a00

struct _TfMedal
{
  GtkDrawingArea parent_instance;

  TfGrade grade;
  gint64 shown_at;
  double progress;
  guint tick;
};

G_DEFINE_FINAL_TYPE (TfMedal, tf_medal, GTK_TYPE_DRAWING_AREA)

static void
paint_star (cairo_t *cr, TfColor edge, TfColor fill, double opacity)
{
  tf_shape_star (cr, 0, 0.07, 5, 0.84, 0.42);
  tf_color_set_source (cr, fill, opacity);
  cairo_fill_preserve (cr);
  tf_color_set_source (cr, edge, 1);
  cairo_stroke (cr);
}

static void
paint_check (cairo_t *cr, TfColor color)
{
  tf_color_set_source (cr, color, 1);
  tf_shape_circle (cr, 0, 0, 0.62);
  cairo_move_to (cr, -0.27, 0.02);
  cairo_line_to (cr, -0.07, 0.22);
  cairo_line_to (cr, 0.28, -0.18);
  cairo_stroke (cr);
}

static void
paint_sparks (cairo_t *cr, double progress)
{
  for (int i = 0; i < 10; i++)
    {
      double angle = G_PI * (i + 0.5) / 5;
      double reach = (0.5 + progress) * (i % 2 == 0 ? 1 : 0.8);

      tf_shape_circle (cr, 1.7 * reach * sin (angle), 0.62 * reach * cos (angle), 0.09);
    }
  tf_color_set_source (cr, GOLD, sin (G_PI * progress));
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TfMedal *self = TF_MEDAL (area);
  const TfAppearance *appearance = tf_theme_get_appearance ();
  TfColor edge = appearance->high_contrast ? appearance->foreground : DARK_GOLD;
  double left = 1 - self->progress;
  double size = 1 - left * left * (2.7 * left - 1.7); /* overshoots a little, and settles */

  if (height < 2 || size < 0.05)
    return;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, height / 2.0, height / 2.0);
  if (self->grade >= TF_GRADE_BEATEN)
    paint_sparks (cr, self->progress);
  cairo_scale (cr, size, size);
  cairo_rotate (cr, -0.6 * left * left);
  cairo_set_line_width (cr, self->grade >= TF_GRADE_BEATEN ? 0.16 : 0.1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  if (self->grade >= TF_GRADE_BEATEN)
    paint_star (cr, appearance->high_contrast ? edge : GOLD, GOLD,
                self->grade == TF_GRADE_PERFECT ? 1 : 0.5);
  else if (self->grade == TF_GRADE_MATCHED)
    paint_star (cr, edge, GOLD, 0.3);
  else if (self->grade == TF_GRADE_NEAR)
    paint_star (cr, appearance->high_contrast ? edge : 0x8e8e96, GOLD, 0);
  else
    paint_check (cr, appearance->high_contrast ? edge : 0x8e8e96);
}

static void
set_progress (TfMedal *self, double progress)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  int window = root != NULL ? gtk_widget_get_height (GTK_WIDGET (root)) : 0;
  int side = window > 0 && window < SHORT_WINDOW ? SIDE_IN_SHORT_WINDOW : SIDE;

  /* The board gives way smoothly, early on. */
  self->progress = MIN (progress, 1);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       (int) (side * (1 - pow (1 - self->progress, 5))));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TfMedal *self = TF_MEDAL (widget);

  set_progress (self, (double) (g_get_monotonic_time () - self->shown_at) / GROWING_TIME);
  if (self->progress < 1)
    return G_SOURCE_CONTINUE;

  self->tick = 0;
  return G_SOURCE_REMOVE;
}

void
tf_medal_set_grade (TfMedal *self, TfGrade grade)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_new = self->grade == TF_GRADE_NONE && grade != TF_GRADE_NONE;

  self->grade = grade;
  gtk_widget_set_visible (widget, grade != TF_GRADE_NONE);
  gtk_widget_queue_draw (widget);
  if (!is_new || self->tick != 0)
    return;

  self->shown_at = g_get_monotonic_time ();
  if (tf_theme_allows_motion () && gtk_widget_get_mapped (widget))
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  set_progress (self, self->tick != 0 ? 0 : 1);
}

static void
tf_medal_class_init (TfMedalClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tf_medal_init (TfMedal *self)
{
  g_object_set (self, "visible", FALSE, "content-width", 3 * SIDE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  tf_theme_watch (self, G_CALLBACK (gtk_widget_queue_draw));
}
