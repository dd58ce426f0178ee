#include "ui/preferences/tf-notice.h"

#include "ui/widgets/tf-announce.h"

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, NULL);
}

GtkWidget *
tf_notice_new (void)
{
  GtkWidget *notice = g_object_new (GTK_TYPE_BOX, "visible", FALSE, NULL);

  gtk_widget_add_css_class (notice, "notice");
  gtk_box_append (GTK_BOX (notice),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "tf-warning-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (notice), make_label (""));
  return notice;
}

void
tf_notice_set_text (GtkWidget *notice, const char *text)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (notice));
  gboolean is_new = text != NULL && !g_str_equal (text, gtk_label_get_text (label));

  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (notice, text != NULL);
  if (is_new && gtk_widget_get_mapped (notice))
    tf_announce (notice, text);
}

GtkWidget *
tf_note_new (const char *text)
{
  GtkWidget *note = make_label (text);

  gtk_widget_add_css_class (note, "muted");
  return note;
}
