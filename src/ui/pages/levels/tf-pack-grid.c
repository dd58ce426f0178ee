#include "ui/pages/levels/tf-pack-grid.h"

#include "ui/pages/levels/tf-chapter-stars.h"
#include "ui/pages/levels/tf-level-tile.h"
#include "ui/widgets/tf-announce.h"

#include <glib/gi18n.h>

#define LEAST_PICTURE 68
#define LEAST_COLUMNS 3
#define MOST_COLUMNS 12

struct _TfPackGrid
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkToggleButton *removing;
  GtkWidget *grid;

  TfPack *pack;
  TfProgress *progress;
  GPtrArray *items; /* every GtkListItem that is bound to a level */
  int wanted;       /* the index to go to */
  guint tick;
};

G_DEFINE_FINAL_TYPE (TfPackGrid, tf_pack_grid, GTK_TYPE_BOX)

static void
show_item (GtkListItem *item, TfPackGrid *self)
{
  TfLevel *level = gtk_list_item_get_item (item);
  GtkWidget *tile = gtk_list_item_get_child (item);
  g_autofree char *words = tf_level_tile_describe (level, self->progress);

  tf_level_tile_show (TF_LEVEL_TILE (tile), level, self->progress);
  if (gtk_toggle_button_get_active (self->removing))
    tf_level_tile_offer_removal (TF_LEVEL_TILE (tile));
  gtk_widget_set_tooltip_text (tile, words);

  /* GTK's own cell takes the focus, and before GTK 4.12 a list item cannot name it. */
  tf_set_accessible_name (gtk_widget_get_parent (tile), words);
}

static void
on_setup (TfPackGrid *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, tf_level_tile_new (LEAST_PICTURE));
}

static void
on_bind (TfPackGrid *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  show_item (item, self);
}

static void
on_unbind (TfPackGrid *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
update_heading (TfPackGrid *self)
{
  g_autofree char *detail =
      gtk_toggle_button_get_active (self->removing)
          ? g_strdup (_ ("Pick the boards to remove"))
          : tf_chapter_stars_describe (tf_tally_pack (self->progress, self->pack));

  gtk_label_set_text (self->title, tf_pack_get_title (self->pack));
  gtk_label_set_text (self->detail, detail);
  tf_set_accessible_name (self->grid, tf_pack_get_title (self->pack));
}

static void
refresh (TfPackGrid *self)
{
  update_heading (self);
  for (guint i = 0; i < self->items->len; i++)
    show_item (self->items->pdata[i], self);
}

static void
on_activate (TfPackGrid *self, guint position)
{
  if (gtk_toggle_button_get_active (self->removing))
    gtk_widget_activate_action (GTK_WIDGET (self), "levels.remove-level", "i", position);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.pack-level", "(si)",
                                tf_pack_get_id (self->pack), position);
}

static GtkWidget *
get_cell (GtkListItem *item)
{
  return gtk_widget_get_parent (gtk_list_item_get_child (item));
}

static gboolean
remove_focused (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  TfPackGrid *self = TF_PACK_GRID (widget);

  for (guint i = 0; i < self->items->len; i++)
    if (gtk_widget_is_focus (get_cell (self->items->pdata[i])))
      {
        gtk_widget_activate_action (widget, "levels.remove-level", "i",
                                    gtk_list_item_get_position (self->items->pdata[i]));
        return TRUE;
      }
  return FALSE;
}

static void
reach_wanted (TfPackGrid *self)
{
  int index = MIN (self->wanted, tf_pack_count_levels (self->pack) - 1);

  if (index < 0)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->removing));
      return;
    }
  gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", index);
  for (guint i = 0; i < self->items->len; i++)
    if ((int) gtk_list_item_get_position (self->items->pdata[i]) == index)
      gtk_widget_grab_focus (get_cell (self->items->pdata[i]));
}

static gboolean
reach_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TfPackGrid *self = TF_PACK_GRID (widget);

  if (gtk_widget_get_width (self->grid) == 0)
    return G_SOURCE_CONTINUE;

  self->tick = 0;
  reach_wanted (self);
  return G_SOURCE_REMOVE;
}

void
tf_pack_grid_go_to (TfPackGrid *self, int index)
{
  self->wanted = MAX (index, 0);
  if (gtk_widget_get_width (self->grid) > 0)
    reach_wanted (self);
  else if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), reach_once_laid_out, NULL, NULL);
}

static gboolean
tf_pack_grid_grab_focus (GtkWidget *widget)
{
  TfPackGrid *self = TF_PACK_GRID (widget);

  tf_pack_grid_go_to (self, self->wanted);
  return TRUE;
}

static void
tf_pack_grid_finalize (GObject *object)
{
  TfPackGrid *self = TF_PACK_GRID (object);

  g_object_unref (self->pack);
  g_object_unref (self->progress);
  g_ptr_array_unref (self->items);

  G_OBJECT_CLASS (tf_pack_grid_parent_class)->finalize (object);
}

static void
tf_pack_grid_class_init (TfPackGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tf_pack_grid_finalize;
  widget_class->grab_focus = tf_pack_grid_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-pack-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPackGrid, title);
  gtk_widget_class_bind_template_child (widget_class, TfPackGrid, detail);
  gtk_widget_class_bind_template_child (widget_class, TfPackGrid, removing);
  gtk_widget_class_bind_template_child (widget_class, TfPackGrid, grid);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, remove_focused, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "levels.overview", NULL);
}

static void
tf_pack_grid_init (TfPackGrid *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tf_pack_grid_new (TfPack *pack, TfProgress *progress, gboolean is_removing)
{
  TfPackGrid *self = g_object_new (TF_TYPE_PACK_GRID, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (pack)));

  self->pack = g_object_ref (pack);
  self->progress = g_object_ref (progress);
  gtk_toggle_button_set_active (self->removing, is_removing);
  update_heading (self);

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pack, "items-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_object_set (self->grid, "min-columns", LEAST_COLUMNS, "max-columns", MOST_COLUMNS, "factory",
                factory, "model", model, NULL);
  return GTK_WIDGET (self);
}
