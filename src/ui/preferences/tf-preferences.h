#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

#define TF_TYPE_PREFERENCES (tf_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TfPreferences, tf_preferences, TF, PREFERENCES, GtkWindow)

/* Shows the choices for whichever mode the window's “mode” action says that it is in. */
GtkWindow *tf_preferences_new (GtkApplicationWindow *window);

/* The board behind the dialog. It is the preview for as long as it fits the choices, and a sample
 * stands in otherwise. */
void tf_preferences_show_puzzle (TfPreferences *self, const TfPuzzle *puzzle);
