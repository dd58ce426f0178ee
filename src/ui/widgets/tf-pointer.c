#include "ui/widgets/tf-pointer.h"

#include <math.h>

typedef struct
{
  GWeakRef target;
  guint32 time; /* 0 before the first */
  double x;
  double y;
} Press;

static void
free_press (gpointer data, GClosure *closure)
{
  g_weak_ref_clear (&((Press *) data)->target);
  g_free (data);
}

static gboolean
is_second_half (const Press *first, GtkWidget *container, guint32 time, double x, double y)
{
  int most_time = 0;
  int most_distance = 0;

  g_object_get (gtk_widget_get_settings (container), "gtk-double-click-time", &most_time,
                "gtk-double-click-distance", &most_distance, NULL);
  return first->time != 0 && time - first->time <= (guint32) most_time
         && hypot (x - first->x, y - first->y) <= most_distance;
}

/* A gesture would lose count as soon as a button claims the first click. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Press *last)
{
  GtkWidget *container = gtk_event_controller_get_widget (controller);
  GtkNative *native = gtk_widget_get_native (container);
  g_autoptr (GtkWidget) target = NULL;
  double x = 0;
  double y = 0;
  double left = 0;
  double top = 0;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS
      || gdk_event_get_surface (event) != gtk_native_get_surface (native)
      || !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  target = g_weak_ref_get (&last->target);
  if (is_second_half (last, container, gdk_event_get_time (event), x, y)
      && (target == NULL || !gtk_widget_get_mapped (target)))
    return GDK_EVENT_STOP;

  gtk_native_get_surface_transform (native, &left, &top);
  g_weak_ref_set (&last->target,
                  gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_DEFAULT));
  last->time = gdk_event_get_time (event);
  last->x = x;
  last->y = y;
  return GDK_EVENT_PROPAGATE;
}

void
tf_pointer_guard_double_clicks (GtkWidget *container)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_data (events, "event", G_CALLBACK (on_event), g_new0 (Press, 1), free_press, 0);
  gtk_widget_add_controller (container, events);
}

void
tf_pointer_ignore_wheel (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}
