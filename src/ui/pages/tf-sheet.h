#pragma once

#include "ui/pages/tf-mode-sheet.h"

/* Superseded by tf_mode_sheet_new(). */
typedef GtkWidget *(*TfModeContent) (const TfMode *mode, gpointer data);

typedef struct
{
  TfModeContent make;
  gpointer data;
} TfModeContentCall;

static inline GtkWidget *
tf_sheet_call_mode_content (TfSheet *sheet, const TfMode *mode, gpointer data)
{
  TfModeContentCall *call = data;
  GtkWidget *content = call->make (mode, call->data);

  tf_sheet_start_at (sheet, g_object_get_data (G_OBJECT (content), "focus"));
  return content;
}

static inline GtkWidget *
tf_sheet_new_with_modes (const TfMode *mode, TfModeFilter filter, TfModeContent make, gpointer data)
{
  TfModeContentCall call = { make, data };

  return tf_mode_sheet_new (mode, filter, tf_sheet_call_mode_content,
                            g_memdup2 (&call, sizeof call), g_free);
}
