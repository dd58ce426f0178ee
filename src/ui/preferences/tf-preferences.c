#include "ui/preferences/tf-preferences.h"

#include "game/tf-settings.h"
#include "modes/tf-modes.h"
#include "ui/board/tf-thumbnail.h"
#include "ui/preferences/tf-color-editor.h"
#include "ui/style/tf-custom-pictures.h"
#include "ui/style/tf-theme.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-clamp.h"
#include "ui/widgets/tf-file-chooser.h"
#include "ui/widgets/tf-titled-row.h"
#include "ui/widgets/tf-toast.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

struct _TfPreferences
{
  GtkWindow parent_instance;

  GtkDropDown *mode;
  GtkBox *presets;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *colors;
  GtkDropDown *start;
  GtkDropDown *move_limit;
  GtkDropDown *style;
  GtkDropDown *marks;
  GtkDropDown *palette;
  GtkDropDown *pictures;
  GtkBox *picture_preview;
  GtkWidget *first_picture;
  GtkWidget *second_picture;
  TfToast *toast;

  GAction *mode_action;
  GCancellable *cancellable;
  int side_being_chosen;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (TfPreferences, tf_preferences, GTK_TYPE_WINDOW)

static const TfMode *
get_mode (TfPreferences *self)
{
  g_autoptr (GVariant) state = g_action_get_state (self->mode_action);

  return tf_modes_find (g_variant_get_string (state, NULL));
}

static void
set_row_visible (gpointer control, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_parent (control), visible);
}

static void
load_presets (TfPreferences *self, const TfMode *mode, TfSize size)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->presets));

  for (int i = 0; i < TF_N_PRESETS; i++, button = gtk_widget_get_next_sibling (button))
    {
      TfSize preset = mode->presets[i];
      g_autofree char *label = g_strdup_printf ("%d×%d", preset.width, preset.height);
      g_autofree char *name = tf_words_for_size (mode, preset);

      gtk_button_set_label (GTK_BUTTON (button), label);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), tf_size_equal (preset, size));
      gtk_widget_set_tooltip_text (button, name);
      tf_set_accessible_name (button, name);
    }
}

static void
load_game (TfPreferences *self)
{
  const TfMode *mode = get_mode (self);
  TfSize size = tf_settings_get_size (mode);

  self->is_loading = TRUE;
  for (guint i = 0; tf_modes[i] != NULL; i++)
    if (tf_modes[i] == mode)
      gtk_drop_down_set_selected (self->mode, i);
  gtk_spin_button_set_value (self->width, size.width);
  gtk_spin_button_set_value (self->height, size.height);
  gtk_spin_button_set_value (self->colors, size.n_colors);
  load_presets (self, mode, size);
  set_row_visible (self->colors, mode->look == TF_LOOK_COLORS);
  set_row_visible (self->start, tf_mode_has_start (mode));
  self->is_loading = FALSE;
}

static void
on_mode_selected (TfPreferences *self)
{
  if (!self->is_loading)
    g_action_activate (
        self->mode_action,
        g_variant_new_string (tf_modes[gtk_drop_down_get_selected (self->mode)]->id));
}

static void
on_size_changed (TfPreferences *self)
{
  if (!self->is_loading)
    tf_settings_set_size (get_mode (self),
                          (TfSize){ gtk_spin_button_get_value_as_int (self->width),
                                    gtk_spin_button_get_value_as_int (self->height),
                                    gtk_spin_button_get_value_as_int (self->colors) });
}

static void
on_preset_clicked (TfPreferences *self, GtkWidget *button)
{
  int index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  tf_settings_set_size (get_mode (self), get_mode (self)->presets[index]);
  load_game (self);
}

/* A drop-down's name is its key, and its items are in the order of the key's choices. */
static void
load_choice (GtkDropDown *choice)
{
  gtk_drop_down_set_selected (
      choice, g_settings_get_enum (tf_settings_get (), gtk_widget_get_name (GTK_WIDGET (choice))));
}

static void
store_choice (GtkDropDown *choice)
{
  if (g_settings_get_enum (tf_settings_get (), gtk_widget_get_name (GTK_WIDGET (choice)))
      != (int) gtk_drop_down_get_selected (choice))
    g_settings_set_enum (tf_settings_get (), gtk_widget_get_name (GTK_WIDGET (choice)),
                         (int) gtk_drop_down_get_selected (choice));
}

static void
bind_choice (GtkDropDown *choice, const char *key)
{
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  gtk_widget_set_name (GTK_WIDGET (choice), key);
  load_choice (choice);
  g_signal_connect_object (tf_settings_get (), signal, G_CALLBACK (load_choice), choice,
                           G_CONNECT_SWAPPED);
  g_signal_connect (choice, "notify::selected", G_CALLBACK (store_choice), NULL);
}

static void
on_pictures_selected (TfPreferences *self)
{
  gboolean is_custom = gtk_drop_down_get_selected (self->pictures) == TF_PICTURES_CUSTOM;

  set_row_visible (self->first_picture, is_custom);
  set_row_visible (self->second_picture, is_custom);
}

static void
on_picture_copied (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (tf_custom_pictures_copy_finish (result, &error))
    tf_theme_reload_pictures ();
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tf_toast_show (TF_PREFERENCES (data)->toast, error->message);
}

static void
on_picture_chosen (gpointer data, GFile *file)
{
  TfPreferences *self = data;

  tf_custom_pictures_copy_async (file, self->side_being_chosen, self->cancellable,
                                 on_picture_copied, self);
}

static void
on_choose_clicked (TfPreferences *self, GtkWidget *button)
{
  tf_toast_dismiss (self->toast);
  self->side_being_chosen = button == self->second_picture;
  tf_file_chooser_ask (GTK_WINDOW (self),
                       button == self->second_picture ? _ ("Second Picture") : _ ("First Picture"),
                       TRUE, on_picture_chosen);
}

static void
add_picture_preview (TfPreferences *self)
{
  const TfMode *const *mode = tf_modes;
  TfPuzzle puzzle;

  while ((*mode)->look != TF_LOOK_PICTURES)
    mode++;
  puzzle.mode = *mode;
  tf_board_init (&puzzle.board, (TfSize){ 2, 1, 2 });
  puzzle.board.tiles[1] = 1;
  gtk_box_append (self->picture_preview, tf_thumbnail_new (&puzzle, 148, NULL));
  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (gtk_widget_get_first_child (GTK_WIDGET (self->picture_preview))), 76);
}

static void
on_color_refused (TfPreferences *self, const char *message)
{
  tf_toast_show (self->toast, message);
}

static void
quit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

/* A typed number counts once its field loses the focus. */
static gboolean
tf_preferences_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);

  return GTK_WINDOW_CLASS (tf_preferences_parent_class)->close_request (window);
}

static void
tf_preferences_dispose (GObject *object)
{
  TfPreferences *self = TF_PREFERENCES (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->is_loading = TRUE;
  g_signal_handlers_disconnect_by_data (tf_settings_get (), self);
  if (self->mode_action != NULL)
    g_signal_handlers_disconnect_by_data (self->mode_action, self);
  g_clear_object (&self->mode_action);

  G_OBJECT_CLASS (tf_preferences_parent_class)->dispose (object);
}

static void
tf_preferences_class_init (TfPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_preferences_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tf_preferences_close_request;

  gtk_widget_class_install_action (widget_class, "preferences.quit", NULL, quit);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK,
                                       "preferences.quit", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, mode);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, presets);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, width);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, height);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, colors);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, start);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, move_limit);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, style);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, marks);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, palette);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, pictures);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, picture_preview);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, first_picture);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, second_picture);
  gtk_widget_class_bind_template_child (widget_class, TfPreferences, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pictures_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_color_refused);

  g_type_ensure (TF_TYPE_CLAMP);
  g_type_ensure (TF_TYPE_COLOR_EDITOR);
  g_type_ensure (TF_TYPE_TITLED_ROW);
  g_type_ensure (TF_TYPE_TOAST);
}

static void
tf_preferences_init (TfPreferences *self)
{
  self->is_loading = TRUE;
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->mode)),
                            _ ((*mode)->title));
  for (int i = 0; i < TF_N_PRESETS; i++)
    {
      GtkWidget *button = gtk_toggle_button_new ();

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_preset_clicked), self);
      gtk_box_append (self->presets, button);
    }

  bind_choice (self->start, "start");
  bind_choice (self->move_limit, "move-limit");
  bind_choice (self->style, "style");
  bind_choice (self->marks, "marks");
  bind_choice (self->palette, "palette");
  bind_choice (self->pictures, "pictures");
  on_pictures_selected (self);
  add_picture_preview (self);
}

GtkWindow *
tf_preferences_new (GtkApplicationWindow *window)
{
  TfPreferences *self = g_object_new (TF_TYPE_PREFERENCES, "transient-for", window, NULL);

  self->mode_action = g_object_ref (g_action_map_lookup_action (G_ACTION_MAP (window), "mode"));
  g_signal_connect_swapped (self->mode_action, "notify::state", G_CALLBACK (load_game), self);
  g_signal_connect_swapped (tf_settings_get (), "changed::sizes", G_CALLBACK (load_game), self);
  load_game (self);

  /* Any sooner, and GTK 4.8 tells screen readers that this is not a window. */
  g_signal_connect_swapped (self, "map", G_CALLBACK (gtk_widget_grab_focus), self->mode);
  return GTK_WINDOW (self);
}
