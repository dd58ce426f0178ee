#pragma once

#include <gtk/gtk.h>

/* The ten colors, with sliders for whichever is picked. GTK's own chooser does not fit a narrow
 * screen, and would not show a change until it was closed. */
#define TF_TYPE_COLOR_EDITOR (tf_color_editor_get_type ())
G_DECLARE_FINAL_TYPE (TfColorEditor, tf_color_editor, TF, COLOR_EDITOR, GtkBox)
