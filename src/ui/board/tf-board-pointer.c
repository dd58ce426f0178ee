#include "ui/board/tf-board-pointer.h"

#include <math.h>

#define PAN_THRESHOLD 8

struct _TfBoardPointer
{
  GObject parent_instance;

  TfBoardView *view; /* outlives every event */
  int pressed;
  int hovered;
  gboolean is_panning;
  double panned_x;
  double panned_y;
  double x;
  double y;
  double zoom_before_pinch;
};

G_DEFINE_FINAL_TYPE (TfBoardPointer, tf_board_pointer, G_TYPE_OBJECT)

static guint clicked_signal;
static guint hovered_signal;

static int
find_tile (TfBoardPointer *self, double x, double y)
{
  return tf_geometry_find_tile (tf_board_view_get_geometry (self->view), x, y);
}

static void
on_drag_begin (TfBoardPointer *self, double x, double y)
{
  self->pressed = find_tile (self, x, y);
  self->is_panning = FALSE;
  self->panned_x = self->panned_y = 0;
}

static void
on_drag_update (TfBoardPointer *self, double x, double y)
{
  if (tf_board_view_get_zoom (self->view) > 1 && hypot (x, y) > PAN_THRESHOLD)
    self->is_panning = TRUE;
  if (!self->is_panning)
    return;

  tf_board_view_pan (self->view, self->panned_x - x, self->panned_y - y);
  self->panned_x = x;
  self->panned_y = y;
}

/* A click gesture would drop a hurried click that slides a little; this takes any that stays on its
 * tile. */
static void
on_drag_end (TfBoardPointer *self, double x, double y, GtkGestureDrag *drag)
{
  double start_x = 0;
  double start_y = 0;

  gtk_gesture_drag_get_start_point (drag, &start_x, &start_y);
  if (self->pressed != TF_NO_TILE && !self->is_panning
      && (hypot (x, y) <= PAN_THRESHOLD
          || find_tile (self, start_x + x, start_y + y) == self->pressed))
    g_signal_emit (self, clicked_signal, 0, self->pressed);
}

static void
on_drag_cancel (TfBoardPointer *self)
{
  self->pressed = TF_NO_TILE;
}

static void
set_hovered (TfBoardPointer *self, int tile)
{
  if (tile == self->hovered)
    return;

  self->hovered = tile;
  g_signal_emit (self, hovered_signal, 0, tile);
}

static void
on_motion (TfBoardPointer *self, double x, double y)
{
  self->x = x;
  self->y = y;
  set_hovered (self, find_tile (self, x, y));
}

static void
on_leave (TfBoardPointer *self)
{
  set_hovered (self, TF_NO_TILE);
}

static gboolean
on_scroll (TfBoardPointer *self, double x, double y, GtkEventControllerScroll *scroll)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll))
        & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  tf_board_view_set_zoom (self->view,
                          tf_board_view_get_zoom (self->view) * pow (is_wheel ? 1.25 : 1.01, -y),
                          self->x, self->y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (TfBoardPointer *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->pressed = TF_NO_TILE;
  self->zoom_before_pinch = tf_board_view_get_zoom (self->view);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (TfBoardPointer *self, double scale, GtkGesture *pinch)
{
  gtk_gesture_get_bounding_box_center (pinch, &self->x, &self->y);
  tf_board_view_set_zoom (self->view, self->zoom_before_pinch * scale, self->x, self->y);
}

static void
tf_board_pointer_class_init (TfBoardPointerClass *klass)
{
  clicked_signal = g_signal_new ("tile-clicked", TF_TYPE_BOARD_POINTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  hovered_signal = g_signal_new ("tile-hovered", TF_TYPE_BOARD_POINTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
tf_board_pointer_init (TfBoardPointer *self)
{
  self->pressed = self->hovered = TF_NO_TILE;
}

static void
listen (TfBoardPointer *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_object (controller, signal, callback, self, G_CONNECT_SWAPPED);
  if (gtk_event_controller_get_widget (controller) == NULL)
    gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
}

TfBoardPointer *
tf_board_pointer_new (TfBoardView *view)
{
  TfBoardPointer *self = g_object_new (TF_TYPE_BOARD_POINTER, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->view = view;
  listen (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  listen (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  listen (self, drag, "drag-end", G_CALLBACK (on_drag_end));
  listen (self, drag, "cancel", G_CALLBACK (on_drag_cancel));
  listen (self, pinch, "begin", G_CALLBACK (on_pinch_begin));
  listen (self, pinch, "scale-changed", G_CALLBACK (on_pinch));
  listen (self, motion, "motion", G_CALLBACK (on_motion));
  listen (self, motion, "leave", G_CALLBACK (on_leave));
  listen (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
          G_CALLBACK (on_scroll));
  return self;
}
