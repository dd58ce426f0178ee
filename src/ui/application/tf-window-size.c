#include "ui/application/tf-window-size.h"

#include "game/tf-settings.h"

#define LEAST_SIDE 360
#define NARROW_WIDTH 440
#define MOST_SIDE 8192
#define SAVE_DELAY 400

typedef struct
{
  GtkWindow *window;
  GtkHeaderBar *header;
  guint timeout;
} Keeper;

/* A narrow header has no room for both the title and every window button. */
static void
fit_header (const Keeper *keeper)
{
  g_autoptr (GRegex) extras = NULL;
  g_autofree char *layout = NULL;
  g_autofree char *short_layout = NULL;
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (keeper->window, &width, &height);
  g_object_get (gtk_settings_get_default (), "gtk-decoration-layout", &layout, NULL);
  if (width < NARROW_WIDTH && !gtk_window_is_maximized (keeper->window) && layout != NULL)
    {
      extras = g_regex_new ("(icon|minimize|maximize),?", 0, 0, NULL);
      short_layout = g_regex_replace_literal (extras, layout, -1, 0, "", 0, NULL);
    }
  if (g_strcmp0 (short_layout, gtk_header_bar_get_decoration_layout (keeper->header)) != 0)
    gtk_header_bar_set_decoration_layout (keeper->header, short_layout);
}

static void
store (const Keeper *keeper)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (keeper->window, &width, &height);
  g_settings_set (tf_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (tf_settings_get (), "window-maximized",
                          gtk_window_is_maximized (keeper->window));
}

static void
on_settled (gpointer data)
{
  Keeper *keeper = data;

  keeper->timeout = 0;
  fit_header (keeper);
  store (keeper);
}

static void
on_size_changed (Keeper *keeper)
{
  if (keeper->timeout == 0)
    keeper->timeout = g_timeout_add_once (SAVE_DELAY, on_settled, keeper);
}

static void
on_unrealize (Keeper *keeper)
{
  if (keeper->timeout != 0)
    store (keeper);
  g_clear_handle_id (&keeper->timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (keeper->window, keeper);
  g_free (keeper);
}

void
tf_window_size_keep (GtkWindow *window, GtkHeaderBar *header)
{
  GSettings *settings = tf_settings_get ();
  Keeper *keeper = g_new (Keeper, 1);
  int width = 0;
  int height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (MIN (width, height) < 1 || MAX (width, height) > MOST_SIDE)
    {
      g_autoptr (GVariant) fallback = g_settings_get_default_value (settings, "window-size");

      g_variant_get (fallback, "(ii)", &width, &height);
    }
  g_object_set (window, "width-request", LEAST_SIDE, "height-request", LEAST_SIDE, "default-width",
                width, "default-height", height, "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);

  *keeper = (Keeper){ window, header };
  fit_header (keeper);
  g_object_connect (window, "swapped-signal::notify::default-width", on_size_changed, keeper, //
                    "swapped-signal::notify::default-height", on_size_changed, keeper,        //
                    "swapped-signal::notify::maximized", on_size_changed, keeper,             //
                    "swapped-signal::unrealize", on_unrealize, keeper, NULL);
}
