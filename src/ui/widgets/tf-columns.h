#pragma once

#include <gtk/gtk.h>

/* Lets its children flow down as many columns of readable width as fit, in order. */
#define TF_TYPE_COLUMNS (tf_columns_get_type ())
G_DECLARE_FINAL_TYPE (TfColumns, tf_columns, TF, COLUMNS, GtkWidget)

GtkWidget *tf_columns_new (void);

/* Returns a new vertical box, which stays in one column. */
GtkWidget *tf_columns_add_section (TfColumns *self);
