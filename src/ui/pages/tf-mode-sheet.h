#pragma once

#include "core/tf-mode.h"
#include "ui/widgets/tf-sheet.h"

typedef gboolean (*TfModeFilter) (const TfMode *mode);
typedef GtkWidget *(*TfModeSheetContent) (TfSheet *sheet, const TfMode *mode, gpointer data);

/* A TfSheet with a tab for each mode that passes the filter (or for all, given NULL). It opens at
 * the given mode if that has one. */
GtkWidget *tf_mode_sheet_new (const TfMode *mode, TfModeFilter filter, TfModeSheetContent make,
                              gpointer data, GDestroyNotify free_data);
