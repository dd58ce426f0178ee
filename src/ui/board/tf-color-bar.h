#pragma once

#include "core/tf-board.h"

#include <gtk/gtk.h>

/* A button for each color, in two rows where one would be cramped. Emits "color-picked" (int), and
 * "color-hovered" (int, TF_NO_COLOR on leaving) for both pointer and keyboard focus. */
#define TF_TYPE_COLOR_BAR (tf_color_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfColorBar, tf_color_bar, TF, COLOR_BAR, GtkBox)

void tf_color_bar_set_count (TfColorBar *self, int n_colors);

/* Either may be TF_NO_COLOR. */
void tf_color_bar_mark (TfColorBar *self, int current, int advised);
