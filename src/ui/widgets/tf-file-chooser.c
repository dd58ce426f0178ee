#include "ui/widgets/tf-file-chooser.h"

#include <glib/gi18n.h>

/* GTK 4.8 has no GtkFileDialog; this is the one use of its forerunner. */

typedef struct
{
  GtkWidget *owner;
  TfFileChosenFunc callback;
} Request;

static void
free_request (gpointer request, GClosure *closure)
{
  g_free (request);
}

/* Unlike a window, a native dialog has to be let go. */
static void
dismiss (GtkNativeDialog *chooser)
{
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

static void
on_response (GtkFileChooser *chooser, int response, const Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_signal_handlers_disconnect_by_data (request->owner, chooser);
  if (file != NULL)
    request->callback (request->owner, file);
  g_object_unref (chooser);
}

static GtkFileChooserNative *
make_chooser (GtkWidget *owner, const char *title, GtkFileChooserAction action,
              TfFileChosenFunc callback)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL);
  Request *request = g_new (Request, 1);

  *request = (Request){ owner, callback };
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_response), request, free_request, 0);
  g_signal_connect_swapped (owner, "destroy", G_CALLBACK (dismiss), chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  return chooser;
}

void
tf_file_chooser_ask (GtkWindow *parent, const char *title, gboolean images_only,
                     TfFileChosenFunc callback)
{
  GtkFileChooserNative *chooser =
      make_chooser (GTK_WIDGET (parent), title, GTK_FILE_CHOOSER_ACTION_OPEN, callback);

  if (images_only)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

      gtk_file_filter_set_name (filter, _ ("Pictures"));
      gtk_file_filter_add_pixbuf_formats (filter);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
tf_file_chooser_ask_for (GtkWidget *owner, const char *title, const char *save_name,
                         TfFileChosenFunc callback)
{
  GtkFileChooserNative *chooser = make_chooser (
      owner, title, save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      callback);

  if (save_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
