#include "game/packs/tf-pack.h"

#include "formats/tf-code.h"
#include "game/packs/tf-pack-file.h"

#include <glib/gi18n.h>

struct _TfPack
{
  GObject parent_instance;

  char *id;
  gboolean is_built_in;
  TfPackFile *file;
  GError *error;
  GHashTable *levels; /* those that somebody holds, by index */
};

struct _TfLevel
{
  GObject parent_instance;

  TfPack *pack;
  int index;
  int par;
  char *code;
  char *name;
  char *lesson;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TfPack, tf_pack, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))
G_DEFINE_FINAL_TYPE (TfLevel, tf_level, G_TYPE_OBJECT)

static void
tf_level_finalize (GObject *object)
{
  TfLevel *self = TF_LEVEL (object);

  if (g_hash_table_lookup (self->pack->levels, GINT_TO_POINTER (self->index)) == self)
    g_hash_table_remove (self->pack->levels, GINT_TO_POINTER (self->index));
  g_object_unref (self->pack);
  g_free (self->code);
  g_free (self->name);
  g_free (self->lesson);

  G_OBJECT_CLASS (tf_level_parent_class)->finalize (object);
}

static void
tf_level_class_init (TfLevelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_level_finalize;
}

static void
tf_level_init (TfLevel *self)
{
}

TfPack *
tf_level_get_pack (TfLevel *self)
{
  return self->pack;
}

static gboolean
has_code_at (TfPack *self, int index, const char *code)
{
  return index >= 0 && index < tf_pack_count_levels (self)
         && g_str_equal (tf_pack_get_code (self, index), code);
}

int
tf_level_get_index (TfLevel *self)
{
  if (has_code_at (self->pack, self->index, self->code))
    return self->index;
  return tf_pack_find_code (self->pack, self->code);
}

const char *
tf_level_get_code (TfLevel *self)
{
  return self->code;
}

void
tf_level_get_puzzle (TfLevel *self, TfPuzzle *puzzle)
{
  if (!tf_code_read (self->code, puzzle, NULL))
    g_assert_not_reached ();
}

int
tf_level_get_par (TfLevel *self)
{
  return self->par;
}

const char *
tf_level_get_name (TfLevel *self)
{
  if (self->name != NULL && self->pack->is_built_in)
    return g_dpgettext2 (NULL, "level name", self->name);
  return self->name;
}

const char *
tf_level_get_lesson (TfLevel *self)
{
  return self->lesson != NULL && self->pack->is_built_in ? gettext (self->lesson) : self->lesson;
}

static GType
get_item_type (GListModel *model)
{
  return TF_TYPE_LEVEL;
}

static guint
get_n_items (GListModel *model)
{
  return tf_pack_count_levels (TF_PACK (model));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return tf_pack_get_level (TF_PACK (model), (int) MIN (position, G_MAXINT));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
tf_pack_finalize (GObject *object)
{
  TfPack *self = TF_PACK (object);

  g_free (self->id);
  g_clear_pointer (&self->file, tf_pack_file_free);
  g_clear_error (&self->error);
  g_hash_table_unref (self->levels);

  G_OBJECT_CLASS (tf_pack_parent_class)->finalize (object);
}

static void
tf_pack_class_init (TfPackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_pack_finalize;
}

static void
tf_pack_init (TfPack *self)
{
  self->levels = g_hash_table_new (NULL, NULL);
}

TfPack *
tf_pack_new (const char *id, gboolean is_built_in)
{
  TfPack *self = g_object_new (TF_TYPE_PACK, NULL);

  self->id = g_strdup (id);
  self->is_built_in = is_built_in;
  return self;
}

static int
count_entries (const TfPackFile *file)
{
  return file != NULL ? (int) file->entries->len : 0;
}

static gboolean
entries_match (const TfPackFile *a, int index_a, const TfPackFile *b, int index_b)
{
  const TfPackEntry *first = tf_pack_file_get_entry (a, index_a);
  const TfPackEntry *second = tf_pack_file_get_entry (b, index_b);

  return g_str_equal (first->code, second->code) && g_strcmp0 (first->name, second->name) == 0
         && g_strcmp0 (first->lesson, second->lesson) == 0;
}

static void
shift_levels (TfPack *self, int position, int n_removed, int n_added)
{
  g_autoptr (GList) levels = g_hash_table_get_values (self->levels);

  g_hash_table_remove_all (self->levels);
  for (GList *link = levels; link != NULL; link = link->next)
    {
      TfLevel *level = link->data;

      if (level->index >= position + n_removed)
        level->index += n_added - n_removed;
      else if (level->index >= position)
        continue;
      g_hash_table_insert (self->levels, GINT_TO_POINTER (level->index), level);
    }
}

/* Takes the file, which may be NULL. Only what differs is reported, so that a view keeps its place.
 */
static void
replace_file (TfPack *self, TfPackFile *file)
{
  g_autoptr (TfPackFile) old = self->file;
  int old_end = count_entries (old);
  int new_end = count_entries (file);
  int start = 0;

  while (start < MIN (old_end, new_end) && entries_match (old, start, file, start))
    start++;
  while (start < MIN (old_end, new_end) && entries_match (old, old_end - 1, file, new_end - 1))
    {
      old_end--;
      new_end--;
    }

  self->file = file;
  shift_levels (self, start, old_end - start, new_end - start);
  g_list_model_items_changed (G_LIST_MODEL (self), start, old_end - start, new_end - start);
}

gboolean
tf_pack_load (TfPack *self, GBytes *text, GError **error)
{
  TfPackFile *file;

  g_return_val_if_fail (TF_IS_PACK (self) && text != NULL, FALSE);

  file = tf_pack_file_read (text);
  g_clear_error (&self->error);
  if (!tf_pack_file_check (file, &self->error))
    g_propagate_error (error, g_error_copy (self->error));
  replace_file (self, file);
  return self->error == NULL;
}

void
tf_pack_fail (TfPack *self, const GError *error)
{
  g_clear_error (&self->error);
  self->error = g_error_copy (error);
  replace_file (self, NULL);
}

const GError *
tf_pack_get_error (TfPack *self)
{
  return self->error;
}

const char *
tf_pack_get_id (TfPack *self)
{
  return self->id;
}

const char *
tf_pack_get_title (TfPack *self)
{
  const char *title = self->file != NULL ? self->file->title : NULL;

  if (title == NULL)
    return g_str_equal (self->id, TF_MY_BOARDS_ID) ? _ ("My Boards") : _ ("Untitled Pack");
  return self->is_built_in ? g_dpgettext2 (NULL, "chapter title", title) : title;
}

gboolean
tf_pack_is_built_in (TfPack *self)
{
  return self->is_built_in;
}

int
tf_pack_count_levels (TfPack *self)
{
  return count_entries (self->file);
}

const TfMode *
tf_pack_get_mode (TfPack *self)
{
  TfPuzzle puzzle;

  if (tf_pack_count_levels (self) == 0 || !tf_code_read (tf_pack_get_code (self, 0), &puzzle, NULL))
    return NULL;
  return puzzle.mode;
}

TfLevel *
tf_pack_get_level (TfPack *self, int index)
{
  TfLevel *level = g_hash_table_lookup (self->levels, GINT_TO_POINTER (index));
  const TfPackEntry *entry;

  if (level != NULL)
    return g_object_ref (level);
  if (index < 0 || index >= tf_pack_count_levels (self))
    return NULL;

  entry = tf_pack_file_get_entry (self->file, index);
  level = g_object_new (TF_TYPE_LEVEL, NULL);
  level->pack = g_object_ref (self);
  level->index = index;
  level->par = self->is_built_in ? entry->par : 0;
  level->code = g_strdup (entry->code);
  level->name = g_strdup (entry->name);
  level->lesson = g_strdup (entry->lesson);
  g_hash_table_insert (self->levels, GINT_TO_POINTER (index), level);
  return level;
}

const char *
tf_pack_get_code (TfPack *self, int index)
{
  g_assert (index >= 0 && index < tf_pack_count_levels (self));

  return tf_pack_file_get_entry (self->file, index)->code;
}

int
tf_pack_find_code (TfPack *self, const char *code)
{
  return self->file != NULL ? tf_pack_file_find (self->file, code) : -1;
}
