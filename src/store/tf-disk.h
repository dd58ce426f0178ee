#pragma once

#include <glib.h>

/* Reads no more than max_length bytes, and adds a NUL. What is not a regular file reads as empty.
 */
char *tf_disk_read (const char *path, gsize max_length, gsize *length, GFileError *failure);

/* Atomic and durable. Makes the directory if need be. */
gboolean tf_disk_replace (const char *path, const char *text, GFileError *failure);

/* Renames to the first of PATH.damaged-1, PATH.damaged-2 and so on that is free. */
gboolean tf_disk_set_aside (const char *path);
