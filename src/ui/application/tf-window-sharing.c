#include "formats/tf-code.h"
#include "ui/application/tf-window-private.h"
#include "ui/widgets/tf-file-chooser.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

/* Text is read as a stream, so that a huge clipboard is refused like a huge file. */
static const char *text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

/* After a cancel, the window may be gone. */
static void
report (gpointer self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tf_toast_show (TF_WINDOW (self)->toast, error->message);
}

/* Only the latest request to open a board counts. */
static GCancellable *
begin_opening (TfWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();
  return self->opening;
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  TfImport import;

  if (!tf_import_stream_finish (result, &import, &error))
    {
      report (self, error);
      return;
    }

  tf_toast_dismiss (TF_WINDOW (self)->toast);
  tf_window_show_import (self, &import);
  tf_window_remember_slot (self);
}

static void
import_stream (TfWindow *self, GInputStream *stream)
{
  tf_import_stream_async (stream, &(TfRequest){ .has_start = TRUE, .place = self->start },
                          tf_window_get_mode (self), self->opening, on_imported, self);
}

static void
on_file_read (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read_finish (G_FILE (file), result, &error);

  if (stream != NULL)
    import_stream (self, G_INPUT_STREAM (stream));
  else
    report (self, error);
}

void
tf_window_open_file (TfWindow *self, GFile *file)
{
  g_file_read_async (file, G_PRIORITY_DEFAULT, begin_opening (self), on_file_read, self);
}

static void
on_pasted_file (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    tf_window_open_file (self, g_value_get_object (value));
  else
    report (self, error);
}

static void
on_pasted_text (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    import_stream (self, stream);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tf_toast_show (TF_WINDOW (self)->toast, _ ("There is no text to paste."));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE))
    gdk_clipboard_read_value_async (clipboard, G_TYPE_FILE, G_PRIORITY_DEFAULT,
                                    begin_opening (self), on_pasted_file, self);
  else
    gdk_clipboard_read_async (clipboard, text_types, G_PRIORITY_DEFAULT, begin_opening (self),
                              on_pasted_text, self);
}

static gboolean
on_drop (TfWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      g_autoptr (GInputStream) stream =
          g_memory_input_stream_new_from_data (g_value_dup_string (value), -1, g_free);

      begin_opening (self);
      import_stream (self, stream);
    }
  else
    {
      tf_window_open_file (self, g_value_get_object (value));
    }
  return TRUE;
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  tf_window_open_file (self, file);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tf_file_chooser_ask (self, _ ("Open Board"), FALSE, on_file_chosen);
}

static void
copy_text (TfWindow *self, const char *text, const char *message)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  tf_toast_show (self->toast, message);
}

static void
copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *code = tf_code_write (tf_attempt_get_puzzle (tf_window_get_attempt (self)));

  copy_text (self, code, _ ("Game code copied"));
}

/* Neither the board nor a move is in it. */
static void
copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TfAttempt *attempt = tf_window_get_attempt (self);
  const GDate *day = &tf_attempt_get_facts (attempt)->day;
  g_autofree char *board = tf_words_join (g_strdup (g_get_application_name ()),
                                          g_strdup (_ (tf_window_get_mode (self)->title)),
                                          g_date_valid (day) ? tf_words_for_day (day) : NULL);
  g_autofree char *result =
      tf_words_join (tf_words_for_score (attempt), tf_words_for_comparison (attempt), NULL);
  g_autofree char *text = g_strjoin ("\n", board, result, NULL);

  copy_text (self, text, _ ("Result copied"));
}

void
tf_window_init_sharing (TfWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", choose_file },
    { "paste", paste },
    { "copy", copy_code },
    { "copy-result", copy_result },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
