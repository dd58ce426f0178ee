#include "ui/pages/tf-mode-sheet.h"

#include "modes/tf-modes.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *modes;
  TfModeSheetContent make;
  gpointer data;
  GDestroyNotify free_data;
} Maker;

static void
free_maker (gpointer data)
{
  Maker *maker = data;

  if (maker->free_data != NULL)
    maker->free_data (maker->data);
  g_ptr_array_unref (maker->modes);
  g_free (maker);
}

static GtkWidget *
make_content (TfSheet *sheet, int tab, gpointer data)
{
  Maker *maker = data;

  return maker->make (sheet, g_ptr_array_index (maker->modes, tab), maker->data);
}

GtkWidget *
tf_mode_sheet_new (const TfMode *mode, TfModeFilter filter, TfModeSheetContent make, gpointer data,
                   GDestroyNotify free_data)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  Maker *maker = g_new (Maker, 1);
  int selected = 0;

  *maker = (Maker){ g_ptr_array_new (), make, data, free_data };
  for (const TfMode *const *each = tf_modes; *each != NULL; each++)
    if (filter == NULL || filter (*each))
      {
        if (*each == mode)
          selected = (int) labels->len;
        g_ptr_array_add (maker->modes, (gpointer) *each);
        g_ptr_array_add (labels, _ ((*each)->title));
      }
  g_ptr_array_add (labels, NULL);
  return tf_sheet_new_with_tabs (_ ("Mode"), (const char *const *) labels->pdata, selected,
                                 make_content, maker, free_maker);
}
