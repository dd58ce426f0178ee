#include "ui/application/tf-ending.h"

#include <glib-unix.h>
#include <unistd.h>

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

/* An X error handler takes no data. */
static TfStore *watched_store;

static gboolean
on_signal (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
  return G_SOURCE_CONTINUE;
}

/* GDK would end the program in the same way, but without saving. */
G_GNUC_NORETURN static void
save_and_exit (void)
{
  if (watched_store != NULL)
    tf_store_flush (watched_store);
  _exit (EXIT_FAILURE);
}

/* GTK has deprecated all of its X11 interface, with nothing in its place. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

#ifdef GDK_WINDOWING_X11
static int
on_x_error (Display *display)
{
  save_and_exit ();
}
#endif

#ifdef GDK_WINDOWING_WAYLAND
static gboolean
on_hang_up (int fd, GIOCondition condition, gpointer data)
{
  save_and_exit ();
}
#endif

static void
watch_display (GdkDisplay *display)
{
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (display))
    XSetIOErrorHandler (on_x_error);
#endif
#ifdef GDK_WINDOWING_WAYLAND
  /* With this priority, it comes before GDK reads from the socket. */
  if (GDK_IS_WAYLAND_DISPLAY (display))
    g_unix_fd_add_full (G_PRIORITY_HIGH,
                        wl_display_get_fd (gdk_wayland_display_get_wl_display (display)),
                        G_IO_HUP | G_IO_ERR, on_hang_up, NULL, NULL);
#endif
}

G_GNUC_END_IGNORE_DEPRECATIONS

void
tf_ending_watch (GApplication *application, TfStore *store)
{
  static const int signals[] = { SIGTERM, SIGHUP, SIGINT };

  g_set_weak_pointer (&watched_store, store);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_unix_signal_add (signals[i], on_signal, application);
  watch_display (gdk_display_get_default ());
}
