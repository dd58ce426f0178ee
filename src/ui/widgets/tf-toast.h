#pragma once

#include <gtk/gtk.h>

/* A message that floats over the window for a while, and is spoken. */
#define TF_TYPE_TOAST (tf_toast_get_type ())
G_DECLARE_FINAL_TYPE (TfToast, tf_toast, TF, TOAST, GtkBox)

/* Stays long enough to be read. */
void tf_toast_show (TfToast *self, const char *message);

/* Stays until it is dismissed or another message comes. */
void tf_toast_show_lasting (TfToast *self, const char *message);

void tf_toast_dismiss (TfToast *self);
