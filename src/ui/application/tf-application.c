#include "ui/application/tf-application.h"

#include "config.h"
#include "game/tf-settings.h"
#include "store/tf-store.h"
#include "ui/application/tf-launch.h"
#include "ui/style/tf-theme.h"

struct _TfApplication
{
  GtkApplication parent_instance;

  TfSession *session;
  TfStore *store;
  char *early_trouble; /* met before there was a window to say it in */
  gboolean options_parsed;
};

G_DEFINE_FINAL_TYPE (TfApplication, tf_application, GTK_TYPE_APPLICATION)

static TfWindow *
find_window (TfApplication *self)
{
  return TF_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (self)));
}

static TfWindow *
ensure_window (TfApplication *self)
{
  return find_window (self) != NULL ? find_window (self)
                                    : tf_window_new (GTK_APPLICATION (self), self->session);
}

static void
tf_application_activate (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);
  TfWindow *window = ensure_window (self);
  g_autofree char *trouble = g_steal_pointer (&self->early_trouble);

  gtk_window_present (GTK_WINDOW (window));
  if (trouble != NULL)
    tf_window_warn (window, trouble);
}

static void
on_trouble (TfApplication *self, const char *message)
{
  g_autofree char *earlier = self->early_trouble;

  self->early_trouble = NULL;
  if (find_window (self) != NULL)
    tf_window_warn (find_window (self), message);
  else
    self->early_trouble =
        earlier != NULL ? g_strjoin ("\n", earlier, message, NULL) : g_strdup (message);
}

static void
daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (G_ACTION_GROUP (ensure_window (self)), "daily", NULL);
  tf_application_activate (self);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (self)));
}

static void
add_accelerators (GtkApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.new-game", { "<Control>n" } },
    { "win.restart", { "<Control>r" } },
    { "win.bring-back", { "<Control>b" } },
    { "win.undo", { "<Control>z" } },
    { "win.redo", { "<Shift><Control>z", "<Control>y" } },
    { "win.hint", { "h" } },
    { "win.solution", { "<Control>h" } },
    { "win.daily", { "<Control>d" } },
    { "win.copy", { "<Control>c" } },
    { "win.paste", { "<Control>v" } },
    { "win.open", { "<Control>o" } },
    { "win.back", { "<Alt>Left" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.page::levels", { "<Control>l" } },
    { "win.page::help", { "F1" } },
    { "win.page::shortcuts", { "<Control>question" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
}

static void
tf_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "daily", daily }, { "quit", quit } };
  TfApplication *self = TF_APPLICATION (application);
  g_autofree char *directory = tf_settings_build_data_path ();

  /* The window class comes from this name, and the desktop entry is matched by it. */
  g_set_prgname (TF_APP_ID);
  g_application_set_resource_base_path (application, "/tileflood");
  G_APPLICATION_CLASS (tf_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (TF_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_accelerators (GTK_APPLICATION (self));
  tf_theme_get ();

  self->session = tf_session_new ();
  self->store = tf_store_new (self->session, directory);
  g_signal_connect_swapped (self->store, "trouble", G_CALLBACK (on_trouble), self);
  tf_store_load (self->store);
}

static void
tf_application_shutdown (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);

  tf_store_flush (self->store);
  g_clear_object (&self->store);
  g_clear_object (&self->session);
  tf_analysis_drain ();
  g_clear_pointer (&self->early_trouble, g_free);

  G_APPLICATION_CLASS (tf_application_parent_class)->shutdown (application);
}

static int
tf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  TF_APPLICATION (application)->options_parsed = TRUE;
  return tf_launch_prepare (options);
}

static gboolean
tf_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean handled = G_APPLICATION_CLASS (tf_application_parent_class)
                         ->local_command_line (application, arguments, status);

  /* GApplication gives 1 for an unknown flag. */
  if (!TF_APPLICATION (application)->options_parsed)
    *status = TF_EXIT_WRONG_CALL;
  return handled;
}

static int
tf_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  tf_launch_apply (g_application_command_line_get_options_dict (command_line),
                   ensure_window (TF_APPLICATION (application)));
  tf_application_activate (application);
  return EXIT_SUCCESS;
}

/* This is how a file manager opens a file, over D-Bus. */
static void
tf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  tf_application_activate (application);
  tf_window_open_file (find_window (TF_APPLICATION (application)), files[0]);
}

static void
tf_application_class_init (TfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = tf_application_local_command_line;
  application_class->handle_local_options = tf_application_handle_local_options;
  application_class->startup = tf_application_startup;
  application_class->activate = tf_application_activate;
  application_class->command_line = tf_application_command_line;
  application_class->open = tf_application_open;
  application_class->shutdown = tf_application_shutdown;
}

static void
tf_application_init (TfApplication *self)
{
  tf_launch_add_options (G_APPLICATION (self));
}

GApplication *
tf_application_new (void)
{
  return g_object_new (TF_TYPE_APPLICATION, "application-id", TF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
