#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

/* How to Play, which opens at the rules of the mode. */
GtkWidget *tf_help_new_guide (const TfMode *mode);

GtkWidget *tf_help_new_shortcuts (void);
GtkWidget *tf_help_new_about (void);
