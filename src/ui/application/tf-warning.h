#pragma once

#include "store/tf-store.h"

#include <gtk/gtk.h>

/* A bar that shows the store's warning for as long as there is one. */
GtkWidget *tf_warning_new (TfStore *store);
