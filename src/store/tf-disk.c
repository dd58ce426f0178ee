#include "store/tf-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
read_up_to (int fd, gsize max_length, GString *text)
{
  while (text->len < max_length)
    {
      char buffer[16384];
      gssize count = read (fd, buffer, MIN (sizeof buffer, max_length - text->len));

      if (count == 0)
        break;
      if (count > 0)
        g_string_append_len (text, buffer, count);
      else if (errno != EINTR)
        return FALSE;
    }
  return TRUE;
}

char *
tf_disk_read (const char *path, gsize max_length, gsize *length, GFileError *failure)
{
  g_autoptr (GString) text = g_string_new (NULL);
  /* Opening a pipe would otherwise wait for a writer. */
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  struct stat status;
  gboolean ok = fd >= 0 && fstat (fd, &status) == 0
                && (!S_ISREG (status.st_mode) || read_up_to (fd, max_length, text));

  if (!ok)
    *failure = g_file_error_from_errno (errno);
  if (fd >= 0)
    close (fd);
  *length = text->len;
  return ok ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

gboolean
tf_disk_replace (const char *path, const char *text, GFileError *failure)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  if (g_mkdir_with_parents (directory, 0700) != 0)
    {
      *failure = g_file_error_from_errno (errno);
      return FALSE;
    }
  if (!g_file_set_contents_full (path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                 &error))
    {
      *failure = error->code;
      return FALSE;
    }
  return TRUE;
}

gboolean
tf_disk_set_aside (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, number);
      GStatBuf status;

      if (g_lstat (aside, &status) != 0)
        return errno == ENOENT && g_rename (path, aside) == 0;
    }
}
