#pragma once

#include <gtk/gtk.h>

/* For a widget whose first child is a preview, and whose other children scroll and show one at a
 * time. The preview stays in view: above them, or beside them in a wide window. */
GtkLayoutManager *tf_preview_layout_new (void);
