/* The yardstick for start-up time and memory: a window of Tileflood's size with nothing in it but
 * a header bar, and so with a title to set and icons to load. */

#include <gtk/gtk.h>

static void
on_activate (GtkApplication *application, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (application));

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

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
