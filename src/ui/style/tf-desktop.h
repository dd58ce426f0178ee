#pragma once

#include <gtk/gtk.h>

/* Whether the desktop asks for a dark or a high-contrast style. Without libadwaita, older GTK does
 * not find out by itself. It also passes a wish for reduced motion on to GTK. Emits "changed". */
#define TF_TYPE_DESKTOP (tf_desktop_get_type ())
G_DECLARE_FINAL_TYPE (TfDesktop, tf_desktop, TF, DESKTOP, GObject)

TfDesktop *tf_desktop_new (void);
gboolean tf_desktop_wants_dark (TfDesktop *self);
gboolean tf_desktop_wants_contrast (TfDesktop *self);

/* Whether its GTK theme is another than the one that comes with GTK. */
gboolean tf_desktop_has_own_theme (TfDesktop *self);
