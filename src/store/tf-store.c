#include "store/tf-store.h"

#include "store/tf-disk.h"
#include "store/tf-save.h"

#include <glib/gi18n.h>

/* From the first unsaved change; later ones do not put it off. */
#define SAVE_DELAY_MS 400

typedef enum
{
  FOUND_NOTHING = 0,
  FOUND_SOUND = 1 << 0,
  FOUND_DAMAGED = 1 << 1, /* and set aside */
  FOUND_NEWER = 1 << 2,
  FOUND_UNREADABLE = 1 << 3, /* or damaged, and impossible to set aside */
} Finding;

typedef struct
{
  const TfSaveKind *kind;
  gpointer object;
  char *path;
  char *saved; /* what the file holds, where that is known */
  gboolean dirty;

  /* These belong to the writer while it runs. */
  char *outgoing;
  gboolean failed;
  GFileError failure;
} Record;

struct _TfStore
{
  GObject parent_instance;

  TfSession *session;
  char *directory;
  GArray *records; /* only the files that may be written, in the order of writing */
  guint timer;
  GThread *writer;
  GSource *written; /* the writer makes it ready when it is done */
  gboolean overdue; /* the timer ran out while the writer was busy */
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (TfStore, tf_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
clear_record (gpointer data)
{
  Record *record = data;

  g_free (record->path);
  g_free (record->saved);
}

static void
tf_store_dispose (GObject *object)
{
  tf_store_flush (TF_STORE (object));

  G_OBJECT_CLASS (tf_store_parent_class)->dispose (object);
}

static void
tf_store_finalize (GObject *object)
{
  TfStore *self = TF_STORE (object);

  g_array_unref (self->records);
  g_object_unref (self->session);
  g_free (self->directory);

  G_OBJECT_CLASS (tf_store_parent_class)->finalize (object);
}

static void
tf_store_class_init (TfStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = tf_store_finalize;

  trouble_signal = g_signal_new ("trouble", TF_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_store_init (TfStore *self)
{
  self->records = g_array_new (FALSE, FALSE, sizeof (Record));
  g_array_set_clear_func (self->records, clear_record);
}

TfStore *
tf_store_new (TfSession *session, const char *directory)
{
  TfStore *self = g_object_new (TF_TYPE_STORE, NULL);

  self->session = g_object_ref (session);
  self->directory = g_strdup (directory);
  return self;
}

static Record *
get_record (TfStore *self, guint index)
{
  return &g_array_index (self->records, Record, index);
}

/* Returns whether there is anything to write. */
static gboolean
prepare_records (TfStore *self)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->records->len; i++)
    {
      Record *record = get_record (self, i);

      if (!record->dirty)
        continue;

      record->dirty = FALSE;
      record->outgoing = tf_save_write (record->kind, record->object);
      record->failed = record->outgoing == NULL;
      record->failure = G_FILE_ERROR_FAILED;
      if (g_strcmp0 (record->outgoing, record->saved) == 0)
        g_clear_pointer (&record->outgoing, g_free);
      any |= record->outgoing != NULL;
    }
  return any;
}

static void
write_records (TfStore *self)
{
  for (guint i = 0; i < self->records->len; i++)
    {
      Record *record = get_record (self, i);

      if (record->outgoing != NULL)
        record->failed = !tf_disk_replace (record->path, record->outgoing, &record->failure);
    }
}

static void
tell_of_failure (TfStore *self, GFileError failure)
{
  g_autofree char *directory = g_filename_display_name (self->directory);
  g_autofree char *message =
      failure == G_FILE_ERROR_NOSPC
          ? g_strdup (_ ("Games cannot be saved because the disk is full. You can keep playing."))
          /* Translators: %s is a folder. */
          : g_strdup_printf (_ ("Games cannot be saved in “%s”. You can keep playing."), directory);

  g_signal_emit (self, trouble_signal, 0, message);
}

/* What failed is tried again with the next change, so that an idle game needs no timer. */
static void
settle_records (TfStore *self)
{
  gboolean was_failing = self->failing;
  GFileError failure = G_FILE_ERROR_FAILED;

  self->failing = FALSE;
  for (guint i = 0; i < self->records->len; i++)
    {
      Record *record = get_record (self, i);
      g_autofree char *outgoing = g_steal_pointer (&record->outgoing);

      if (record->failed)
        {
          record->dirty = self->failing = TRUE;
          failure = record->failure;
        }
      else if (outgoing != NULL)
        {
          g_free (record->saved);
          record->saved = g_steal_pointer (&outgoing);
        }
    }
  if (self->failing && !was_failing)
    tell_of_failure (self, failure);
}

static gpointer
write_in_thread (gpointer data)
{
  TfStore *self = data;

  write_records (self);
  g_source_set_ready_time (self->written, 0);
  return NULL;
}

static void
join_writer (TfStore *self)
{
  g_thread_join (g_steal_pointer (&self->writer));
  g_source_destroy (self->written);
  g_clear_pointer (&self->written, g_source_unref);
  settle_records (self);
}

static gboolean on_written (GSource *source, GSourceFunc callback, gpointer data);

/* ThreadSanitizer can follow a thread's start and its join, so those are the only hand-overs. */
static void
start_writer (TfStore *self)
{
  static GSourceFuncs written_funcs = { .dispatch = on_written };

  self->overdue = FALSE;
  if (!prepare_records (self))
    {
      settle_records (self);
      return;
    }

  self->written = g_source_new (&written_funcs, sizeof (GSource));
  g_source_set_callback (self->written, NULL, self, NULL);
  g_source_attach (self->written, NULL);
  self->writer = g_thread_new ("tf-store", write_in_thread, self);
}

static gboolean
on_written (GSource *source, GSourceFunc callback, gpointer data)
{
  g_autoptr (TfStore) self = g_object_ref (data);

  join_writer (self);
  if (self->overdue)
    start_writer (self);
  return G_SOURCE_REMOVE;
}

static gboolean
on_timer (gpointer data)
{
  TfStore *self = data;

  self->timer = 0;
  if (self->writer != NULL)
    self->overdue = TRUE;
  else
    start_writer (self);
  return G_SOURCE_REMOVE;
}

static void
on_changed (TfStore *self, gpointer object)
{
  for (guint i = 0; i < self->records->len; i++)
    if (get_record (self, i)->object == object)
      get_record (self, i)->dirty = TRUE;
  if (self->timer == 0)
    self->timer = g_timeout_add (SAVE_DELAY_MS, on_timer, self);
}

void
tf_store_flush (TfStore *self)
{
  if (self->writer != NULL)
    join_writer (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->overdue = FALSE;

  prepare_records (self);
  write_records (self);
  settle_records (self);
}

static Finding
read_record (Record *record)
{
  GFileError failure = G_FILE_ERROR_FAILED;
  gsize length = 0;
  g_autofree char *text = tf_disk_read (record->path, TF_SAVE_MAX_BYTES + 1, &length, &failure);

  if (text == NULL)
    return failure == G_FILE_ERROR_NOENT || failure == G_FILE_ERROR_NOTDIR ? FOUND_NOTHING
                                                                           : FOUND_UNREADABLE;

  switch (tf_save_read (record->kind, record->object, text, length))
    {
    case TF_SAVE_SOUND:
      record->saved = g_steal_pointer (&text);
      return FOUND_SOUND;
    case TF_SAVE_NEWER:
      return FOUND_NEWER;
    default:
      return tf_disk_set_aside (record->path) ? FOUND_DAMAGED : FOUND_UNREADABLE;
    }
}

static Finding
load_record (TfStore *self, const char *name, const TfSaveKind *kind, gpointer object)
{
  Record record = { kind, object, g_build_filename (self->directory, name, NULL) };
  Finding finding = read_record (&record);

  /* Each goes before those loaded earlier, so a game is on disk before what follows from it. */
  if (finding == FOUND_NEWER || finding == FOUND_UNREADABLE)
    clear_record (&record);
  else
    g_array_prepend_val (self->records, record);
  return finding;
}

static Finding
load_slot (TfStore *self, TfSlot *slot)
{
  g_autofree char *name = g_strdup_printf ("%s-%s.ini", tf_slot_get_mode (slot)->id,
                                           tf_series_get_id (tf_slot_get_series (slot)));

  return load_record (self, name, &tf_save_slot, slot);
}

static void
tell_of_findings (TfStore *self, guint findings)
{
  g_autofree char *directory = g_filename_display_name (self->directory);
  g_autoptr (GString) message = g_string_new (NULL);

  if (findings & FOUND_DAMAGED)
    /* Translators: %s is a folder. */
    g_string_append_printf (
        message, _ ("Some saved data was damaged and has been set aside in “%s”."), directory);
  if (findings & FOUND_NEWER)
    g_string_append (g_string_append_c (message, ' '),
                     _ ("Some saved data is from a newer version of Tileflood. It is left "
                        "untouched, so part of your play is not being saved."));
  if (findings & FOUND_UNREADABLE)
    g_string_append_printf (g_string_append_c (message, ' '),
                            /* Translators: %s is a folder. */
                            _ ("Some saved data in “%s” cannot be read. It is left untouched, so "
                               "part of your play is not being saved."),
                            directory);
  if (message->len > 0)
    g_signal_emit (self, trouble_signal, 0, g_strchug (message->str));
}

void
tf_store_load (TfStore *self)
{
  TfStatistics *statistics = tf_session_get_statistics (self->session);
  GPtrArray *slots = tf_session_get_slots (self->session);
  Finding counts;
  guint findings;

  g_assert (self->records->len == 0);

  /* Restoring a slot consults the other two. */
  counts = load_record (self, "statistics.ini", &tf_save_statistics, statistics);
  findings = counts
             | load_record (self, "progress.ini", &tf_save_progress,
                            tf_session_get_progress (self->session));
  for (guint i = 0; i < slots->len; i++)
    findings |= load_slot (self, slots->pdata[i]);

  /* Statistics that are lost start from nothing, not from whatever games are in the slots. */
  if (counts != FOUND_SOUND)
    tf_statistics_reset (statistics);

  for (guint i = 0; i < self->records->len; i++)
    g_signal_connect_object (get_record (self, i)->object, "changed", G_CALLBACK (on_changed), self,
                             G_CONNECT_SWAPPED);
  tell_of_findings (self, findings);
}
