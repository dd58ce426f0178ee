#pragma once

#include "game/packs/tf-pack.h"

/* The built-in chapters and the player's packs. Each is read when it is first asked for. The
 * library owns its packs; every level that it gives is a new reference, or NULL where there is no
 * such level. Main thread only. */
#define TF_TYPE_LIBRARY (tf_library_get_type ())
G_DECLARE_FINAL_TYPE (TfLibrary, tf_library, TF, LIBRARY, GObject)

/* The player's packs are kept in the folder "packs" of the given one. */
TfLibrary *tf_library_new (const char *user_directory);

/* Of TfPack, in order. With no mode, it lists the chapters of all. The player's packs are as they
 * are on disk now, with My Boards first. */
GPtrArray *tf_library_list_chapters (TfLibrary *self, const TfMode *mode);
GPtrArray *tf_library_list_own_packs (TfLibrary *self);

/* Reads only that pack. NULL if there is none. */
TfPack *tf_library_get_pack (TfLibrary *self, const char *pack_id);
TfLevel *tf_library_get_level (TfLibrary *self, const char *pack_id, int index);

/* Looks in that pack, if one is given, and then in the chapters. */
TfLevel *tf_library_find (TfLibrary *self, const char *pack_id, const TfPuzzle *puzzle);

/* By the numbers, from 1, that the action win.level takes. */
TfLevel *tf_library_get_numbered (TfLibrary *self, const TfMode *mode, int number);

/* The first level of the mode's first chapter. */
TfLevel *tf_library_get_first (TfLibrary *self, const TfMode *mode);

/* A chapter goes on into the next one of its mode; a player's pack just ends. */
TfLevel *tf_library_get_next (TfLibrary *self, TfLevel *level);

/* Each change below is on disk when it returns, and changes nothing if it fails. */

/* Adds a board to My Boards, or renames it if it is there. Given NULL, it keeps any name that it
 * has. The par may be 0. */
TfLevel *tf_library_save_board (TfLibrary *self, const TfPuzzle *puzzle, const char *name, int par,
                                GError **error);

/* Makes a pack of all the boards in a text of any format; plain grids get the given mode. Where
 * lines were left out or are in doubt, left_out is set to a message that names them, and otherwise
 * to NULL. A pack that is there already, with the same title and boards, is not added twice. */
TfPack *tf_library_add_pack (TfLibrary *self, const char *fallback_title, GBytes *text,
                             const TfMode *mode, char **left_out, GError **error);

gboolean tf_library_rename_pack (TfLibrary *self, TfPack *pack, const char *title, GError **error);
gboolean tf_library_remove_pack (TfLibrary *self, TfPack *pack, GError **error);
gboolean tf_library_remove_level (TfLibrary *self, TfLevel *level, GError **error);

/* Takes back the last of those three that has not been taken back. */
gboolean tf_library_can_undo (TfLibrary *self);
gboolean tf_library_undo (TfLibrary *self, GError **error);

/* One of the player's packs, as a file to pass on. */
GBytes *tf_library_export_pack (TfLibrary *self, TfPack *pack, GError **error);
