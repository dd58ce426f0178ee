#pragma once

#include <gtk/gtk.h>

/* A row of large figures, each over its caption, which a screen reader speaks as one. */
GtkWidget *tf_figures_new (void);

/* Takes the value. */
void tf_figures_add (GtkWidget *figures, const char *caption, char *value);
