#include "ui/board/tf-status-bar.h"

#include "ui/words/tf-words.h"

#include <math.h>

#define SMALLEST_EASY_TILE 24
#define ZOOM_STEP 1.6

struct _TfStatusBar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *zoom_out;
  GtkWidget *zoom_in;
  TfBoardView *view; /* a sibling, which lasts as long */
  guint update_source;
};

G_DEFINE_FINAL_TYPE (TfStatusBar, tf_status_bar, GTK_TYPE_BOX)

static void
update_buttons (gpointer data)
{
  TfStatusBar *self = data;
  const TfGeometry *geometry = tf_board_view_get_geometry (self->view);
  double zoom = tf_board_view_get_zoom (self->view);
  gboolean wanted = zoom > 1 || geometry->cell < SMALLEST_EASY_TILE * geometry->scale;

  self->update_source = 0;
  if (gtk_widget_get_width (GTK_WIDGET (self->view)) == 0)
    return;

  gtk_widget_set_visible (self->zoom_out, wanted);
  gtk_widget_set_visible (self->zoom_in, wanted);
  gtk_widget_set_sensitive (self->zoom_out, zoom > 1);
  gtk_widget_set_sensitive (self->zoom_in, zoom < tf_board_view_get_max_zoom (self->view));
}

/* This comes during layout, when widgets must not be shown or hidden. */
static void
on_geometry_changed (TfStatusBar *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update_buttons, self);
}

/* Steps in or out about the middle; no step shows the whole board. */
static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfBoardView *view = TF_STATUS_BAR (widget)->view;
  int steps = g_variant_get_int32 (parameter);

  tf_board_view_set_zoom (view,
                          steps == 0 ? 1 : tf_board_view_get_zoom (view) * pow (ZOOM_STEP, steps),
                          gtk_widget_get_width (GTK_WIDGET (view)) / 2.0,
                          gtk_widget_get_height (GTK_WIDGET (view)) / 2.0);
}

static void
tf_status_bar_dispose (GObject *object)
{
  TfStatusBar *self = TF_STATUS_BAR (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_STATUS_BAR);

  G_OBJECT_CLASS (tf_status_bar_parent_class)->dispose (object);
}

static void
tf_status_bar_class_init (TfStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_status_bar_dispose;

  gtk_widget_class_install_action (widget_class, "board.zoom", "i", zoom);
  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TfStatusBar, title);
  gtk_widget_class_bind_template_child (widget_class, TfStatusBar, detail);
  gtk_widget_class_bind_template_child (widget_class, TfStatusBar, zoom_out);
  gtk_widget_class_bind_template_child (widget_class, TfStatusBar, zoom_in);
}

static void
tf_status_bar_init (TfStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_status_bar_set_view (TfStatusBar *self, TfBoardView *view)
{
  self->view = view;
  g_signal_connect_object (view, "geometry-changed", G_CALLBACK (on_geometry_changed), self,
                           G_CONNECT_SWAPPED);
}

void
tf_status_bar_set_text (TfStatusBar *self, const char *title, const char *detail, TfTone tone)
{
  static const char *const tones[] = { "plain", "warning", "praise" };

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
