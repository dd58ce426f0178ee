#include "ui/widgets/tf-file-chooser.h"

#include <glib/gi18n.h>

/* GTK 4.8 has no GtkFileDialog; this is the one use of its forerunner. */

static void
on_response (GtkFileChooser *chooser, int response, TfFileChosenFunc callback)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  GtkWindow *parent = gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser));

  if (file != NULL && parent != NULL)
    callback (parent, file);
}

void
tf_file_chooser_ask (GtkWindow *parent, const char *title, gboolean images_only,
                     TfFileChosenFunc callback)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (images_only)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

      gtk_file_filter_set_name (filter, _ ("Pictures"));
      gtk_file_filter_add_pixbuf_formats (filter);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  /* Unlike a window, a native dialog needs an owner. */
  g_object_set_data_full (G_OBJECT (parent), "file-chooser", chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), (gpointer) callback);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
