#include "ui/board/tf-board-panel.h"

#include "ui/board/tf-board-pointer.h"
#include "ui/style/tf-theme.h"
#include "ui/widgets/tf-announce.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

#define PAGE_ROWS 10

/* A screen reader speaks when the focus moves, not when a name changes, and a widget for each tile
 * is too slow. So two empty cells lie over the cursor's tile and take the focus in turn. */
struct _TfBoardPanel
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  TfBoardView *view;
  TfBoardPointer *pointer;
  GtkWidget *cell;
  GtkWidget *spare_cell;
  GtkEventControllerFocus *focus;
  int cursor;
  gboolean uses_keys;
};

G_DEFINE_FINAL_TYPE (TfBoardPanel, tf_board_panel, GTK_TYPE_WIDGET)

static guint activated_signal;
static guint hovered_signal;

static void
name_cell (TfBoardPanel *self, const char *news)
{
  g_autofree char *name = tf_words_join_sentences (
      g_strdup (news),
      tf_words_for_tile (tf_board_view_get_mode (self->view), tf_board_view_get_board (self->view),
                         self->cursor),
      NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static gboolean
has_focus (TfBoardPanel *self)
{
  return gtk_widget_is_focus (self->cell);
}

static void
update_cursor (TfBoardPanel *self)
{
  gboolean is_shown = self->uses_keys && gtk_event_controller_focus_contains_focus (self->focus);

  tf_board_view_set_cursor (self->view, is_shown ? self->cursor : TF_NO_TILE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A cell with the focus is about to be swapped, and would be spoken twice. */
static void
refresh_quietly (TfBoardPanel *self)
{
  if (!has_focus (self))
    name_cell (self, NULL);
  update_cursor (self);
}

void
tf_board_panel_say (TfBoardPanel *self, const char *text)
{
  GtkWidget *old_cell = self->cell;

  self->cell = self->spare_cell;
  self->spare_cell = old_cell;
  name_cell (self, text);
  gtk_widget_set_focusable (self->cell, TRUE);
  gtk_widget_grab_focus (self->cell);
  gtk_widget_set_focusable (old_cell, FALSE);
  update_cursor (self);
}

static void
say (GtkWidget *widget, const char *action, GVariant *text)
{
  tf_board_panel_say (TF_BOARD_PANEL (widget), g_variant_get_string (text, NULL));
}

static void
on_tile_clicked (TfBoardPanel *self, int tile)
{
  self->uses_keys = FALSE;
  self->cursor = tile;
  refresh_quietly (self);
  gtk_widget_grab_focus (self->cell);
  g_signal_emit (self, activated_signal, 0, tile);
}

static void
on_tile_hovered (TfBoardPanel *self, int tile)
{
  g_signal_emit (self, hovered_signal, 0, tile);
}

static void
step_cursor (TfBoardPanel *self, int columns, int rows)
{
  const TfBoard *board = tf_board_view_get_board (self->view);
  int column = self->cursor % board->width + columns;
  int row = self->cursor / board->width + rows;

  tf_board_panel_move_cursor (self, CLAMP (row, 0, board->height - 1) * board->width
                                        + CLAMP (column, 0, board->width - 1));
  tf_board_panel_say (self, NULL);
}

static gboolean
on_key_pressed (TfBoardPanel *self, guint key, guint code, GdkModifierType state)
{
  static const struct
  {
    guint key;
    int columns;
    int rows;
  } steps[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Home, -TF_MAX_SIDE, 0 },
    { GDK_KEY_End, TF_MAX_SIDE, 0 },
    { GDK_KEY_Page_Up, 0, -PAGE_ROWS },
    { GDK_KEY_Page_Down, 0, PAGE_ROWS },
  };

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter
      || key == GDK_KEY_ISO_Enter)
    {
      self->uses_keys = TRUE;
      tf_board_panel_move_cursor (self, self->cursor);
      g_signal_emit (self, activated_signal, 0, self->cursor);
      return GDK_EVENT_STOP;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i].key == key)
      {
        self->uses_keys = TRUE;
        step_cursor (self, steps[i].columns, steps[i].rows);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
tf_board_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TfBoardPanel *self = TF_BOARD_PANEL (widget);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (has_focus (self))
    return FALSE;

  /* GTK also moves the focus here by itself, when there is none. */
  self->uses_keys |=
      gtk_root_get_focus (root) != NULL && gtk_window_get_focus_visible (GTK_WINDOW (root));
  return gtk_widget_grab_focus (widget);
}

static gboolean
tf_board_panel_grab_focus (GtkWidget *widget)
{
  TfBoardPanel *self = TF_BOARD_PANEL (widget);

  if (!has_focus (self))
    tf_board_panel_say (self, NULL);
  return has_focus (self);
}

static void
tf_board_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (TF_BOARD_PANEL (widget)->scroller, orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
tf_board_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TfBoardPanel *self = TF_BOARD_PANEL (widget);
  GtkWidget *cells[] = { self->cell, self->spare_cell };
  TfSquare tile;

  gtk_widget_allocate (self->scroller, width, height, baseline, NULL);

  /* Magnifiers follow the focused cell. */
  tile = tf_geometry_get_tile (tf_board_view_get_geometry (self->view), self->cursor);
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      GtkAllocation area = { (int) tile.x, (int) tile.y, (int) tile.size, (int) tile.size };

      gtk_widget_measure (cells[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
      gtk_widget_size_allocate (cells[i], &area, -1);
    }
}

static void
tf_board_panel_dispose (GObject *object)
{
  TfBoardPanel *self = TF_BOARD_PANEL (object);

  g_clear_object (&self->pointer);
  g_signal_handlers_disconnect_by_data (tf_theme_get (), self);
  if (self->focus != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->focus), self);
  g_clear_pointer (&self->cell, gtk_widget_unparent);
  g_clear_pointer (&self->spare_cell, gtk_widget_unparent);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);

  G_OBJECT_CLASS (tf_board_panel_parent_class)->dispose (object);
}

static void
tf_board_panel_class_init (TfBoardPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_board_panel_dispose;
  widget_class->focus = tf_board_panel_focus;
  widget_class->grab_focus = tf_board_panel_grab_focus;
  widget_class->measure = tf_board_panel_measure;
  widget_class->size_allocate = tf_board_panel_size_allocate;

  activated_signal = g_signal_new ("tile-activated", TF_TYPE_BOARD_PANEL, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  hovered_signal = g_signal_new ("tile-hovered", TF_TYPE_BOARD_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, TF_SAY_ACTION, "s", say);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_cell (TfBoardPanel *self, gboolean focusable)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                  "can-target", FALSE, "focusable", focusable, NULL);

  gtk_widget_set_parent (cell, GTK_WIDGET (self));
  return cell;
}

static void
tf_board_panel_init (TfBoardPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = g_object_new (TF_TYPE_BOARD_VIEW, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "can-focus", FALSE,
                                 "focusable", FALSE, "min-content-height", 120, NULL);
  gtk_widget_set_parent (self->scroller, widget);
  self->cell = add_cell (self, TRUE);
  self->spare_cell = add_cell (self, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  self->pointer = tf_board_pointer_new (self->view);
  g_signal_connect_swapped (self->pointer, "tile-clicked", G_CALLBACK (on_tile_clicked), self);
  g_signal_connect_swapped (self->pointer, "tile-hovered", G_CALLBACK (on_tile_hovered), self);

  self->focus = GTK_EVENT_CONTROLLER_FOCUS (gtk_event_controller_focus_new ());
  g_signal_connect_swapped (self->focus, "notify::contains-focus", G_CALLBACK (update_cursor),
                            self);
  g_signal_connect_swapped (self->focus, "leave", G_CALLBACK (refresh_quietly), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (self->focus));
  gtk_widget_add_controller (widget, keys);
  tf_theme_watch (self, G_CALLBACK (refresh_quietly));
}

TfBoardView *
tf_board_panel_get_view (TfBoardPanel *self)
{
  return self->view;
}

void
tf_board_panel_set_board (TfBoardPanel *self, const TfMode *mode, const TfBoard *board,
                          const TfRipple *ripple)
{
  const TfBoard *shown = tf_board_view_get_board (self->view);

  if (board->width != shown->width || board->height != shown->height)
    self->cursor = 0;
  tf_board_view_set_board (self->view, mode, board, ripple);
  refresh_quietly (self);
}

void
tf_board_panel_move_cursor (TfBoardPanel *self, int tile)
{
  self->cursor = tile;
  tf_board_view_scroll_to (self->view, tile);
  refresh_quietly (self);
}
