#include "ui/pages/tf-mode-sheet.h"

#include "modes/tf-modes.h"

#include <glib/gi18n.h>

GtkWidget *
tf_mode_sheet_new (const TfMode *mode, TfSheetContent make, gpointer data)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  int selected = 0;

  for (int tab = 0; tf_modes[tab] != NULL; tab++)
    {
      if (tf_modes[tab] == mode)
        selected = tab;
      g_ptr_array_add (labels, _ (tf_modes[tab]->title));
    }
  g_ptr_array_add (labels, NULL);
  return tf_sheet_new_with_tabs (_ ("Mode"), (const char *const *) labels->pdata, selected, make,
                                 data);
}
