#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

/* A scrolling page of readable width. */
#define TF_TYPE_SHEET (tf_sheet_get_type ())
G_DECLARE_FINAL_TYPE (TfSheet, tf_sheet, TF, SHEET, GtkBox)

typedef gboolean (*TfModeFilter) (const TfMode *mode);
typedef GtkWidget *(*TfModeContent) (const TfMode *mode, gpointer data);

GtkWidget *tf_sheet_new (GtkWidget *content);

/* With a tab for each mode that passes the filter (or for all, given NULL). It opens at the given
 * mode if that has one, and makes its content anew at each switch. */
GtkWidget *tf_sheet_new_with_modes (const TfMode *mode, TfModeFilter filter, TfModeContent make,
                                    gpointer data);
void tf_sheet_refresh (TfSheet *self);

/* Pieces for content. */
GtkWidget *tf_sheet_add_text (GtkWidget *box, const char *text, const char *css_class);

/* Returns the box inside the card. The heading may be NULL. */
GtkWidget *tf_sheet_add_card (GtkWidget *box, const char *heading);

/* Lets a row, or the card around a box, take the focus, so that a screen reader speaks it.
 */
void tf_sheet_make_readable (GtkWidget *widget, const char *text);
