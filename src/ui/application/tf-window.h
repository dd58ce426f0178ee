#pragma once

#include "game/tf-import.h"
#include "game/tf-session.h"

#include <gtk/gtk.h>

#define TF_TYPE_WINDOW (tf_window_get_type ())
G_DECLARE_FINAL_TYPE (TfWindow, tf_window, TF, WINDOW, GtkApplicationWindow)

TfWindow *tf_window_new (GtkApplication *application, TfSession *session);
const TfMode *tf_window_get_mode (TfWindow *self);

/* These three leave the preferences alone, as the command line must. */
void tf_window_show_mode (TfWindow *self, const TfMode *mode);
void tf_window_show_import (TfWindow *self, const TfImport *import);
void tf_window_show_day (TfWindow *self, const TfMode *mode, const GDate *day);

void tf_window_open_file (TfWindow *self, GFile *file);

/* For a message that must not be missed. */
void tf_window_warn (TfWindow *self, const char *message);
