#pragma once

#include <glib.h>

/* Each of these follows a symbolic link, and leaves it in place. */

/* Reads no more than max_length bytes, and adds a NUL. What is not a regular file reads as empty.
 * Where there is no file, the failure is G_FILE_ERROR_NOENT. */
GString *tf_disk_read (const char *path, gsize max_length, GFileError *failure);

/* Both are durable, and make the directory if need be. The first is atomic. */
gboolean tf_disk_replace (const char *path, const char *text, GFileError *failure);

/* The opening goes first into a file that is empty. The lines begin on a line of their own. */
gboolean tf_disk_append (const char *path, const char *opening, const char *lines,
                         GFileError *failure);

/* Renames to the first of PATH.REASON-1, PATH.REASON-2 and so on that is free. */
gboolean tf_disk_set_aside (const char *path, const char *reason);

/* Keeps other instances from writing in the directory until the result is closed. It is -1 where
 * there can be no lock, or one was not to be had in two seconds. */
int tf_disk_lock (const char *directory);
