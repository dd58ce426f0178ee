#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

/* The tiling, the size and the number of colors that are stored for a mode, with presets. */
#define TF_TYPE_SIZE_PICKER (tf_size_picker_get_type ())
G_DECLARE_FINAL_TYPE (TfSizePicker, tf_size_picker, TF, SIZE_PICKER, GtkBox)

void tf_size_picker_set_mode (TfSizePicker *self, const TfMode *mode);
