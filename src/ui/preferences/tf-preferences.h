#pragma once

#include <gtk/gtk.h>

#define TF_TYPE_PREFERENCES (tf_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TfPreferences, tf_preferences, TF, PREFERENCES, GtkWindow)

/* Shows the size of whichever mode the window's “mode” action says that it is in. */
GtkWindow *tf_preferences_new (GtkApplicationWindow *window);
