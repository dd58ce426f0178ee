#include "game/packs/tf-pack-source.h"

#include "game/packs/tf-pack-folder.h"

#include <string.h>

enum
{
  PIECE_BYTES = 1 << 16,
  MAX_NAME_LENGTH = 60, /* in characters, of which each may take four of a name's 255 bytes */
};

static GBytes *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) text = g_byte_array_new ();

  while (stream != NULL && tf_pack_folder_check_size (text->len, error))
    {
      g_autoptr (GBytes) piece =
          g_input_stream_read_bytes (G_INPUT_STREAM (stream), PIECE_BYTES, cancellable, error);

      if (piece == NULL)
        break;
      if (g_bytes_get_size (piece) == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&text));
      g_byte_array_append (text, g_bytes_get_data (piece, NULL), (guint) g_bytes_get_size (piece));
    }
  return NULL;
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *text = read_file (file, cancellable, &error);

  if (text != NULL)
    g_task_return_pointer (task, text, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

void
tf_pack_source_read_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, read_in_thread);
}

GBytes *
tf_pack_source_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

char *
tf_pack_source_suggest_title (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  char *title = g_filename_display_name (name != NULL ? name : "");
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot != title)
    *dot = '\0';
  return title;
}

char *
tf_pack_source_suggest_name (const char *title)
{
  const char *visible = title + strspn (title, ". ");
  g_autofree char *name =
      g_utf8_substring (visible, 0, MIN (g_utf8_strlen (visible, -1), MAX_NAME_LENGTH));

  return g_strconcat (*name != '\0' ? g_strdelimit (name, "/\\", '-') : "pack", ".tsv", NULL);
}
