/* The yardstick for start-up time and memory: a window of Tileflood's size with nothing in it.
 * Given any argument, it has a header bar, and so a title to set and icons to load. */

#include <gtk/gtk.h>

static void
on_activate (GtkApplication *application, gpointer has_header_bar)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (application));

  if (GPOINTER_TO_INT (has_header_bar))
    gtk_window_set_titlebar (window, gtk_header_bar_new ());
  gtk_window_set_title (window, "Empty");
  gtk_window_set_default_size (window, 560, 720);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      gtk_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), GINT_TO_POINTER (argc > 1));
  return g_application_run (G_APPLICATION (application), 1, argv);
}
