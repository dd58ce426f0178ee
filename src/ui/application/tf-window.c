#include "game/packs/tf-levels.h"
#include "game/tf-settings.h"
#include "modes/tf-modes.h"
#include "ui/application/tf-window-private.h"
#include "ui/widgets/tf-announce.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 480
#define NARROW_WIDTH 440
#define MOST_SIDE 8192
#define SIZE_SAVE_DELAY 400

G_DEFINE_FINAL_TYPE (TfWindow, tf_window, GTK_TYPE_APPLICATION_WINDOW)

static char *
describe_board (TfWindow *self)
{
  const TfPuzzle *puzzle = tf_attempt_get_puzzle (tf_window_get_attempt (self));
  const GDate *day = &tf_attempt_get_facts (tf_window_get_attempt (self))->day;

  if (g_date_valid (day))
    return tf_words_for_day (day);
  if (tf_slot_get_series (self->slot) == TF_SERIES_LEVELS && tf_levels_find (puzzle) >= 0)
    return tf_words_for_level (tf_levels_find (puzzle));
  return tf_words_for_size (puzzle->mode, tf_board_get_size (&puzzle->board));
}

/* Shows the play page, in place of any other. */
static void
show_game (TfWindow *self)
{
  const char *title = _ (tf_window_get_mode (self)->title);
  g_autofree char *subtitle = describe_board (self);
  g_autofree char *heading = tf_words_join (g_strdup (title), g_strdup (subtitle), NULL);
  GtkWidget *page = g_steal_pointer (&self->page);

  gtk_label_set_label (self->mode_title, title);
  gtk_label_set_label (self->mode_subtitle, subtitle);
  tf_set_accessible_name (self->mode_button, heading);
  tf_set_accessible_name (gtk_widget_get_first_child (self->mode_button), heading);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_stack_get_page (self->stack, GTK_WIDGET (self->play_page))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->play_page));
  gtk_stack_set_visible_child (self->title_stack, self->mode_button);
  tf_play_page_present (self->play_page, heading);
  if (page != NULL)
    gtk_stack_remove (self->stack, page);

  gtk_widget_set_visible (self->history_buttons, TRUE);
  gtk_widget_set_visible (self->back_button, tf_slot_get_series (self->slot) != TF_SERIES_OWN);
  tf_window_update_actions (self);
}

void
tf_window_show_slot (TfWindow *self, TfSlot *slot)
{
  self->slot = slot;
  g_signal_group_set_target (self->slot_signals, slot);
  tf_play_page_set_slot (self->play_page, slot);
  show_game (self);
}

void
tf_window_show_page (TfWindow *self, GtkWidget *page, const char *title)
{
  GtkWidget *old_page = self->page;

  /* The stack would pass the board's focus to a control of its choice, to be spoken first. */
  if (old_page == NULL)
    gtk_root_set_focus (GTK_ROOT (self), NULL);

  self->page = page;
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_add_child (self->stack, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_stack_set_visible_child (self->stack, page);
  gtk_label_set_label (self->page_title, title);
  gtk_stack_set_visible_child (self->title_stack, GTK_WIDGET (self->page_title));
  gtk_widget_grab_focus (page);
  if (old_page != NULL)
    gtk_stack_remove (self->stack, old_page);

  gtk_widget_set_visible (self->history_buttons, FALSE);
  gtk_widget_set_visible (self->back_button, TRUE);
  tf_window_update_actions (self);
}

/* From a page to the game, and from a level or a daily board to the player's own game. */
void
tf_window_go_back (TfWindow *self)
{
  if (self->page != NULL)
    {
      show_game (self);
      return;
    }
  tf_window_show_mode (self, tf_window_get_mode (self));
  tf_window_remember_slot (self);
}

const TfMode *
tf_window_get_mode (TfWindow *self)
{
  return tf_slot_get_mode (self->slot);
}

void
tf_window_warn (TfWindow *self, const char *message)
{
  tf_toast_show_lasting (self->toast, message);
}

static gboolean
focus_board (GtkWidget *play_page, GdkFrameClock *clock, gpointer window)
{
  GtkWidget *focus = gtk_root_get_focus (window);
  gboolean is_in_menu =
      focus != NULL && gtk_widget_get_mapped (focus) && gtk_widget_get_native (focus) != window;

  if (gtk_widget_get_mapped (play_page) && !is_in_menu)
    gtk_widget_grab_focus (play_page);
  return G_SOURCE_REMOVE;
}

/* GTK is about to focus the menu's button, which would take the arrows away from the board. */
static void
on_menu_closed (TfWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->play_page), focus_board, self, NULL);
}

static int
get_digit (guint key)
{
  return g_unichar_digit_value (gdk_keyval_to_unicode (key));
}

/* Some layouts have their digits on the shifted level, and so has a keypad without Num Lock. */
static int
find_digit_on_key (TfWindow *self, guint key, guint code, GdkEvent *event)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keys = NULL;
  int digit = get_digit (key);
  int n_keys = 0;

  gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), code, &places, &keys,
                           &n_keys);
  for (int i = 0; i < n_keys && digit < 0; i++)
    if (places[i].level <= 1 && places[i].group == (int) gdk_key_event_get_layout (event))
      digit = get_digit (keys[i]);
  return digit;
}

static gboolean
on_key_pressed (TfWindow *self, guint key, guint code, GdkModifierType state,
                GtkEventController *keys)
{
  int digit = find_digit_on_key (self, key, code, gtk_event_controller_get_current_event (keys));

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape)
    {
      tf_toast_dismiss (self->toast);
      if (self->page != NULL)
        show_game (self);
      else
        tf_play_page_clear_selection (self->play_page);
      return GDK_EVENT_STOP;
    }
  if (digit < 0 || self->page != NULL)
    return GDK_EVENT_PROPAGATE;

  tf_play_page_pick_color (self->play_page, (digit + TF_MAX_COLORS - 1) % TF_MAX_COLORS);
  return GDK_EVENT_STOP;
}

/* A narrow header has no room for both the title and every window button. */
static void
fit_header (TfWindow *self)
{
  g_autoptr (GRegex) extras = NULL;
  g_autofree char *layout = NULL;
  g_autofree char *short_layout = NULL;
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_object_get (gtk_settings_get_default (), "gtk-decoration-layout", &layout, NULL);
  if (width < NARROW_WIDTH && !gtk_window_is_maximized (GTK_WINDOW (self)) && layout != NULL)
    {
      extras = g_regex_new ("(icon|minimize|maximize),?", 0, 0, NULL);
      short_layout = g_regex_replace_literal (extras, layout, -1, 0, "", 0, NULL);
    }
  if (g_strcmp0 (short_layout, gtk_header_bar_get_decoration_layout (self->header)) != 0)
    gtk_header_bar_set_decoration_layout (self->header, short_layout);
}

static void
on_size_settled (gpointer data)
{
  TfWindow *self = data;
  int width = 0;
  int height = 0;

  self->size_timeout = 0;
  fit_header (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (tf_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (tf_settings_get (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
on_size_changed (TfWindow *self)
{
  if (self->size_timeout == 0)
    self->size_timeout = g_timeout_add_once (SIZE_SAVE_DELAY, on_size_settled, self);
}

static void
restore_size (TfWindow *self)
{
  GSettings *settings = tf_settings_get ();
  int width = 0;
  int height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (MIN (width, height) < 1 || MAX (width, height) > MOST_SIDE)
    {
      g_autoptr (GVariant) fallback = g_settings_get_default_value (settings, "window-size");

      g_variant_get (fallback, "(ii)", &width, &height);
    }
  g_object_set (self, "default-width", width, "default-height", height, "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);

  fit_header (self);

  g_signal_connect (self, "notify::default-width", G_CALLBACK (on_size_changed), NULL);
  g_signal_connect (self, "notify::default-height", G_CALLBACK (on_size_changed), NULL);
  g_signal_connect (self, "notify::maximized", G_CALLBACK (on_size_changed), NULL);
}

static gboolean
tf_window_close_request (GtkWindow *window)
{
  TfWindow *self = TF_WINDOW (window);

  if (self->size_timeout != 0)
    {
      g_source_remove (self->size_timeout);
      on_size_settled (self);
    }
  return GTK_WINDOW_CLASS (tf_window_parent_class)->close_request (window);
}

static void
tf_window_dispose (GObject *object)
{
  TfWindow *self = TF_WINDOW (object);

  g_signal_handlers_disconnect_by_data (tf_settings_get (), self);
  g_clear_handle_id (&self->size_timeout, g_source_remove);
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->slot_signals);
  g_clear_pointer (&self->sizes, g_array_unref);

  /* A key event can keep Preferences alive for longer than its parent. */
  if (self->preferences != NULL)
    {
      gtk_window_set_transient_for (self->preferences, NULL);
      gtk_window_destroy (self->preferences);
    }
  g_clear_weak_pointer (&self->preferences);

  G_OBJECT_CLASS (tf_window_parent_class)->dispose (object);

  g_clear_object (&self->session);
}

static void
tf_window_class_init (TfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tf_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, title_stack);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, mode_button);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, mode_title);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, mode_subtitle);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, page_title);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, mode_section);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  gtk_widget_class_bind_template_callback (widget_class, tf_name_menu);
  gtk_widget_class_bind_template_callback (widget_class, tf_window_remember_slot);

  g_type_ensure (TF_TYPE_PLAY_PAGE);
  g_type_ensure (TF_TYPE_TOAST);
}

static void
tf_window_init (TfWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    {
      g_autofree char *action = g_strconcat ("win.mode::", (*mode)->id, NULL);

      g_menu_append (self->mode_section, _ ((*mode)->title), action);
    }

  self->slot_signals = g_signal_group_new (TF_TYPE_SLOT);
  g_signal_group_connect_swapped (self->slot_signals, "changed",
                                  G_CALLBACK (tf_window_update_actions), self);
  tf_window_init_actions (self);
  tf_window_init_sharing (self);
}

TfWindow *
tf_window_new (GtkApplication *application, TfSession *session)
{
  TfWindow *self = g_object_new (TF_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  restore_size (self); /* not in init, after which construction resets “maximized” */
  tf_window_init_games (self);
  return self;
}
