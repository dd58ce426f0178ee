#include "game/tf-progress.h"

#include "formats/tf-code.h"

#define MAX_REVEALED 100

struct _TfProgress
{
  GObject parent_instance;

  GHashTable *standings; /* by fingerprint */
  GPtrArray *revealed;   /* fingerprints, oldest first */
};

G_DEFINE_FINAL_TYPE (TfProgress, tf_progress, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_progress_finalize (GObject *object)
{
  TfProgress *self = TF_PROGRESS (object);

  g_hash_table_unref (self->standings);
  g_ptr_array_unref (self->revealed);

  G_OBJECT_CLASS (tf_progress_parent_class)->finalize (object);
}

static void
tf_progress_class_init (TfProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_progress_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tf_progress_init (TfProgress *self)
{
  self->standings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->revealed = g_ptr_array_new_with_free_func (g_free);
}

TfProgress *
tf_progress_new (void)
{
  return g_object_new (TF_TYPE_PROGRESS, NULL);
}

static char *
take_fingerprint (const TfPuzzle *puzzle)
{
  g_autofree char *code = tf_code_write (puzzle);
  char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, code, -1);

  digest[TF_FINGERPRINT_LENGTH] = '\0';
  return digest;
}

static TfStanding
look_up_standing (TfProgress *self, const char *fingerprint)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->standings, fingerprint));
}

static void
set_standing (TfProgress *self, const char *fingerprint, TfStanding standing)
{
  g_hash_table_insert (self->standings, g_strdup (fingerprint), GINT_TO_POINTER (standing));
}

TfStanding
tf_progress_get_standing (TfProgress *self, const TfPuzzle *puzzle)
{
  g_autofree char *fingerprint = take_fingerprint (puzzle);

  return look_up_standing (self, fingerprint);
}

void
tf_progress_raise_standing (TfProgress *self, const TfPuzzle *puzzle, TfStanding standing)
{
  g_autofree char *fingerprint = take_fingerprint (puzzle);

  if (standing <= look_up_standing (self, fingerprint))
    return;

  set_standing (self, fingerprint, standing);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tf_progress_is_revealed (TfProgress *self, const TfPuzzle *puzzle)
{
  g_autofree char *fingerprint = take_fingerprint (puzzle);

  return g_ptr_array_find_with_equal_func (self->revealed, fingerprint, g_str_equal, NULL);
}

static void
add_revealed (TfProgress *self, const char *fingerprint)
{
  guint index = 0;

  if (g_ptr_array_find_with_equal_func (self->revealed, fingerprint, g_str_equal, &index))
    g_ptr_array_remove_index (self->revealed, index);
  if (self->revealed->len == MAX_REVEALED)
    g_ptr_array_remove_index (self->revealed, 0);
  g_ptr_array_add (self->revealed, g_strdup (fingerprint));
}

void
tf_progress_reveal (TfProgress *self, const TfPuzzle *puzzle)
{
  g_autofree char *fingerprint = take_fingerprint (puzzle);

  add_revealed (self, fingerprint);
  g_signal_emit (self, changed_signal, 0);
}

static int
compare_fingerprints (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
tf_progress_list_standing (TfProgress *self, TfStanding standing)
{
  GPtrArray *list = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer fingerprint;
  gpointer value;

  g_hash_table_iter_init (&iter, self->standings);
  while (g_hash_table_iter_next (&iter, &fingerprint, &value))
    if (value == GINT_TO_POINTER (standing))
      g_ptr_array_add (list, g_strdup (fingerprint));
  g_ptr_array_sort (list, compare_fingerprints);
  g_ptr_array_add (list, NULL);
  return (GStrv) g_ptr_array_free (list, FALSE);
}

GStrv
tf_progress_list_revealed (TfProgress *self)
{
  GStrv list = g_new0 (char *, self->revealed->len + 1);

  for (guint i = 0; i < self->revealed->len; i++)
    list[i] = g_strdup (self->revealed->pdata[i]);
  return list;
}

void
tf_progress_restore (TfProgress *self, GStrv solved, GStrv perfect, GStrv revealed)
{
  for (; *solved != NULL; solved++)
    set_standing (self, *solved, TF_STANDING_SOLVED);
  for (; *perfect != NULL; perfect++)
    set_standing (self, *perfect, TF_STANDING_PERFECT);
  for (; *revealed != NULL; revealed++)
    add_revealed (self, *revealed);
  g_signal_emit (self, changed_signal, 0);
}
