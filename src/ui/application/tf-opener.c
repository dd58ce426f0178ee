#include "ui/application/tf-opener.h"

#include "formats/tf-game-id.h"
#include "game/packs/tf-pack-source.h"
#include "ui/widgets/tf-file-chooser.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENER_KEY "tf-opener"
#define PORTAL_TYPE "application/vnd.portal.filetransfer"
#define OLD_PORTAL_TYPE "application/vnd.portal.files"
#define URI_LIST_TYPE "text/uri-list"
#define TEXT_TYPE "text/plain;charset=utf-8"

enum
{
  PATIENCE_SECONDS = 10,
  MAX_URI_LIST_BYTES = 1 << 20,
};

/* What a paste or a drop is asked for, best first. Cells from a spreadsheet also come as a
 * picture, so text goes before that. */
static const char *mime_types[] = {
  PORTAL_TYPE, OLD_PORTAL_TYPE, URI_LIST_TYPE, TEXT_TYPE, "text/plain", "image/png", "image/jpeg",
};

struct _TfOpener
{
  GObject parent_instance;

  GtkWindow *window; /* the owner */
  TfOpenerModeFunc get_mode;
  GCancellable *request; /* the latest; NULL once it has ended */
  GFile *file;           /* that it is reading, if any */

  /* A paste or a drop. */
  GdkContentFormats *offer;
  GdkDrop *drop;
  gsize next_type;
  gboolean is_foreign_link;
  guint answer_timeout; /* runs while the other program's answer is due */
};

G_DEFINE_FINAL_TYPE (TfOpener, tf_opener, G_TYPE_OBJECT)

static guint imported_signal;
static guint failed_signal;

/* Requests */

static void
end_request (TfOpener *self)
{
  g_autoptr (GCancellable) request = g_steal_pointer (&self->request);
  g_autoptr (GdkDrop) drop = g_steal_pointer (&self->drop);

  g_clear_handle_id (&self->answer_timeout, g_source_remove);
  g_clear_pointer (&self->offer, gdk_content_formats_unref);
  g_clear_object (&self->file);
  g_cancellable_cancel (request);
  if (drop != NULL)
    gdk_drop_finish (drop, gdk_drop_get_actions (drop) & GDK_ACTION_COPY);
}

static void
begin_request (TfOpener *self)
{
  end_request (self);
  self->request = g_cancellable_new ();
}

static void
fail (TfOpener *self, const char *message)
{
  end_request (self);
  g_signal_emit (self, failed_signal, 0, message);
}

/* What a step's callback needs to know whether its request still counts. */
typedef struct
{
  TfOpener *opener;
  GCancellable *request;
} Step;

static Step *
step_new (TfOpener *self)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ self, g_object_ref (self->request) };
  return step;
}

/* Frees the step. Gives NULL if its request has ended, in which case the opener may be gone. */
static TfOpener *
step_finish (gpointer data)
{
  g_autofree Step *step = data;
  g_autoptr (GCancellable) request = step->request;

  return g_cancellable_is_cancelled (request) ? NULL : step->opener;
}

/* Streams and files */

static void
on_imported (GObject *source, GAsyncResult *result, gpointer step)
{
  TfOpener *self = step_finish (step);
  g_autoptr (GError) error = NULL;
  g_auto (TfImport) import = { 0 };

  if (self == NULL)
    return;

  if (tf_import_stream_finish (result, &import, &error))
    {
      import.title = self->file != NULL ? tf_pack_source_suggest_title (self->file) : NULL;
      end_request (self);
      g_signal_emit (self, imported_signal, 0, &import);
    }
  else
    fail (self, error->message);
}

static void
import_stream (TfOpener *self, GInputStream *stream)
{
  TfRequest request = { .has_start = TRUE };
  const TfMode *mode = self->get_mode (self->window, &request.place);

  tf_import_stream_async (stream, &request, mode, self->request, on_imported, step_new (self));
}

static void
fail_to_read (TfOpener *self, const GError *error)
{
  /* A program that hands over a bare path names a file that the sandbox hides. */
  if (self->offer != NULL && tf_is_sandboxed ()
      && (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
          || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)))
    fail (self, _ ("The game was not given access to that file. Open it from the menu instead."));
  else
    fail (self, error->message);
}

static void
on_file_read (GObject *file, GAsyncResult *result, gpointer step)
{
  TfOpener *self = step_finish (step);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read_finish (G_FILE (file), result, &error);

  if (self != NULL && stream != NULL)
    import_stream (self, G_INPUT_STREAM (stream));
  else if (self != NULL)
    fail_to_read (self, error);
}

static void
on_file_examined (GObject *file, GAsyncResult *result, gpointer step)
{
  TfOpener *self = step_finish (step);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);

  if (self == NULL)
    return;

  /* Opening a pipe or a device can block a thread for good. */
  if (info == NULL)
    fail_to_read (self, error);
  else if (g_file_info_get_file_type (info) == G_FILE_TYPE_SPECIAL)
    fail (self, _ ("This is a pipe or a device, not a file."));
  else
    g_file_read_async (G_FILE (file), G_PRIORITY_DEFAULT, self->request, on_file_read,
                       step_new (self));
}

static void
import_file (TfOpener *self, GFile *file)
{
  g_set_object (&self->file, file);
  g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, self->request, on_file_examined, step_new (self));
}

void
tf_opener_open_file (TfOpener *self, GFile *file)
{
  begin_request (self);
  import_file (self, file);
}

/* Pastes and drops */

static void ask_for_next_type (TfOpener *self);

static void
on_portal_files (GObject *source, GAsyncResult *result, gpointer step)
{
  TfOpener *self = step_finish (step);
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, GDK_TYPE_FILE_LIST);
  if (self == NULL)
    return;

  if (gdk_content_deserialize_finish (result, &value, NULL) && g_value_get_boxed (&value) != NULL)
    import_file (self, ((GSList *) g_value_get_boxed (&value))->data);
  else
    ask_for_next_type (self);
}

static void
import_uri (TfOpener *self, const char *uri)
{
  const char *scheme = g_uri_peek_scheme (uri);

  if (tf_game_id_matches (uri))
    {
      g_autoptr (GInputStream) stream =
          g_memory_input_stream_new_from_data (g_strdup (uri), -1, g_free);

      import_stream (self, stream);
    }
  else if (scheme != NULL && !g_str_has_prefix (scheme, "http") && strcmp (scheme, "data") != 0)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uri);

      import_file (self, file);
    }
  else
    {
      /* A picture from a web page comes along with its address. */
      self->is_foreign_link = scheme != NULL;
      ask_for_next_type (self);
    }
}

static void
on_uri_list (GObject *stream, GAsyncResult *result, gpointer step)
{
  TfOpener *self = step_finish (step);
  g_auto (GStrv) uris = g_uri_list_extract_uris (g_object_get_data (stream, URI_LIST_TYPE));

  if (self == NULL)
    return;

  if (g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, NULL, NULL)
      && uris[0] != NULL)
    import_uri (self, uris[0]);
  else
    ask_for_next_type (self);
}

/* GDK's own reader of these lists logs a critical for an empty one. */
static void
read_uri_list (TfOpener *self, GInputStream *stream)
{
  char *list = g_malloc0 (MAX_URI_LIST_BYTES + 1);

  g_object_set_data_full (G_OBJECT (stream), URI_LIST_TYPE, list, g_free);
  g_input_stream_read_all_async (stream, list, MAX_URI_LIST_BYTES, G_PRIORITY_DEFAULT,
                                 self->request, on_uri_list, step_new (self));
}

/* On X11, a question that a frozen program never answered stays open, and receives the answer to
 * the next one. So questions are never canceled, and an answer to any counts while one is due. */
static void
on_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfOpener) self = user_data;
  const char *type = NULL;
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, &type, NULL)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, &type, NULL);

  if (self->answer_timeout == 0)
    return;

  g_clear_handle_id (&self->answer_timeout, g_source_remove);
  if (stream == NULL)
    ask_for_next_type (self);
  else if (g_strcmp0 (type, PORTAL_TYPE) == 0 || g_strcmp0 (type, OLD_PORTAL_TYPE) == 0)
    gdk_content_deserialize_async (stream, type, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT,
                                   self->request, on_portal_files, step_new (self));
  else if (g_strcmp0 (type, URI_LIST_TYPE) == 0)
    read_uri_list (self, stream);
  else
    import_stream (self, stream);
}

static void
on_no_answer (gpointer data)
{
  TfOpener *self = data;

  self->answer_timeout = 0;
  fail (self, _ ("The program that this comes from does not answer."));
}

static const char *
take_next_type (TfOpener *self)
{
  while (self->next_type < G_N_ELEMENTS (mime_types))
    {
      const char *type = mime_types[self->next_type++];

      if (gdk_content_formats_contain_mime_type (self->offer, type)
          && (!self->is_foreign_link || g_str_has_prefix (type, "image/")))
        return type;
    }
  return NULL;
}

static void
ask_for_next_type (TfOpener *self)
{
  const char *types[] = { take_next_type (self), NULL };

  if (types[0] == NULL)
    {
      fail (self, self->is_foreign_link
                      ? _ ("This link holds no board. Save what it leads to, and open that.")
                      : _ ("There is no text, picture or file to open."));
      return;
    }

  self->answer_timeout = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_no_answer, self);
  if (self->drop != NULL)
    gdk_drop_read_async (self->drop, types, G_PRIORITY_DEFAULT, NULL, on_answer,
                         g_object_ref (self));
  else
    gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), types,
                              G_PRIORITY_DEFAULT, NULL, on_answer, g_object_ref (self));
}

static void
receive (TfOpener *self, GdkContentFormats *formats, GdkDrop *drop)
{
  gsize n_types;

  begin_request (self);
  g_set_object (&self->drop, drop);
  self->next_type = 0;
  self->is_foreign_link = FALSE;

  /* A program that has not said what it offers may still have text. */
  gdk_content_formats_get_mime_types (formats, &n_types);
  self->offer = n_types > 0 ? gdk_content_formats_ref (formats)
                            : gdk_content_formats_new ((const char *[]){ TEXT_TYPE }, 1);
  ask_for_next_type (self);
}

void
tf_opener_paste (TfOpener *self)
{
  receive (self, gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (self->window))),
           NULL);
}

static gboolean
on_drop (TfOpener *self, GdkDrop *drop)
{
  receive (self, gdk_drop_get_formats (drop), drop);
  return TRUE;
}

/* The file chooser */

static void
on_file_chosen (gpointer window, GFile *file)
{
  tf_opener_open_file (g_object_get_data (window, OPENER_KEY), file);
}

void
tf_opener_choose_file (TfOpener *self)
{
  end_request (self);
  tf_file_chooser_ask_for (GTK_WIDGET (self->window), _ ("Open Board"), NULL, on_file_chosen);
}

static void
tf_opener_dispose (GObject *object)
{
  end_request (TF_OPENER (object));
  G_OBJECT_CLASS (tf_opener_parent_class)->dispose (object);
}

static void
tf_opener_class_init (TfOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_opener_dispose;
  imported_signal = g_signal_new ("imported", TF_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", TF_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_opener_init (TfOpener *self)
{
}

TfOpener *
tf_opener_new (GtkWindow *window, TfOpenerModeFunc get_mode)
{
  TfOpener *self = g_object_new (TF_TYPE_OPENER, NULL);
  GtkDropTargetAsync *target = gtk_drop_target_async_new (
      gdk_content_formats_new (mime_types, G_N_ELEMENTS (mime_types)), GDK_ACTION_COPY);

  self->window = window;
  self->get_mode = get_mode;
  g_object_set_data_full (G_OBJECT (window), OPENER_KEY, self, g_object_unref);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (end_request), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}
