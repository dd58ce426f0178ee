#include "ui/widgets/tf-focus.h"

typedef struct
{
  GtkWindow *window;
  TfFocusRescue rescue;
  GSignalGroup *focus_signals;
} Keeper;

static gboolean
check (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  Keeper *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (gtk_widget_get_mapped (window) && (focus == NULL || !gtk_widget_get_mapped (focus)))
    self->rescue (self->window);
  return G_SOURCE_REMOVE;
}

/* GTK's own choice comes after the next frame. */
static void
check_before_next_frame (Keeper *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->window), check, self, NULL);
}

/* A menu gives the focus back by itself. */
static void
on_focus_moved (Keeper *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean is_in_menu = focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self->window);

  g_signal_group_set_target (self->focus_signals, is_in_menu ? NULL : focus);
  if (focus == NULL)
    check_before_next_frame (self);
}

static void
free_keeper (gpointer data, GClosure *closure)
{
  g_object_unref (((Keeper *) data)->focus_signals);
  g_free (data);
}

void
tf_focus_keep (GtkWindow *window, TfFocusRescue rescue)
{
  Keeper *self = g_new (Keeper, 1);

  *self = (Keeper){ window, rescue, g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (self->focus_signals, "unmap",
                                  G_CALLBACK (check_before_next_frame), self);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                         free_keeper, G_CONNECT_SWAPPED);
}
