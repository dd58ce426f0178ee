#pragma once

#include <gtk/gtk.h>

/* The palettes as strips of swatches, each with the player's edits in it. */
#define TF_TYPE_PALETTE_PICKER (tf_palette_picker_get_type ())
G_DECLARE_FINAL_TYPE (TfPalettePicker, tf_palette_picker, TF, PALETTE_PICKER, GtkBox)

/* The strips show at least the colors that are in play. */
void tf_palette_picker_set_count (TfPalettePicker *self, int n_colors);

/* A notice that names two colors for as long as they are hard to tell apart. */
GtkWidget *tf_look_alike_notice_new (void);
