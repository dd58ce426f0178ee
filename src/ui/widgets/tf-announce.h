#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say the text, wherever the focus is in the widget's window. */
void tf_announce (GtkWidget *widget, const char *text);

void tf_set_accessible_name (GtkWidget *widget, const char *name);

/* GTK 4.22 leaves the items of a menu nameless. */
void tf_name_menu_items (GtkWidget *menu);
