#include "ui/board/tf-color-bar.h"

#include "ui/paint/tf-marks.h"
#include "ui/paint/tf-shapes.h"
#include "ui/style/tf-theme.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

/* Sides of a button, with the margin that holds its ring. */
#define LEAST_SIDE 40
#define LEAST_SIDE_IN_ONE_ROW 48
#define MOST_SIDE 72
#define MOST_SIDE_IN_TWO_ROWS 48

struct _TfColorBar
{
  GtkBox parent_instance;

  GtkWidget *buttons[TF_MAX_COLORS];
  int n_colors;
  int current;
  int advised;
};

G_DEFINE_FINAL_TYPE (TfColorBar, tf_color_bar, GTK_TYPE_BOX)

static guint picked_signal;
static guint hovered_signal;

static int
find_color (TfColorBar *self, GtkWidget *button)
{
  int color = 0;

  while (self->buttons[color] != button)
    color++;
  return color;
}

static void
stroke_box (cairo_t *cr, double side, double inset, double width)
{
  tf_shape_rounded_box (cr, inset, inset, side - 2 * inset, side - 2 * inset, side * 0.26 - inset);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int side, int height, gpointer data)
{
  TfColorBar *self = data;
  const TfAppearance *appearance = tf_theme_get_appearance ();
  int color = find_color (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  TfColor fill = appearance->colors[color];
  double inset = color == self->advised ? 6 : 4;

  tf_shape_rounded_box (cr, inset, inset, side - 2 * inset, side - 2 * inset, side * 0.26 - inset);
  tf_color_set_source (cr, fill, 1);
  cairo_fill (cr);

  tf_color_set_source (cr, appearance->foreground, appearance->high_contrast ? 1 : 0.22);
  if (tf_appearance_needs_outline (appearance, fill))
    stroke_box (cr, side, inset + 0.5, 1);
  tf_color_set_source (cr, appearance->foreground, 1);
  if (color == self->advised)
    stroke_box (cr, side, 2, 3);

  /* The current color wears a ring, like the start tile. */
  tf_color_set_source (cr, tf_color_get_ink (fill), 0.92);
  if (color == self->current)
    {
      tf_shape_circle (cr, side / 2.0, side / 2.0, (side - 8) * 0.34);
      cairo_set_line_width (cr, 2.5);
      cairo_stroke (cr);
    }
  cairo_translate (cr, 12, 12);
  tf_marks_paint (cr, tf_appearance_get_swatch_marks (appearance), color, side - 24);
}

static void
refresh (TfColorBar *self)
{
  for (int color = 0; color < TF_MAX_COLORS && self->buttons[color] != NULL; color++)
    {
      GtkWidget *button = self->buttons[color];
      g_autofree char *name = tf_words_for_color (color);

      gtk_widget_set_visible (button, color < self->n_colors);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }
}

static void
on_clicked (TfColorBar *self, GtkWidget *button)
{
  g_signal_emit (self, picked_signal, 0, find_color (self, button));
}

static void
on_state_changed (TfColorBar *self, GtkStateFlags old_state, GtkWidget *button)
{
  GtkStateFlags attention = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED;
  GtkStateFlags state = gtk_widget_get_state_flags (button);

  if (state & ~old_state & attention)
    g_signal_emit (self, hovered_signal, 0, find_color (self, button));
  else if (old_state & ~state & attention)
    g_signal_emit (self, hovered_signal, 0, TF_NO_COLOR);
}

static int
count_rows (TfColorBar *self, int width)
{
  return width >= 0 && width < self->n_colors * LEAST_SIDE_IN_ONE_ROW ? 2 : 1;
}

static int
get_side (TfColorBar *self, int width)
{
  int rows = count_rows (self, width);
  int side = width < 0 ? MOST_SIDE : width / MAX (1, (self->n_colors + rows - 1) / rows);

  return CLAMP (side, LEAST_SIDE, rows == 1 ? MOST_SIDE : MOST_SIDE_IN_TWO_ROWS);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  TfColorBar *self = TF_COLOR_BAR (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gboolean may_wrap = for_size < 0 || for_size >= 2 * LEAST_SIDE;

      *minimum =
          may_wrap ? (self->n_colors + 1) / 2 * LEAST_SIDE : self->n_colors * LEAST_SIDE_IN_ONE_ROW;
      *natural = self->n_colors * MOST_SIDE;
    }
  else
    {
      *minimum = count_rows (self, for_size) * LEAST_SIDE;
      *natural = count_rows (self, for_size) * get_side (self, for_size);
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TfColorBar *self = TF_COLOR_BAR (widget);
  int rows = count_rows (self, width);
  int columns = (self->n_colors + rows - 1) / rows;
  int side = MIN (get_side (self, width), height / rows);

  for (int color = 0; color < self->n_colors; color++)
    {
      int row = color / columns;
      int in_row = MIN (columns, self->n_colors - row * columns);
      GtkAllocation area = { (width - in_row * side) / 2 + color % columns * side, row * side, side,
                             side };

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        area.x = width - area.x - side;
      gtk_widget_measure (self->buttons[color], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &in_row, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[color], &area, -1);
    }
}

static void
tf_color_bar_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (tf_theme_get (), object);

  G_OBJECT_CLASS (tf_color_bar_parent_class)->dispose (object);
}

static void
tf_color_bar_class_init (TfColorBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_color_bar_dispose;

  picked_signal = g_signal_new ("color-picked", TF_TYPE_COLOR_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  hovered_signal = g_signal_new ("color-hovered", TF_TYPE_COLOR_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "colorbar");
}

static void
tf_color_bar_init (TfColorBar *self)
{
  self->current = self->advised = TF_NO_COLOR;
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  tf_theme_watch (self, G_CALLBACK (refresh));
}

static GtkWidget *
add_button (TfColorBar *self)
{
  GtkWidget *swatch = gtk_drawing_area_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", swatch, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, self, NULL);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

void
tf_color_bar_set_count (TfColorBar *self, int n_colors)
{
  self->n_colors = n_colors;
  for (int color = 0; color < n_colors; color++)
    if (self->buttons[color] == NULL)
      self->buttons[color] = add_button (self);
  refresh (self);
}

void
tf_color_bar_mark (TfColorBar *self, int current, int advised)
{
  if (current == self->current && advised == self->advised)
    return;

  self->current = current;
  self->advised = advised;
  for (int color = 0; color < self->n_colors; color++)
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[color])));
}
