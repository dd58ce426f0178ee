#include "support/tf-scratch.h"

#include <errno.h>
#include <glib/gstdio.h>

char *
tf_scratch_make (void)
{
  char *path = g_dir_make_tmp ("tileflood-XXXXXX", NULL);

  g_assert_nonnull (path);
  return path;
}

void
tf_scratch_remove (const char *path)
{
  g_autoptr (GDir) directory = NULL;
  const char *name;

  if (g_remove (path) == 0 || errno == ENOENT)
    return;

  directory = g_dir_open (path, 0, NULL);
  while ((name = g_dir_read_name (directory)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      tf_scratch_remove (child);
    }
  g_assert_no_errno (g_rmdir (path));
}
