#include "ui/pages/help/tf-shortcuts.h"

#include <glib/gi18n.h>

const TfShortcut tf_shortcuts[] = {
  { N_ ("Board") },
  { N_ ("Move the Cursor"), "← ↑ → ↓" },
  { N_ ("Select or Turn the Tile"), "space Return" },
  { N_ ("Pick a Color"), "1…9 0" },
  { N_ ("Clear the Selection"), "Escape" },
  { N_ ("Zoom In"), "<Control>plus" },
  { N_ ("Zoom Out"), "<Control>minus" },
  { N_ ("Show the Whole Board"), "<Control>0" },
  { N_ ("Game") },
  { N_ ("New Game"), "<Control>n", "win.new-game" },
  { N_ ("Restart"), "<Control>r", "win.restart" },
  { N_ ("Bring Back"), "<Control>b", "win.bring-back" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Shift><Control>z", "win.redo", "<Control>y" },
  { N_ ("Hint"), "h", "win.hint" },
  { N_ ("Show Solution"), "<Control>h", "win.solution" },
  { N_ ("Boards") },
  { N_ ("Levels"), "<Control>l", "win.page::levels" },
  { N_ ("Daily Board"), "<Control>d", "win.daily" },
  { N_ ("Create"), "<Control>e", "win.page::create" },
  { N_ ("Recent Games"), "<Shift><Control>b", "win.page::recent" },
  { N_ ("Copy Game Code"), "<Control>c", "win.copy" },
  { N_ ("Paste Board"), "<Control>v", "win.paste" },
  { N_ ("Open Board"), "<Control>o", "win.open" },
  { N_ ("General") },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Back"), "<Alt>Left", "win.back" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("How to Play"), "F1", "win.page::help" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.page::shortcuts" },
  { N_ ("Close Window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

GStrv
tf_shortcut_list_keys (const TfShortcut *shortcut)
{
  gboolean is_mirrored = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL
                         && g_str_equal (shortcut->keys, "<Alt>Left");

  return g_strsplit (is_mirrored ? "<Alt>Right" : shortcut->keys, " ", -1);
}

void
tf_shortcuts_install (GtkApplication *application)
{
  for (const TfShortcut *shortcut = tf_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      {
        g_auto (GStrv) keys = tf_shortcut_list_keys (shortcut);

        gtk_application_set_accels_for_action (
            application, shortcut->action, (const char *[]){ keys[0], shortcut->more_keys, NULL });
      }
}
