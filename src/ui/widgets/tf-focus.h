#pragma once

#include <gtk/gtk.h>

typedef void (*TfFocusRescue) (GtkWindow *window);

/* Calls back when the control that had the focus is disabled or hidden, and nothing has taken it
 * over. GTK would leave the window without a focus, or pass it to the first button. */
void tf_focus_keep (GtkWindow *window, TfFocusRescue rescue);
