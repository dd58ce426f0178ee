#pragma once

#include <gtk/gtk.h>

typedef void (*TfFileChosenFunc) (gpointer parent, GFile *file);

/* Asks for one file, through the portal where there is one. Calls back only if one is chosen while
 * the parent lives. */
void tf_file_chooser_ask (GtkWindow *parent, const char *title, gboolean images_only,
                          TfFileChosenFunc callback);
