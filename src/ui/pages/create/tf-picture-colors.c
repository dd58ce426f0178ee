#include "ui/pages/create/tf-picture-colors.h"

#include "ui/preferences/tf-preferences.h"
#include "ui/style/tf-theme.h"

/* It lasts as long as its page. */
#define TF_TYPE_PICTURE_COLORS (tf_picture_colors_get_type ())
G_DECLARE_FINAL_TYPE (TfPictureColors, tf_picture_colors, TF, PICTURE_COLORS, GObject)

struct _TfPictureColors
{
  GObject parent_instance;

  GtkWidget *page;
  TfController *controller;
  gboolean follows_draft;
  gulong window_handler;
};

G_DEFINE_FINAL_TYPE (TfPictureColors, tf_picture_colors, G_TYPE_OBJECT)

static const TfOwnColors *
find_colors (TfPictureColors *self)
{
  TfSession *session = tf_controller_get_session (self->controller);

  return self->follows_draft ? &tf_draft_get_design (tf_session_get_draft (session))->colors
                             : tf_controller_get_colors (self->controller);
}

/* Preferences has to show, and edit, the player's own colors. */
static gboolean
are_preferences_open (void)
{
  g_autoptr (GList) others = gtk_window_list_toplevels ();

  for (GList *other = others; other != NULL; other = other->next)
    if (TF_IS_PREFERENCES (other->data) && gtk_widget_get_visible (other->data))
      return TRUE;
  return FALSE;
}

static void
update (TfPictureColors *self)
{
  const TfOwnColors *colors = NULL;

  if (self->window_handler != 0 && !are_preferences_open ())
    colors = find_colors (self);

  if (colors != NULL)
    tf_theme_borrow_colors (self, colors->rgb, colors->count);
  else
    tf_theme_return_colors (self);
}

static void
on_mapped (TfPictureColors *self)
{
  self->window_handler = g_signal_connect_swapped (gtk_widget_get_root (self->page),
                                                   "notify::is-active", G_CALLBACK (update), self);
  update (self);
}

static void
on_unmapped (TfPictureColors *self)
{
  g_clear_signal_handler (&self->window_handler, gtk_widget_get_root (self->page));
  update (self);
}

static void
tf_picture_colors_class_init (TfPictureColorsClass *klass)
{
}

static void
tf_picture_colors_init (TfPictureColors *self)
{
}

static TfPictureColors *
attach (GtkWidget *page, TfController *controller, gboolean follows_draft)
{
  TfPictureColors *self = g_object_new (TF_TYPE_PICTURE_COLORS, NULL);

  self->page = page;
  self->controller = controller;
  self->follows_draft = follows_draft;
  g_object_set_data_full (G_OBJECT (page), "tf-picture-colors", self, g_object_unref);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_mapped), self);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (on_unmapped), self);
  return self;
}

void
tf_picture_colors_follow (GtkWidget *page, TfController *controller)
{
  g_signal_connect_object (controller, "notify::attempt", G_CALLBACK (update),
                           attach (page, controller, FALSE), G_CONNECT_SWAPPED);
}

void
tf_picture_colors_follow_draft (GtkWidget *page, TfController *controller)
{
  g_signal_connect_object (tf_session_get_draft (tf_controller_get_session (controller)), "changed",
                           G_CALLBACK (update), attach (page, controller, TRUE), G_CONNECT_SWAPPED);
}
