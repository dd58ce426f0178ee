#include "ui/pages/tf-figures.h"

#include "ui/widgets/tf-action-row.h"
#include "ui/widgets/tf-sheet.h"

GtkWidget *
tf_figures_new (void)
{
  GtkWidget *figures =
      g_object_new (GTK_TYPE_FRAME, "child", g_object_new (TF_TYPE_ACTION_ROW, "spacing", 12, NULL),
                    "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (figures, "figures");
  return figures;
}

static const char *
get_text (GtkWidget *label)
{
  return gtk_label_get_text (GTK_LABEL (label));
}

void
tf_figures_add (GtkWidget *figures, const char *caption, char *value)
{
  GtkWidget *row = gtk_frame_get_child (GTK_FRAME (figures));
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  g_autoptr (GString) speech = g_string_new (NULL);

  g_object_set (tf_sheet_add_text (column, value, "score"), "xalign", 0.5, NULL);
  g_object_set (tf_sheet_add_text (column, caption, "muted"), "xalign", 0.5, NULL);
  tf_action_row_add (TF_ACTION_ROW (row), column);
  g_free (value);

  for (column = gtk_widget_get_first_child (row); column != NULL;
       column = gtk_widget_get_next_sibling (column))
    g_string_append_printf (speech, "%s%s: %s", speech->len > 0 ? ". " : "",
                            get_text (gtk_widget_get_last_child (column)),
                            get_text (gtk_widget_get_first_child (column)));
  tf_sheet_make_readable (row, speech->str);
}
