#include "ui/pages/create/tf-draft-options.h"

#include "modes/tf-modes.h"
#include "ui/pages/create/tf-menu-pill.h"
#include "ui/style/tf-theme.h"
#include "ui/widgets/tf-action-row.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-menu.h"
#include "ui/widgets/tf-tabs.h"
#include "ui/widgets/tf-titled-row.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

struct _TfDraftOptions
{
  GtkBox parent_instance;

  TfDraft *draft;
  TfTracer *tracer;
  GSimpleActionGroup *actions;

  GtkMenuButton *mode;
  GtkMenuButton *size;
  GtkMenuButton *goal;
  GtkMenuButton *mirror;
  GtkWidget *start;
  GtkWidget *tilings;
  GtkWidget *inner_tilings;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *colors;

  gboolean is_cramped;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (TfDraftOptions, tf_draft_options, GTK_TYPE_BOX)

static const char *const mirror_names[] = {
  /* Translators: this and the next three say how a drawing is mirrored. */
  [TF_MIRROR_NONE] = N_ ("No Mirror"),
  [TF_MIRROR_ACROSS] = N_ ("Left and Right"),
  [TF_MIRROR_DOWN] = N_ ("Top and Bottom"),
  [TF_MIRROR_BOTH] = N_ ("Both Ways"),
};

static void
set_state (TfDraftOptions *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), state);
}

static void
load_size (TfDraftOptions *self)
{
  const TfDesign *design = tf_draft_get_design (self->draft);
  TfSize size = tf_board_get_size (&design->puzzle.board);
  g_autofree char *sides = g_strdup_printf (_ ("%d × %d"), size.width, size.height);
  g_autofree char *words = NULL;

  size.has_goal = FALSE;
  words = tf_words_for_size (design->puzzle.mode, size);
  tf_menu_pill_set_label (self->size, sides, words);

  self->is_loading = TRUE;
  gtk_spin_button_set_value (self->width, size.width);
  gtk_spin_button_set_value (self->height, size.height);
  gtk_spin_button_set_value (self->colors, size.n_colors);
  self->is_loading = FALSE;
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->colors)),
                          tf_mode_takes_color (design->puzzle.mode));

  /* Only squares are read from a picture. */
  tf_tabs_set_selected (TF_TABS (self->tilings), (int) size.tiling);
  tf_tabs_set_selected (TF_TABS (self->inner_tilings), (int) size.tiling);
  gtk_widget_set_visible (self->tilings, design->photo == NULL && !self->is_cramped);
  gtk_widget_set_visible (self->inner_tilings, design->photo == NULL && self->is_cramped);
}

static void
load (TfDraftOptions *self)
{
  const TfPuzzle *puzzle = tf_draft_get_puzzle (self->draft);
  TfMirror mirror = tf_draft_get_mirror (self->draft);
  g_autofree char *goal =
      tf_words_for_goal_choice (puzzle->mode, &puzzle->board, puzzle->board.goal);

  set_state (self, "mode", g_variant_new_string (puzzle->mode->id));
  set_state (self, "goal", g_variant_new_int32 (puzzle->board.goal));
  set_state (self, "mirror", g_variant_new_int32 ((int) mirror));
  tf_menu_pill_set_label (self->mode, _ (puzzle->mode->title), _ (puzzle->mode->title));
  /* Translators: a button for the color that a board has to end in. Keep it short. */
  tf_menu_pill_set_label (self->goal, C_ ("editor", "Goal"), goal);
  tf_menu_pill_set_in_use (self->goal, puzzle->board.goal != TF_NO_COLOR);
  /* Translators: a button that has each stroke repeated on the other side. Keep it short. */
  tf_menu_pill_set_label (self->mirror, _ ("Mirror"), _ (mirror_names[mirror]));
  tf_menu_pill_set_in_use (self->mirror, mirror != TF_MIRROR_NONE);

  gtk_widget_set_visible (self->start, tf_mode_has_start (puzzle->mode));
  if (!tf_mode_has_start (puzzle->mode))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->start), FALSE);
  load_size (self);
}

static void
choose_mode (GSimpleAction *action, GVariant *id, gpointer self)
{
  tf_tracer_set_mode (TF_DRAFT_OPTIONS (self)->tracer,
                      tf_modes_find (g_variant_get_string (id, NULL)));
}

static void
choose_goal (GSimpleAction *action, GVariant *goal, gpointer self)
{
  tf_draft_set_goal (TF_DRAFT_OPTIONS (self)->draft, g_variant_get_int32 (goal));
}

static void
choose_mirror (GSimpleAction *action, GVariant *mirror, gpointer self)
{
  tf_draft_set_mirror (TF_DRAFT_OPTIONS (self)->draft, g_variant_get_int32 (mirror));
}

static void
on_tiling_picked (TfDraftOptions *self, int tiling)
{
  TfSize size = tf_board_get_size (&tf_draft_get_puzzle (self->draft)->board);

  size.tiling = tiling;
  tf_draft_set_size (self->draft, size);
}

static void
on_field_changed (TfDraftOptions *self)
{
  TfSize size = tf_board_get_size (&tf_draft_get_puzzle (self->draft)->board);

  if (self->is_loading)
    return;

  size.width = gtk_spin_button_get_value_as_int (self->width);
  size.height = gtk_spin_button_get_value_as_int (self->height);
  size.n_colors = gtk_spin_button_get_value_as_int (self->colors);
  tf_tracer_set_size (self->tracer, size);
  if (size.width * size.height < TF_MIN_TILES)
    load_size (self);
}

static void
make_menu (GtkMenuButton *pill, gpointer data)
{
  TfDraftOptions *self = data;
  const TfPuzzle *puzzle = tf_draft_get_puzzle (self->draft);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (pill == self->mode)
    for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
      tf_menu_add (menu, _ ((*mode)->title), "draft.mode", g_variant_new_string ((*mode)->id));
  else if (pill == self->mirror)
    for (int mirror = TF_MIRROR_NONE; mirror <= TF_MIRROR_BOTH; mirror++)
      tf_menu_add (menu, _ (mirror_names[mirror]), "draft.mirror", g_variant_new_int32 (mirror));
  else
    for (int goal = TF_NO_COLOR; goal < puzzle->board.n_colors; goal++)
      {
        g_autofree char *name = tf_words_for_goal_choice (puzzle->mode, &puzzle->board, goal);

        tf_menu_add (menu, name, "draft.goal", g_variant_new_int32 (goal));
      }
  tf_menu_pill_set_menu (pill, menu);
}

static GtkWidget *
make_tilings (TfDraftOptions *self)
{
  GtkWidget *tabs = tf_tabs_new (_ ("Shape of the Tiles"));

  for (int tiling = 0; tiling < TF_N_TILINGS; tiling++)
    tf_tabs_add (TF_TABS (tabs), tf_words_for_tiling (tiling));
  g_signal_connect_object (tabs, "picked", G_CALLBACK (on_tiling_picked), self, G_CONNECT_SWAPPED);
  return tabs;
}

static GtkWidget *
make_size_popover (TfDraftOptions *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *popover = gtk_popover_new ();

  self->inner_tilings = make_tilings (self);
  gtk_box_append (box, self->inner_tilings);
  self->width = tf_titled_row_add_number (box, _ ("_Width"), 1, TF_MAX_SIDE,
                                          G_CALLBACK (on_field_changed), self);
  self->height = tf_titled_row_add_number (box, _ ("_Height"), 1, TF_MAX_SIDE,
                                           G_CALLBACK (on_field_changed), self);
  self->colors = tf_titled_row_add_number (box, _ ("_Number of Colors"), TF_MIN_COLORS,
                                           TF_MAX_COLORS, G_CALLBACK (on_field_changed), self);
  gtk_popover_set_child (GTK_POPOVER (popover), GTK_WIDGET (box));
  g_signal_connect_swapped (popover, "show", G_CALLBACK (gtk_widget_grab_focus), self->width);
  return popover;
}

static GtkMenuButton *
add_pill (TfDraftOptions *self, const char *name, GtkWidget *popover)
{
  GtkMenuButton *pill = tf_menu_pill_new (name);

  if (popover != NULL)
    {
      gtk_menu_button_set_popover (pill, popover);
      tf_set_accessible_name (popover, name);
    }
  else
    {
      gtk_menu_button_set_create_popup_func (pill, make_menu, self, NULL);
    }
  gtk_widget_set_hexpand (GTK_WIDGET (pill), TRUE);
  tf_action_row_add (TF_ACTION_ROW (gtk_widget_get_first_child (GTK_WIDGET (self))),
                     GTK_WIDGET (pill));
  return pill;
}

static void
tf_draft_options_finalize (GObject *object)
{
  TfDraftOptions *self = TF_DRAFT_OPTIONS (object);

  g_object_unref (self->tilings);
  g_object_unref (self->actions);
  g_object_unref (self->tracer);
  g_object_unref (self->draft);

  G_OBJECT_CLASS (tf_draft_options_parent_class)->finalize (object);
}

static void
tf_draft_options_class_init (TfDraftOptionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_draft_options_finalize;
}

static void
tf_draft_options_init (TfDraftOptions *self)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "''", choose_mode },
    { "goal", NULL, "i", "0", choose_goal },
    { "mirror", NULL, "i", "0", choose_mirror },
  };
  GtkWidget *row = tf_action_row_new ();

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "draft", G_ACTION_GROUP (self->actions));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), row);

  self->tilings = g_object_ref_sink (make_tilings (self));
  gtk_widget_add_css_class (self->tilings, "tilings");
  self->mode = add_pill (self, _ ("Mode"), NULL);
  self->size = add_pill (self, _ ("Size"), make_size_popover (self));
  self->goal = add_pill (self, C_ ("editor", "Goal"), NULL);
  self->mirror = add_pill (self, _ ("Mirror"), NULL);

  /* Translators: a button for choosing the tile that floods begin from. Keep it short. */
  self->start = gtk_toggle_button_new_with_label (_ ("Start Tile"));
  gtk_widget_add_css_class (self->start, "pill");
  gtk_widget_add_css_class (self->start, "toggle-tool");
  gtk_widget_set_hexpand (self->start, TRUE);
  tf_action_row_add (TF_ACTION_ROW (row), self->start);
}

TfDraftOptions *
tf_draft_options_new (TfDraft *draft, TfTracer *tracer)
{
  TfDraftOptions *self = g_object_new (TF_TYPE_DRAFT_OPTIONS, NULL);

  self->draft = g_object_ref (draft);
  self->tracer = g_object_ref (tracer);
  g_signal_connect_object (draft, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  tf_theme_watch (self, G_CALLBACK (load));
  load (self);
  return self;
}

GtkToggleButton *
tf_draft_options_get_start_button (TfDraftOptions *self)
{
  return GTK_TOGGLE_BUTTON (self->start);
}

GtkWidget *
tf_draft_options_get_tilings (TfDraftOptions *self)
{
  return self->tilings;
}

void
tf_draft_options_set_cramped (TfDraftOptions *self, gboolean is_cramped)
{
  self->is_cramped = is_cramped;
  load_size (self);
}
