#include "ui/style/tf-base-theme.h"

/* Setting this makes GTK parse its whole theme again, even to the same value. */
static void
prefer_dark (gboolean dark)
{
  GtkSettings *gtk = gtk_settings_get_default ();
  gboolean was_dark = FALSE;

  g_object_get (gtk, "gtk-application-prefer-dark-theme", &was_dark, NULL);
  if (dark != was_dark)
    g_object_set (gtk, "gtk-application-prefer-dark-theme", dark, NULL);
#if GTK_CHECK_VERSION(4, 20, 0)
  /* Left alone, this follows the desktop even against the player's choice. */
  g_object_set (gtk, "gtk-interface-color-scheme",
                dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT, NULL);
#endif
}

static GtkCssProvider *
add_layer (guint depth)
{
  g_autoptr (GtkCssProvider) layer = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (layer),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION - depth);
  return layer;
}

/* Changing the theme's name would not do: GTK_THEME overrides it, and the name is how some desktops
 * ask for a dark style. */
void
tf_base_theme_apply (gboolean dark, gboolean cover_other_theme)
{
  static GtkCssProvider *cover;
  static gboolean is_applied;
  static gboolean is_dark;
  gboolean has_changed = !is_applied || dark != is_dark;

  is_applied = TRUE;
  is_dark = dark;
  if (has_changed)
    prefer_dark (dark);

  if (cover == NULL && cover_other_theme)
    {
      gtk_css_provider_load_from_data (add_layer (2), "* { all: unset; }", -1);
      cover = add_layer (1);
      has_changed = TRUE;
    }
  if (cover != NULL && has_changed)
    gtk_css_provider_load_named (cover, "Default", dark ? "dark" : NULL);
}
