#pragma once

#include <gtk/gtk.h>

#define TF_TYPE_APPLICATION (tf_application_get_type ())
G_DECLARE_FINAL_TYPE (TfApplication, tf_application, TF, APPLICATION, GtkApplication)

GApplication *tf_application_new (void);
