#pragma once

#include <gtk/gtk.h>

typedef void (*TfFileChosenFunc) (gpointer owner, GFile *file);

/* Asks for one file to open or, given a name to suggest, where to save one. The owner is any widget
 * in a window, and is called back only if a file is chosen while it lives. In a sandbox that has no
 * portal, its action "win.toast" says so instead. */
void tf_file_chooser_ask_for (GtkWidget *owner, const char *title, const char *save_name,
                              TfFileChosenFunc callback);
void tf_file_chooser_ask_for_picture (GtkWidget *owner, const char *title,
                                      TfFileChosenFunc callback);

gboolean tf_is_sandboxed (void);
