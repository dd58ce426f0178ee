#include "ui/style/tf-desktop.h"

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_SETTINGS "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"

enum
{
  SCHEME_UNSTATED,
  SCHEME_DARK,
};

struct _TfDesktop
{
  GObject parent_instance;

  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  guint32 scheme;
  guint32 contrast;
  gboolean reduces_motion;
  gboolean gtk_prefers_dark; /* as it was before we set it */
};

G_DEFINE_FINAL_TYPE (TfDesktop, tf_desktop, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (TfDesktop *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* GTK reads this key only on Wayland, and only from 4.22 on. Turning its animations off stills its
 * own widgets along with the board. */
static void
take_reduced_motion (TfDesktop *self, gboolean reduces)
{
  if (reduces)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else if (self->reduces_motion)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  self->reduces_motion = reduces;
}

static void
take_setting (TfDesktop *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;

  if (g_str_equal (key, "color-scheme"))
    self->scheme = g_variant_get_uint32 (value);
  else if (g_str_equal (key, "contrast"))
    self->contrast = g_variant_get_uint32 (value);
  else if (g_str_equal (key, "reduced-motion"))
    take_reduced_motion (self, g_variant_get_uint32 (value) == 1);
  emit_changed (self);
}

static void
on_setting_changed (GDBusConnection *bus, const char *sender, const char *path,
                    const char *interface, const char *signal, GVariant *parameters, gpointer self)
{
  const char *key = NULL;
  g_autoptr (GVariant) value = NULL;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;

  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  take_setting (self, key, value);
}

static void
on_settings_read (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) groups = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
  g_autoptr (GVariantIter) settings = NULL;
  const char *key = NULL;
  GVariant *value = NULL;

  if (groups != NULL && g_variant_lookup (groups, APPEARANCE, "a{sv}", &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      take_setting (self, key, value);
}

static void
watch_portal (TfDesktop *self)
{
  self->subscription = g_dbus_connection_signal_subscribe (
      self->bus, PORTAL, PORTAL_SETTINGS, "SettingChanged", PORTAL_PATH, APPEARANCE, 0,
      on_setting_changed, self, NULL);
  g_dbus_connection_call (self->bus, PORTAL, PORTAL_PATH, PORTAL_SETTINGS, "ReadAll",
                          g_variant_new_parsed ("([%s],)", APPEARANCE),
                          G_VARIANT_TYPE ("(a{sa{sv}})"), 0, -1, self->cancellable,
                          on_settings_read, self);
}

static void
tf_desktop_finalize (GObject *object)
{
  TfDesktop *self = TF_DESKTOP (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);

  G_OBJECT_CLASS (tf_desktop_parent_class)->finalize (object);
}

static void
tf_desktop_class_init (TfDesktopClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_desktop_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_DESKTOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_desktop_init (TfDesktop *self)
{
  GtkSettings *gtk = gtk_settings_get_default ();
  GApplication *application = g_application_get_default ();

  g_object_get (gtk, "gtk-application-prefer-dark-theme", &self->gtk_prefers_dark, NULL);
  g_signal_connect_object (gtk, "notify::gtk-theme-name", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  self->cancellable = g_cancellable_new ();
  if (application != NULL
      && g_set_object (&self->bus, g_application_get_dbus_connection (application)))
    watch_portal (self);
}

TfDesktop *
tf_desktop_new (void)
{
  return g_object_new (TF_TYPE_DESKTOP, NULL);
}

/* Desktops without a portal say what they want through the name of the theme. */
static gboolean
theme_name_matches (const char *pattern)
{
  g_autofree char *name = g_strdup (g_getenv ("GTK_THEME"));

  if (name == NULL)
    g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  return name != NULL && g_regex_match_simple (pattern, name, G_REGEX_CASELESS, 0);
}

gboolean
tf_desktop_wants_dark (TfDesktop *self)
{
  if (self->scheme != SCHEME_UNSTATED)
    return self->scheme == SCHEME_DARK;
  return self->gtk_prefers_dark || theme_name_matches ("[-:]dark$|inverse$");
}

gboolean
tf_desktop_wants_contrast (TfDesktop *self)
{
  return self->contrast == 1 || theme_name_matches ("highcontrast|[-:]hc\\b");
}

gboolean
tf_desktop_has_own_theme (TfDesktop *self)
{
  return !theme_name_matches ("^(adwaita|default)(:.*)?$");
}
