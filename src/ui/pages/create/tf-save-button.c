#include "ui/pages/create/tf-save-button.h"

#include "ui/pages/create/tf-menu-pill.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-pill.h"

#include <glib/gi18n.h>

#define MOST_NAME_LENGTH 60

static void
on_confirmed (GtkWidget *entry, const char *action)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (entry)));
  gtk_widget_activate_action (entry, action, "s", g_strstrip (name));
}

static void
on_clicked (GtkWidget *button, GtkWidget *entry)
{
  g_signal_emit_by_name (entry, "activate");
}

GtkWidget *
tf_save_button_new (const char *action)
{
  GtkMenuButton *pill = tf_menu_pill_new (_ ("Save to My Boards"));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MOST_NAME_LENGTH,
                                   "placeholder-text", _ ("Name of the Board"), NULL);
  GtkWidget *button = tf_pill_new (_ ("Save to My Boards"), NULL);

  tf_set_accessible_name (popover, _ ("Save to My Boards"));
  tf_set_accessible_name (entry, _ ("Name of the Board"));
  gtk_widget_add_css_class (box, "fields");
  gtk_widget_add_css_class (button, "suggested");
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), button);
  g_signal_connect (entry, "activate", G_CALLBACK (on_confirmed),
                    (gpointer) g_intern_string (action));
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), entry);

  /* Translators: keeps a board that the player has drawn. Keep it short. */
  tf_menu_pill_set_label (pill, _ ("Save"), NULL);
  gtk_menu_button_set_popover (pill, popover);
  return GTK_WIDGET (pill);
}
