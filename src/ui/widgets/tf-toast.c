#include "ui/widgets/tf-toast.h"

#include "ui/widgets/tf-announce.h"

#define LEAST_MILLISECONDS 2000
#define MILLISECONDS_PER_LETTER 90

struct _TfToast
{
  GtkBox parent_instance;

  GtkLabel *label;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (TfToast, tf_toast, GTK_TYPE_BOX)

static void
tf_toast_dispose (GObject *object)
{
  g_clear_handle_id (&TF_TOAST (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (tf_toast_parent_class)->dispose (object);
}

static void
tf_toast_class_init (TfToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_toast_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, TfToast, label);
  gtk_widget_class_bind_template_callback (widget_class, tf_toast_dismiss);
}

static void
tf_toast_init (TfToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_timeout (gpointer data)
{
  TfToast *self = data;

  self->timeout = 0;
  tf_toast_dismiss (self);
}

void
tf_toast_show_lasting (TfToast *self, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message, -1);

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  tf_announce (GTK_WIDGET (self), text);
}

void
tf_toast_show (TfToast *self, const char *message)
{
  tf_toast_show_lasting (self, message);
  self->timeout = g_timeout_add_once (
      LEAST_MILLISECONDS + MILLISECONDS_PER_LETTER * (guint) strlen (message), on_timeout, self);
}

void
tf_toast_dismiss (TfToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
