#pragma once

#include <gtk/gtk.h>

/* Keeps the pointer from doing what the player did not mean. */

/* Drops the second half of a double click where the first took away what was clicked. */
void tf_pointer_guard_double_clicks (GtkWidget *container);

/* The wheel scrolls the page, and leaves this control's value alone. */
void tf_pointer_ignore_wheel (GtkWidget *control);
