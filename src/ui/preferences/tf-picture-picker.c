#include "ui/preferences/tf-picture-picker.h"

#include "ui/paint/tf-pictures.h"
#include "ui/paint/tf-shapes.h"
#include "ui/preferences/tf-choice.h"
#include "ui/preferences/tf-notice.h"
#include "ui/style/tf-custom-pictures.h"
#include "ui/style/tf-theme.h"
#include "ui/widgets/tf-action-row.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-file-chooser.h"
#include "ui/widgets/tf-pill.h"
#include "ui/widgets/tf-titled-row.h"

#include <glib/gi18n.h>

#define SIDE 28
#define GAP 3

struct _TfPicturePicker
{
  GtkBox parent_instance;

  GtkWidget *buttons[2];
  GtkWidget *notice;
  GCancellable *cancellable;
  int side_being_chosen;
};

G_DEFINE_FINAL_TYPE (TfPicturePicker, tf_picture_picker, GTK_TYPE_BOX)

static void
draw_pair (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pictures)
{
  TfAppearance appearance = *tf_theme_get_appearance ();

  appearance.pictures = GPOINTER_TO_INT (pictures);
  cairo_translate (cr, 0, (height - SIDE) / 2.0);
  for (int side = 0; side < 2; side++)
    {
      gboolean is_missing =
          appearance.pictures == TF_PICTURES_CUSTOM && appearance.custom_pictures[side] == NULL;

      cairo_save (cr);
      cairo_translate (cr, side * (SIDE + GAP), 0);
      tf_shape_rounded_box (cr, 0, 0, SIDE, SIDE, 6);
      cairo_clip (cr);
      tf_color_set_source (cr, appearance.foreground, 0.1);
      if (is_missing)
        cairo_paint (cr);
      else
        tf_pictures_paint (cr, &appearance, side, SIDE);
      cairo_restore (cr);
    }
}

static GtkWidget *
add_pair (TfPicturePicker *self, TfPictures pictures, const char *nick, const char *name)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 2 * SIDE + GAP,
                                  "content-height", SIDE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_pair, GINT_TO_POINTER (pictures),
                                  NULL);
  tf_theme_watch (area, G_CALLBACK (gtk_widget_queue_draw));
  return tf_choice_add_card (GTK_BOX (self), "pictures", (TfChoice){ nick, name },
                             tf_titled_row_new (name, area));
}

static void
on_picture_copied (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (tf_custom_pictures_copy_finish (result, &error))
    tf_theme_reload_pictures ();
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tf_notice_set_text (TF_PICTURE_PICKER (data)->notice, error->message);
}

static void
show_message (GtkWidget *widget, const char *action, GVariant *message)
{
  tf_notice_set_text (TF_PICTURE_PICKER (widget)->notice, g_variant_get_string (message, NULL));
}

static void
on_picture_chosen (gpointer data, GFile *file)
{
  TfPicturePicker *self = data;

  if (gtk_widget_is_visible (data))
    tf_custom_pictures_copy_async (file, self->side_being_chosen, self->cancellable,
                                   on_picture_copied, self);
}

static void
on_choose_clicked (TfPicturePicker *self, GtkWidget *button)
{
  tf_notice_set_text (self->notice, NULL);
  self->side_being_chosen = button == self->buttons[1];
  tf_file_chooser_ask_for_picture (
      GTK_WIDGET (self), self->side_being_chosen ? _ ("Second Picture") : _ ("First Picture"),
      on_picture_chosen);
}

static void
tf_picture_picker_dispose (GObject *object)
{
  TfPicturePicker *self = TF_PICTURE_PICKER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (tf_picture_picker_parent_class)->dispose (object);
}

static void
tf_picture_picker_class_init (TfPicturePickerClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "win.toast", "s", show_message);
  G_OBJECT_CLASS (klass)->dispose = tf_picture_picker_dispose;
}

static void
tf_picture_picker_init (TfPicturePicker *self)
{
  const char *labels[] = { _ ("_First Picture…"), _ ("Se_cond Picture…") };
  GtkWidget *row = tf_action_row_new ();
  GtkWidget *own;

  self->cancellable = g_cancellable_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "group");
  tf_set_accessible_name (GTK_WIDGET (self), _ ("Pictures"));

  add_pair (self, TF_PICTURES_SKY, "sky", _ ("Sun and Moon"));
  add_pair (self, TF_PICTURES_GARDEN, "garden", _ ("Flower and Leaf"));
  add_pair (self, TF_PICTURES_SEA, "sea", _ ("Boat and Fish"));
  own = add_pair (self, TF_PICTURES_CUSTOM, "custom", _ ("Your Own"));

  self->notice = tf_notice_new ();
  gtk_box_append (GTK_BOX (self), self->notice);
  for (int side = 0; side < 2; side++)
    {
      self->buttons[side] =
          tf_action_row_add (TF_ACTION_ROW (row), tf_pill_new (labels[side], NULL));
      g_signal_connect_swapped (self->buttons[side], "clicked", G_CALLBACK (on_choose_clicked),
                                self);
    }
  gtk_box_append (GTK_BOX (self), row);
  g_object_bind_property (own, "active", row, "visible", G_BINDING_SYNC_CREATE);
}
