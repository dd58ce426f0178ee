#include "game/packs/tf-pack-folder.h"

#include "game/packs/tf-pack-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".tsv"

enum
{
  LOCK_TRIES = 300,
  LOCK_PAUSE_MICROSECONDS = 10000,
};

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

GBytes *
tf_pack_folder_read (const char *directory, const char *id, GError **error)
{
  g_autofree char *path = build_path (directory, id);
  GStatBuf status;
  char *text;
  gsize length;

  /* Reading a pipe would wait for a writer. */
  if (g_stat (path, &status) == 0 ? !S_ISREG (status.st_mode) : errno == ENOENT)
    return g_bytes_new_static ("", 0);
  if ((g_stat (path, &status) == 0 && !tf_pack_folder_check_size (status.st_size, error))
      || !g_file_get_contents (path, &text, &length, error))
    return NULL;
  return g_bytes_new_take (text, length);
}

static gboolean
refuse_change (int code, GError **error)
{
  /* Translators: %s is a reason from the system, such as “Permission denied”. */
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               _ ("Your packs could not be changed: %s"), g_strerror (code));
  return FALSE;
}

/* Gives a descriptor that holds the lock until it is closed, or -1. A file system without locks
 * goes without. */
static int
lock_directory (const char *directory, GError **error)
{
  int fd = g_mkdir_with_parents (directory, 0700) == 0
               ? open (directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
               : -1;

  if (fd < 0)
    {
      refuse_change (errno, error);
      return -1;
    }
  for (int i = 0; i < LOCK_TRIES; i++)
    {
      if (flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return fd;
      g_usleep (LOCK_PAUSE_MICROSECONDS);
    }
  close (fd);
  refuse_change (EBUSY, error);
  return -1;
}

static gboolean
edit_locked (const char *directory, const char *id, TfPackFolderEditFunc edit, gpointer user_data,
             GError **error)
{
  g_autofree char *path = build_path (directory, id);
  g_autoptr (GBytes) before = tf_pack_folder_read (directory, id, error);
  g_autoptr (GString) text = NULL;

  if (before == NULL)
    return FALSE;

  text = g_string_new_len (g_bytes_get_data (before, NULL), (gssize) g_bytes_get_size (before));
  if (!edit (text, user_data, error) || !tf_pack_folder_check_size (text->len, error))
    return FALSE;
  if (text->len == 0)
    return g_unlink (path) == 0 || errno == ENOENT || refuse_change (errno, error);
  return g_file_set_contents_full (path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

gboolean
tf_pack_folder_edit (const char *directory, const char *id, TfPackFolderEditFunc edit,
                     gpointer user_data, GError **error)
{
  int lock = lock_directory (directory, error);
  gboolean ok = lock >= 0 && edit_locked (directory, id, edit, user_data, error);

  if (lock >= 0)
    close (lock);
  return ok;
}
