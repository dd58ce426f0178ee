#include "game/tf-import.h"

#include "formats/tf-game-id.h"
#include "formats/tf-reader.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  CHUNK_BYTES = 16 * 1024, /* little enough to read between two frames */
};

typedef struct
{
  TfRequest request;
  const TfMode *current_mode;
  TfReader *reader;
  TfImport import;
  gint64 line; /* of the first board or its fault; 0 until there is one */
  GError *error;
  char chunk[CHUNK_BYTES];
} Job;

static gboolean
take_reading (const TfReading *reading, gpointer user_data)
{
  Job *job = user_data;

  /* What follows the first board counts only if it is a board too, and not, say, a signature. */
  if (job->line > 0)
    {
      job->import.has_more = reading->error == NULL;
      return !job->import.has_more;
    }

  job->line = reading->line;
  if (reading->error != NULL)
    {
      job->error = g_error_copy (reading->error);
      return FALSE;
    }

  job->import.puzzle = reading->puzzle;
  job->import.is_plain = reading->puzzle.mode == NULL;
  return TRUE;
}

static Job *
job_new (const TfRequest *request, const TfMode *current_mode)
{
  Job *job = g_new0 (Job, 1);

  job->request = *request;
  job->current_mode = current_mode;
  job->reader = tf_reader_new (request->size, take_reading, job);
  return job;
}

static void
job_free (Job *job)
{
  tf_reader_free (job->reader);
  g_clear_error (&job->error);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* Takes a length of 0 as the end of the input, and returns whether to read on. */
static gboolean
job_take_chunk (Job *job, gssize length)
{
  if (length > 0)
    return tf_reader_feed (job->reader, job->chunk, (gsize) length);

  tf_reader_finish (job->reader);
  return FALSE;
}

static const TfMode *
job_choose_mode (const Job *job)
{
  int n_colors = MAX (job->import.puzzle.board.n_colors, job->request.size.n_colors);

  if (job->request.mode != NULL)
    return job->request.mode;
  return n_colors <= tf_mode_get_max_colors (job->current_mode) ? job->current_mode : tf_modes[0];
}

static gboolean
job_read_file (Job *job, const char *argument, GError **error)
{
  g_autoptr (GFile) file = g_str_has_prefix (argument, "file://") ? g_file_new_for_uri (argument)
                                                                  : g_file_new_for_path (argument);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  gssize length;

  if (stream == NULL)
    return FALSE;

  do
    length = g_input_stream_read (G_INPUT_STREAM (stream), job->chunk, CHUNK_BYTES, NULL, error);
  while (length >= 0 && job_take_chunk (job, length));
  return length >= 0;
}

gboolean
tf_import_argument (const char *argument, const TfRequest *request, const TfMode *current_mode,
                    TfImport *import, GError **error)
{
  g_autoptr (Job) job = job_new (request, current_mode);
  TfPuzzle *puzzle = &job->import.puzzle;

  if (tf_game_id_matches (argument))
    {
      tf_reader_feed (job->reader, argument, strlen (argument));
      tf_reader_finish (job->reader);
    }
  else if (!job_read_file (job, argument, error))
    return FALSE;
  else if (job->error != NULL)
    {
      g_autofree char *name = tf_text_make_printable (argument);

      g_prefix_error (&job->error, "%s:%" G_GINT64_FORMAT ": ", name, job->line);
    }

  if (job->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&job->error));
      return FALSE;
    }
  if (job->import.is_plain ? !tf_request_adopt (request, job_choose_mode (job), puzzle, error)
                           : !tf_request_check (request, puzzle, error))
    return FALSE;

  *import = job->import;
  return TRUE;
}

static void
conclude (GTask *task)
{
  Job *job = g_task_get_task_data (task);

  if (job->error != NULL && job->line > 1)
    {
      g_task_return_new_error (task, job->error->domain, job->error->code,
                               /* Translators: %s is a sentence that says what is wrong there. */
                               _ ("Line %d: %s"), (int) MIN (job->line, G_MAXINT),
                               job->error->message);
      return;
    }

  if (job->import.is_plain)
    {
      const TfMode *mode = job_choose_mode (job);

      job->request.has_start &= tf_mode_has_start (mode);
      tf_request_adopt (&job->request, mode, &job->import.puzzle, &job->error);
    }

  if (job->error != NULL)
    g_task_return_error (task, g_steal_pointer (&job->error));
  else
    g_task_return_boolean (task, TRUE);
}

static void read_chunk (GInputStream *stream, GTask *task);

static void
on_chunk_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  gssize length = g_input_stream_read_finish (G_INPUT_STREAM (stream), result, &error);

  if (length < 0)
    g_task_return_error (task, error);
  else if (job_take_chunk (g_task_get_task_data (task), length))
    read_chunk (G_INPUT_STREAM (stream), g_steal_pointer (&task));
  else
    conclude (task);
}

/* Takes over the reference to the task. Its priority lets the window draw between chunks. */
static void
read_chunk (GInputStream *stream, GTask *task)
{
  Job *job = g_task_get_task_data (task);

  g_input_stream_read_async (stream, job->chunk, CHUNK_BYTES, G_PRIORITY_DEFAULT_IDLE,
                             g_task_get_cancellable (task), on_chunk_read, task);
}

void
tf_import_stream_async (GInputStream *stream, const TfRequest *request, const TfMode *current_mode,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, tf_import_stream_async);
  g_task_set_task_data (task, job_new (request, current_mode), (GDestroyNotify) job_free);
  read_chunk (stream, task);
}

gboolean
tf_import_stream_finish (GAsyncResult *result, TfImport *import, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_import_stream_async), FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  *import = ((Job *) g_task_get_task_data (G_TASK (result)))->import;
  return TRUE;
}
