#include "ui/widgets/tf-toast.h"

#include "ui/widgets/tf-action-row.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-board-layout.h"
#include "ui/widgets/tf-layout.h"
#include "ui/widgets/tf-pill.h"

#include <glib/gi18n.h>

#define LEAST_MILLISECONDS 2000
#define MILLISECONDS_PER_LETTER 90

struct _TfToast
{
  GtkBox parent_instance;

  GtkWidget *content;
  GtkLabel *label;
  GtkWidget *offer;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (TfToast, tf_toast, GTK_TYPE_BOX)

static void
tf_toast_dispose (GObject *object)
{
  g_clear_handle_id (&TF_TOAST (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (tf_toast_parent_class)->dispose (object);
}

static void
tf_toast_class_init (TfToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_toast_dispose;
  GTK_WIDGET_CLASS (klass)->focus = tf_focus_children_in_order;
}

static void
tf_toast_init (TfToast *self)
{
  g_object_set (self, "visible", FALSE, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "toast");
}

static GtkWidget *
adopt_button (TfToast *self, GtkWidget *button)
{
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (tf_toast_dismiss), self);
  return button;
}

/* A click on the text is most likely meant for what lies under it. */
static GtkEventController *
make_dismissing_click (TfToast *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (tf_toast_dismiss), self);
  return GTK_EVENT_CONTROLLER (click);
}

static void
on_timeout (gpointer data)
{
  TfToast *self = data;

  self->timeout = 0;
  tf_toast_dismiss (self);
}

static void
build (TfToast *self)
{
  GtkWidget *scroller;

  self->content = tf_action_row_new ();
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 60, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->label), make_dismissing_click (self));
  tf_action_row_add (TF_ACTION_ROW (self->content), GTK_WIDGET (self->label));
  gtk_widget_set_valign (self->content, GTK_ALIGN_CENTER);

  scroller = tf_scroller_new (self->content);
  g_object_set (scroller, "hexpand", TRUE, "propagate-natural-width", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), scroller);
  gtk_box_append (GTK_BOX (self), adopt_button (self, tf_pill_new_with_icon ("tf-close-symbolic",
                                                                             _ ("Dismiss"), NULL)));
}

void
tf_toast_show (TfToast *self, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message, -1);

  if (self->label == NULL)
    build (self);
  g_clear_pointer (&self->offer, gtk_widget_unparent);

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  tf_announce (GTK_WIDGET (self), text);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (
      LEAST_MILLISECONDS + MILLISECONDS_PER_LETTER * (guint) strlen (text), on_timeout, self);
}

void
tf_toast_offer (TfToast *self, const char *label, const char *action)
{
  g_return_if_fail (self->timeout != 0);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->offer = tf_action_row_add (TF_ACTION_ROW (self->content),
                                   adopt_button (self, tf_pill_new (label, action)));
}

void
tf_toast_dismiss (TfToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
tf_toast_cut_short (TfToast *self)
{
  if (self->timeout != 0)
    tf_toast_dismiss (self);
}

static GtkWidget *
find_controls (GtkWidget *widget)
{
  GtkWidget *controls = NULL;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    return NULL;
  if (TF_IS_BOARD_LAYOUT (widget))
    return gtk_widget_get_last_child (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && controls == NULL;
       child = gtk_widget_get_next_sibling (child))
    controls = find_controls (child);
  return controls;
}

/* A scroller does not pass on how high its content is at a width. */
static int
measure_unscrolled_height (TfToast *self, int width)
{
  GtkWidget *toast = GTK_WIDGET (self);
  int dismiss = tf_measure_height (gtk_widget_get_last_child (toast), -1).least;
  int rim_width = tf_measure_width (toast).natural - tf_measure_width (self->content).natural;
  int content = tf_measure_height (self->content, width - rim_width).natural;

  return tf_measure_height (toast, width).least + MAX (0, content - dismiss);
}

/* What would reach beyond the controls scrolls. */
static gboolean
place (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *area)
{
  GtkWidget *controls = find_controls (gtk_overlay_get_child (GTK_OVERLAY (overlay)));
  TfExtent width = tf_measure_width (toast);
  int bottom = gtk_widget_get_height (overlay);
  graphene_rect_t room;

  if (controls == NULL || !gtk_widget_compute_bounds (controls, overlay, &room))
    room = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (overlay), 0);

  area->width = MAX (width.least, MIN (width.natural, (int) room.size.width));
  area->height =
      MIN (measure_unscrolled_height (TF_TOAST (toast), area->width), bottom - (int) room.origin.y);
  area->height = MAX (area->height, tf_measure_height (toast, area->width).least);
  area->x = (int) room.origin.x + ((int) room.size.width - area->width) / 2;
  area->y = bottom - area->height;
  return TRUE;
}

GtkWidget *
tf_toast_overlay_new (TfToast *self, GtkWidget *content)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", content, NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self));
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place), NULL);
  return overlay;
}
