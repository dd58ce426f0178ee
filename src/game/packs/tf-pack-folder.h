#pragma once

#include <gio/gio.h>

/* The folder of the player's packs, in which a pack's file is named after its id. */

/* Changes the text of a pack. It is empty where there is no file, and leaving it empty removes the
 * file. Returns FALSE, with an error, to leave the file as it is. */
typedef gboolean (*TfPackFolderEditFunc) (GString *text, gpointer user_data, GError **error);

/* Later ids sort after earlier ones. */
char *tf_pack_folder_make_id (void);

/* The ids that have a file, sorted. */
GPtrArray *tf_pack_folder_list (const char *directory);

/* Text that differs whenever the file has changed, or NULL where there is no such file. */
char *tf_pack_folder_take_stamp (const char *directory, const char *id);
GBytes *tf_pack_folder_read (const char *directory, const char *id, GError **error);

/* Reads, edits and atomically replaces the file, while other instances of the game wait. */
gboolean tf_pack_folder_edit (const char *directory, const char *id, TfPackFolderEditFunc edit,
                              gpointer user_data, GError **error);

/* Fails if a pack of this many bytes is too large to keep. */
gboolean tf_pack_folder_check_size (gsize size, GError **error);
