#include "ui/board/tf-status-bar.h"

#include "ui/widgets/tf-action-row.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-layout.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

#define SMALLEST_EASY_TILE 24

struct _TfStatusBar
{
  GtkWidget parent_instance;

  GtkWidget *emblem;
  GtkWidget *lines;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *zoom_out;
  GtkWidget *zoom_in;
  TfBoardPanel *panel; /* a sibling, which lasts as long */
  guint update_source;
  int kept_height; /* the most that the lines have needed at this width */
  int kept_width;
};

G_DEFINE_FINAL_TYPE (TfStatusBar, tf_status_bar, GTK_TYPE_WIDGET)

static void
update_buttons (gpointer data)
{
  TfStatusBar *self = data;
  TfBoardView *view = tf_board_panel_get_view (self->panel);
  const TfGeometry *geometry = tf_board_view_get_geometry (view);
  double zoom = tf_board_view_get_zoom (view);
  gboolean wanted = zoom > 1 || tf_geometry_get_tile (geometry, 0).size < SMALLEST_EASY_TILE;

  self->update_source = 0;
  if (gtk_widget_get_width (GTK_WIDGET (view)) == 0)
    return;

  gtk_widget_set_visible (self->zoom_out, wanted);
  gtk_widget_set_visible (self->zoom_in, wanted);
  gtk_widget_set_sensitive (self->zoom_out, zoom > 1);
  gtk_widget_set_sensitive (self->zoom_in, zoom < tf_board_view_get_max_zoom (view));
}

/* This comes during layout, when widgets must not be shown or hidden. */
static void
on_geometry_changed (TfStatusBar *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update_buttons, self);
}

static void
on_zoom_clicked (TfStatusBar *self, GtkWidget *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self->panel), "board.zoom", "i",
                              button == self->zoom_in ? 1 : -1);
}

static int
get_emblem_height (TfStatusBar *self, int width)
{
  return self->emblem != NULL ? tf_measure_height (self->emblem, width).natural : 0;
}

static void
tf_status_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  TfStatusBar *self = TF_STATUS_BAR (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gtk_widget_measure (self->lines, orientation, -1, minimum, natural, NULL, NULL);
      return;
    }

  gtk_widget_measure (self->lines, orientation, for_size, minimum, NULL, NULL, NULL);
  *minimum = MAX (*minimum, for_size == self->kept_width ? self->kept_height : 0);
  *natural = *minimum + get_emblem_height (self, for_size);
}

static void
tf_status_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TfStatusBar *self = TF_STATUS_BAR (widget);
  int needed = tf_measure_height (self->lines, width).least;
  int top = get_emblem_height (self, width);

  self->kept_height = MAX (needed, width == self->kept_width ? self->kept_height : 0);
  self->kept_width = width;

  /* The emblem only decorates, so it gives way in a small window. */
  if (top + needed > height)
    top = 0;
  if (self->emblem != NULL)
    gtk_widget_set_child_visible (self->emblem, top > 0);
  if (top > 0)
    tf_place_child (self->emblem, (GtkAllocation){ 0, 0, width, top });
  tf_place_child (self->lines, (GtkAllocation){ 0, top, width, needed });
}

static void
tf_status_bar_dispose (GObject *object)
{
  g_clear_handle_id (&TF_STATUS_BAR (object)->update_source, g_source_remove);
  tf_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tf_status_bar_parent_class)->dispose (object);
}

static void
tf_status_bar_class_init (TfStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_status_bar_dispose;
  widget_class->get_request_mode = tf_request_height_for_width;
  widget_class->measure = tf_status_bar_measure;
  widget_class->size_allocate = tf_status_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "statuslines");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkLabel *
make_label (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return GTK_LABEL (label);
}

static GtkWidget *
add_zoom_button (TfStatusBar *self, GtkWidget *box, const char *icon, const char *name)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "has-frame", FALSE,
                    "focus-on-click", FALSE, "visible", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  tf_set_accessible_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_zoom_clicked), self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static void
tf_status_bar_init (TfStatusBar *self)
{
  GtkWidget *first = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *second = g_object_new (TF_TYPE_ACTION_ROW, "spacing", 0, NULL);

  self->zoom_out = add_zoom_button (self, first, "tf-zoom-out-symbolic", _ ("Zoom Out"));
  self->title = make_label ("score");
  gtk_box_append (GTK_BOX (first), GTK_WIDGET (self->title));
  self->zoom_in = add_zoom_button (self, first, "tf-zoom-in-symbolic", _ ("Zoom In"));
  self->detail = make_label ("detail");
  tf_action_row_add (TF_ACTION_ROW (second), GTK_WIDGET (self->detail));
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);

  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (self->lines), first);
  gtk_box_append (GTK_BOX (self->lines), second);
  gtk_widget_set_parent (self->lines, GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "status");
}

void
tf_status_bar_set_panel (TfStatusBar *self, TfBoardPanel *panel)
{
  self->panel = panel;
  g_signal_connect_object (tf_board_panel_get_view (panel), "geometry-changed",
                           G_CALLBACK (on_geometry_changed), self, G_CONNECT_SWAPPED);
}

void
tf_status_bar_set_emblem (TfStatusBar *self, GtkWidget *emblem)
{
  g_return_if_fail (self->emblem == NULL);

  self->emblem = emblem;
  gtk_widget_insert_after (emblem, GTK_WIDGET (self), NULL);
}

void
tf_status_bar_add_aside (TfStatusBar *self, GtkWidget *aside)
{
  gtk_widget_set_valign (aside, GTK_ALIGN_CENTER);
  tf_action_row_add (TF_ACTION_ROW (gtk_widget_get_last_child (self->lines)), aside);
}

void
tf_status_bar_add_ends (TfStatusBar *self, GtkWidget *start, GtkWidget *end)
{
  GtkBox *first = GTK_BOX (gtk_widget_get_first_child (self->lines));

  gtk_box_prepend (first, start);
  gtk_box_append (first, end);
}

void
tf_status_bar_shrink (TfStatusBar *self)
{
  self->kept_height = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
tf_status_bar_set_text (TfStatusBar *self, const char *title, const char *detail, TfTone tone)
{
  static const char *const tones[] = { "plain", "warning" };

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_css_classes (GTK_WIDGET (self->detail),
                              (const char *[]){ "detail", tones[tone], NULL });
}

char *
tf_status_bar_read (TfStatusBar *self)
{
  return tf_words_join_sentences (g_strdup (gtk_label_get_label (self->title)),
                                  g_strdup (gtk_label_get_label (self->detail)), NULL);
}
