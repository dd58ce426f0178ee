#include "ui/pages/tf-pages.h"
#include "ui/pages/tf-sheet.h"
#include "ui/widgets/tf-titled-row.h"

#include <glib/gi18n.h>

/* GtkShortcutsWindow does not fit a narrow screen. */

/* Keys are accelerators, separated by spaces; a heading has none. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Board") },
  { N_ ("Move the Cursor"), "← ↑ → ↓" },
  { N_ ("Select or Turn the Tile"), "space Return" },
  { N_ ("Pick a Color"), "1…9 0" },
  { N_ ("Clear the Selection"), "Escape" },
  { N_ ("Zoom In"), "<Control>plus" },
  { N_ ("Zoom Out"), "<Control>minus" },
  { N_ ("Show the Whole Board"), "<Control>0" },
  { N_ ("Game") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Restart"), "<Control>r" },
  { N_ ("Bring Back"), "<Control>b" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Shift><Control>z" },
  { N_ ("Hint"), "h" },
  { N_ ("Show Solution"), "<Control>h" },
  { N_ ("Levels"), "<Control>l" },
  { N_ ("Daily Board"), "<Control>d" },
  { N_ ("Sharing") },
  { N_ ("Copy Game Code"), "<Control>c" },
  { N_ ("Paste Board"), "<Control>v" },
  { N_ ("Open Board"), "<Control>o" },
  { N_ ("General") },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("How to Play"), "F1" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q <Control>w" },
};

static void
add_shortcut (GtkWidget *card, const char *title, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  g_autoptr (GString) speech = g_string_new (title);
  GtkWidget *caps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *row = tf_titled_row_new (title, caps);

  for (int i = 0; accelerators[i] != NULL; i++)
    {
      GdkModifierType modifiers = 0;
      guint key = 0;
      g_autofree char *name = g_str_is_ascii (accelerators[i])
                                      && gtk_accelerator_parse (accelerators[i], &key, &modifiers)
                                  ? gtk_accelerator_get_label (key, modifiers)
                                  : g_strdup (accelerators[i]);
      GtkWidget *cap =
          g_object_new (GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (cap, "key");
      gtk_box_append (GTK_BOX (caps), cap);
      g_string_append_printf (speech, ", %s", name);
    }
  tf_sheet_make_readable (row, speech->str);
  gtk_box_append (GTK_BOX (card), row);
}

GtkWidget *
tf_shortcuts_page_new (TfSession *session, TfSlot *slot)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *card = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      if (shortcuts[i].keys == NULL)
        card = tf_sheet_add_card (box, _ (shortcuts[i].title));
      else
        add_shortcut (card, _ (shortcuts[i].title), shortcuts[i].keys);
    }
  return tf_sheet_new (box);
}
