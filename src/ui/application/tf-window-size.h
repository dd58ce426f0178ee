#pragma once

#include <gtk/gtk.h>

/* Gives the window the size that it last had, stores each new one, and fits its header to it. Call
 * it after construction, which resets “maximized”. */
void tf_window_size_keep (GtkWindow *window, GtkHeaderBar *header);
