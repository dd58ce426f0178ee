#pragma once

#include <gtk/gtk.h>

/* Asks for a name, and passes it to the action (s). */
GtkWidget *tf_save_button_new (const char *action);
