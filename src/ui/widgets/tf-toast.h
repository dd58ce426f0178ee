#pragma once

#include <gtk/gtk.h>

/* A message that floats over the window for a while, and is spoken. */
#define TF_TYPE_TOAST (tf_toast_get_type ())
G_DECLARE_FINAL_TYPE (TfToast, tf_toast, TF, TOAST, GtkBox)

/* Stays long enough to be read. */
void tf_toast_show (TfToast *self, const char *message);

/* Adds a button to the message that is showing, which then stays until it is dismissed. */
void tf_toast_offer (TfToast *self, const char *label, const char *action);

void tf_toast_dismiss (TfToast *self);

/* Dismisses a message that would go by itself. */
void tf_toast_cut_short (TfToast *self);

/* Lays the toast over the foot of the content. Where that is a TfBoardLayout, the toast keeps to
 * its controls, and so covers neither the status nor the board. */
GtkWidget *tf_toast_overlay_new (TfToast *self, GtkWidget *content);
