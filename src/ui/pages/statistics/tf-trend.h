#pragma once

#include <gtk/gtk.h>

/* Adds a card with a bar for each of the latest results, which are moves over par as int. It says
 * which way they are going, once there are enough to tell. */
void tf_trend_add (GtkWidget *box, const GArray *results);
