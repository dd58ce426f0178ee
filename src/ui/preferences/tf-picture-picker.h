#pragma once

#include <gtk/gtk.h>

/* The pairs of pictures, and buttons for choosing one's own. */
#define TF_TYPE_PICTURE_PICKER (tf_picture_picker_get_type ())
G_DECLARE_FINAL_TYPE (TfPicturePicker, tf_picture_picker, TF, PICTURE_PICKER, GtkBox)
