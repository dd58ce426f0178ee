#include "game/packs/tf-pack-folder.h"

#include "disk/tf-disk.h"
#include "game/packs/tf-pack-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <unistd.h>

#define SUFFIX ".tsv"

char *
tf_pack_folder_make_id (void)
{
  return g_strdup_printf ("pack-%014" G_GINT64_MODIFIER "x-%08x", g_get_real_time (),
                          g_random_int ());
}

/* Ids also come from saved games and from actions, and must not lead out of the folder. */
static gboolean
is_id (const char *id)
{
  return *id != '\0' && *id != '.' && strchr (id, G_DIR_SEPARATOR) == NULL
         && g_utf8_validate (id, -1, NULL);
}

static char *
build_path (const char *directory, const char *id)
{
  g_assert (is_id (id));

  return g_strconcat (directory, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
tf_pack_folder_list (const char *directory)
{
  g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (is_id (name) && g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (SUFFIX)));
  g_ptr_array_sort (ids, compare_ids);
  return ids;
}

char *
tf_pack_folder_take_stamp (const char *directory, const char *id)
{
  g_autofree char *path = is_id (id) ? build_path (directory, id) : NULL;
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

gboolean
tf_pack_folder_check_size (gsize size, GError **error)
{
  if (size > TF_MAX_PACK_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("A pack cannot be larger than %d MiB."),
                 TF_MAX_PACK_BYTES >> 20);
  return size <= TF_MAX_PACK_BYTES;
}

static GString *
read_text (const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GString) text = tf_disk_read (path, TF_MAX_PACK_BYTES + 1, &failure);

  if (text != NULL)
    return tf_pack_folder_check_size (text->len, error) ? g_steal_pointer (&text) : NULL;
  if (failure->code == G_FILE_ERROR_NOENT)
    return g_string_new (NULL);

  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

GBytes *
tf_pack_folder_read (const char *directory, const char *id, GError **error)
{
  g_autofree char *path = build_path (directory, id);
  GString *text = read_text (path, error);

  return text != NULL ? g_string_free_to_bytes (text) : NULL;
}

static gboolean
edit_locked (const char *path, TfPackFolderEditFunc edit, gpointer user_data, GError **error)
{
  g_autoptr (GString) text = read_text (path, error);

  if (text == NULL || !edit (text, user_data, error)
      || !tf_pack_folder_check_size (text->len, error))
    return FALSE;
  return text->len > 0 ? tf_disk_replace (path, text->str, error) : tf_disk_remove (path, error);
}

gboolean
tf_pack_folder_edit (const char *directory, const char *id, TfPackFolderEditFunc edit,
                     gpointer user_data, GError **error)
{
  g_autofree char *path = build_path (directory, id);
  g_autoptr (GError) failure = NULL;
  int lock = tf_disk_lock (directory, &failure);
  gboolean ok = lock >= 0 && edit_locked (path, edit, user_data, &failure);

  if (lock >= 0)
    close (lock);
  if (!ok && failure->domain == G_FILE_ERROR)
    g_set_error (error, G_FILE_ERROR, failure->code,
                 /* Translators: %s is a reason from the system, such as “Permission denied”. */
                 _ ("Your packs could not be changed: %s"), failure->message);
  else if (!ok)
    g_propagate_error (error, g_steal_pointer (&failure));
  return ok;
}
