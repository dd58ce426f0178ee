#pragma once

#include "core/tf-mode.h"
#include "ui/widgets/tf-sheet.h"

/* A TfSheet with a tab for each mode, in the order of tf_modes. It opens at the given one. */
GtkWidget *tf_mode_sheet_new (const TfMode *mode, TfSheetContent make, gpointer data);
