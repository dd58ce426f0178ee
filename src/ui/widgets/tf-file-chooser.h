#pragma once

#include <gtk/gtk.h>

typedef void (*TfFileChosenFunc) (gpointer parent, GFile *file);

/* Asks for one file, through the portal where there is one. Calls back only if one is chosen while
 * the parent lives. */
void tf_file_chooser_ask (GtkWindow *parent, const char *title, gboolean images_only,
                          TfFileChosenFunc callback);

/* The same for any widget in a window. Given a name to suggest, it asks where to save. */
void tf_file_chooser_ask_for (GtkWidget *owner, const char *title, const char *save_name,
                              TfFileChosenFunc callback);
