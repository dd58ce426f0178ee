#pragma once

#include <gtk/gtk.h>

/* Centers its one child and keeps it to a readable width. */
#define TF_TYPE_CLAMP (tf_clamp_get_type ())
G_DECLARE_FINAL_TYPE (TfClamp, tf_clamp, TF, CLAMP, GtkWidget)

GtkWidget *tf_clamp_new (GtkWidget *child);
void tf_clamp_set_most_width (TfClamp *self, int width);
