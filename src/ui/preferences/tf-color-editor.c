#include "ui/preferences/tf-color-editor.h"

#include "game/tf-settings.h"
#include "ui/board/tf-color-bar.h"
#include "ui/style/tf-theme.h"
#include "ui/widgets/tf-titled-row.h"

#include <glib/gi18n.h>

struct _TfColorEditor
{
  GtkBox parent_instance;

  TfColorBar *bar;
  GtkWidget *fields;
  GtkAdjustment *hue;
  GtkAdjustment *saturation;
  GtkAdjustment *brightness;
  GtkEditable *code;
  GtkWidget *reset;

  int index;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (TfColorEditor, tf_color_editor, GTK_TYPE_BOX)

static TfColor
read_sliders (TfColorEditor *self)
{
  GdkRGBA rgba = { .alpha = 1 };

  gtk_hsv_to_rgb ((float) gtk_adjustment_get_value (self->hue) / 360,
                  (float) gtk_adjustment_get_value (self->saturation) / 100,
                  (float) gtk_adjustment_get_value (self->brightness) / 100, &rgba.red, &rgba.green,
                  &rgba.blue);
  return tf_color_from_channels (rgba.red, rgba.green, rgba.blue);
}

static void
load_sliders (TfColorEditor *self, const char *code)
{
  float hue = 0;
  float saturation = 0;
  float brightness = 0;
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, code);
  gtk_rgb_to_hsv (rgba.red, rgba.green, rgba.blue, &hue, &saturation, &brightness);
  gtk_adjustment_set_value (self->hue, hue * 360.0);
  gtk_adjustment_set_value (self->saturation, saturation * 100.0);
  gtk_adjustment_set_value (self->brightness, brightness * 100.0);
}

static gboolean
read_code (TfColorEditor *self, TfColor *color)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->code)));
  g_autofree char *with_hash = g_strconcat ("#", text, NULL);

  return tf_theme_parse_color (text, color) || tf_theme_parse_color (with_hash, color);
}

static void
load (TfColorEditor *self)
{
  g_auto (GStrv) custom = g_settings_get_strv (tf_settings_get (), "custom-colors");
  g_autofree char *code = NULL;
  TfColor typed = 0;
  TfColor color;

  gtk_widget_set_sensitive (self->reset, custom[0] != NULL);
  gtk_widget_set_visible (self->fields, self->index != TF_NO_COLOR);
  tf_color_bar_mark (self->bar, TF_NO_COLOR, self->index);
  if (self->index == TF_NO_COLOR)
    return;

  color = tf_theme_get_appearance ()->colors[self->index];
  code = g_strdup_printf ("#%06x", color);
  self->is_loading = TRUE;
  if (!read_code (self, &typed) || typed != color)
    gtk_editable_set_text (self->code, code);
  gtk_widget_remove_css_class (GTK_WIDGET (self->code), "error");

  /* Gray has no hue, so sliders that already give the color are left where they are. */
  if (read_sliders (self) != color)
    load_sliders (self, code);
  self->is_loading = FALSE;
}

static void
on_color_picked (TfColorEditor *self, int index)
{
  self->index = index != self->index ? index : TF_NO_COLOR;
  load (self);
}

static void
on_slider_moved (TfColorEditor *self)
{
  if (!self->is_loading)
    tf_theme_set_custom_color (self->index, read_sliders (self));
}

static void
on_code_entered (TfColorEditor *self)
{
  TfColor color = 0;

  if (read_code (self, &color))
    {
      tf_theme_set_custom_color (self->index, color);
      return;
    }
  gtk_widget_add_css_class (GTK_WIDGET (self->code), "error");
  g_signal_emit_by_name (self, "refused",
                         _ ("A color code has six hexadecimal digits, such as #3cbfa0."));
}

/* A whole code needs no Enter. */
static void
on_code_changed (TfColorEditor *self)
{
  if (!self->is_loading
      && g_regex_match_simple ("^#?[[:xdigit:]]{6}$", gtk_editable_get_text (self->code), 0, 0))
    on_code_entered (self);
}

static void
on_reset_clicked (TfColorEditor *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->bar), GTK_DIR_TAB_FORWARD);
  g_settings_reset (tf_settings_get (), "custom-colors");
}

static void
tf_color_editor_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (tf_theme_get (), object);
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_COLOR_EDITOR);

  G_OBJECT_CLASS (tf_color_editor_parent_class)->dispose (object);
}

static void
tf_color_editor_class_init (TfColorEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_color_editor_dispose;

  g_signal_new ("refused", TF_TYPE_COLOR_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-color-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, bar);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, hue);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, saturation);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, brightness);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, code);
  gtk_widget_class_bind_template_child (widget_class, TfColorEditor, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_color_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_code_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_code_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);

  g_type_ensure (TF_TYPE_COLOR_BAR);
  g_type_ensure (TF_TYPE_TITLED_ROW);
}

static void
tf_color_editor_init (TfColorEditor *self)
{
  self->index = TF_NO_COLOR;
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_color_bar_set_count (self->bar, TF_MAX_COLORS);
  tf_theme_watch (self, G_CALLBACK (load));
  load (self);
}
