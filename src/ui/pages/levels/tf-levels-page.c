#include "modes/tf-modes.h"
#include "ui/pages/levels/tf-chapter-stars.h"
#include "ui/pages/levels/tf-chapter.h"
#include "ui/pages/levels/tf-levels-page-private.h"
#include "ui/pages/levels/tf-pack-grid.h"
#include "ui/pages/tf-pages.h"
#include "ui/widgets/tf-layout.h"
#include "ui/widgets/tf-pill.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TfLevelsPage, tf_levels_page, GTK_TYPE_BOX)

static GtkWidget *
make_continue_button (TfLevel *level, gboolean has_begun)
{
  TfPack *pack = tf_level_get_pack (level);
  /* Translators: a button that opens the next level to play, or the very first. Keep them short. */
  GtkWidget *button = tf_pill_new (has_begun ? _ ("_Continue") : _ ("_Start"), NULL);
  g_autofree char *number = g_strdup_printf (_ ("Level %d"), tf_level_get_index (level) + 1);
  g_autofree char *place = g_strjoin (" · ", tf_pack_get_title (pack), number, NULL);

  gtk_widget_add_css_class (button, "suggested");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, place);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(si)", tf_pack_get_id (pack),
                                    tf_level_get_index (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.pack-level");
  return button;
}

/* It lies below the sheet, so that Continue is at hand wherever that is scrolled to. */
static void
show_summary (TfLevelsPage *self, const TfMode *mode, TfLevel *last, TfLevel *next)
{
  TfTally tally =
      tf_tally_mode (tf_controller_get_progress (self->controller), self->library, mode);
  g_autofree char *counts = tf_chapter_stars_describe (tally);

  gtk_widget_set_hexpand (tf_sheet_add_text (self->summary, counts, "muted"), TRUE);
  if (next != NULL)
    gtk_box_append (GTK_BOX (self->summary),
                    make_continue_button (next, tally.n_solved > 0 || last != NULL));
}

static TfLevel *
find_last_level (TfLevelsPage *self, const TfMode *mode)
{
  TfAttempt *last =
      tf_session_get_last (tf_controller_get_session (self->controller), mode, TF_SERIES_LEVELS);

  return last != NULL ? tf_library_find (self->library, NULL, tf_attempt_get_puzzle (last)) : NULL;
}

static GtkWidget *
make_chapters (TfLevelsPage *self, TfSheet *sheet, const TfMode *mode)
{
  TfProgress *progress = tf_controller_get_progress (self->controller);
  g_autoptr (TfLevel) last = find_last_level (self, mode);
  g_autoptr (TfLevel) next = tf_tally_find_way_on (progress, self->library, mode, last);
  g_autoptr (GPtrArray) chapters = tf_library_list_chapters (self->library, mode);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < chapters->len; i++)
    {
      GtkWidget *chapter =
          tf_chapter_new (chapters->pdata[i], tf_controller_get_session (self->controller));
      GtkWidget *marked = tf_chapter_mark (TF_CHAPTER (chapter), next);

      gtk_box_append (GTK_BOX (box), chapter);
      if (marked != NULL)
        tf_sheet_start_at (sheet, marked);
    }
  show_summary (self, mode, last, next);
  return box;
}

static GtkWidget *
make_content (TfSheet *sheet, int tab, gpointer data)
{
  TfLevelsPage *self = data;

  tf_sheet_make_wide (sheet);
  tf_unparent_children (self->summary);
  self->shows_chapters = (guint) tab < self->modes->len;
  if (!self->shows_chapters)
    return tf_own_packs_make_content (self, sheet);

  gtk_widget_set_visible (self->notice, FALSE);
  gtk_widget_set_visible (self->renaming, FALSE);
  return make_chapters (self, sheet, self->modes->pdata[tab]);
}

/* Takes the place of whatever was shown. */
static void
show_view (TfLevelsPage *self, GtkWidget *view)
{
  if (self->view != NULL)
    gtk_box_remove (GTK_BOX (self), self->view);
  self->view = view;
  gtk_box_prepend (GTK_BOX (self), view);
  gtk_widget_set_visible (self->summary, TF_IS_SHEET (view));
  if (gtk_widget_get_root (view) != NULL)
    gtk_widget_grab_focus (view);
}

static void
show_tab (TfLevelsPage *self, guint tab)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < self->modes->len; i++)
    g_ptr_array_add (labels, _ (((const TfMode *) self->modes->pdata[i])->title));
  /* Translators: a tab with the player's own collections of levels. Keep it short. */
  g_ptr_array_add (labels, _ ("Packs"));
  g_ptr_array_add (labels, NULL);
  show_view (self, tf_sheet_new_with_tabs (_ ("Levels"), (const char *const *) labels->pdata,
                                           (int) tab, make_content, self));
}

void
tf_levels_page_show_packs (TfLevelsPage *self)
{
  show_tab (self, self->modes->len);
}

void
tf_levels_page_show_grid (TfLevelsPage *self, TfPack *pack, gboolean is_removing)
{
  self->chosen = pack;
  self->shows_chapters = FALSE;
  show_view (self,
             tf_pack_grid_new (pack, tf_controller_get_session (self->controller), is_removing));
}

static gboolean
tf_levels_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TF_LEVELS_PAGE (widget)->view);
}

static void
tf_levels_page_dispose (GObject *object)
{
  g_cancellable_cancel (TF_LEVELS_PAGE (object)->reading);

  G_OBJECT_CLASS (tf_levels_page_parent_class)->dispose (object);
}

static void
tf_levels_page_finalize (GObject *object)
{
  TfLevelsPage *self = TF_LEVELS_PAGE (object);

  g_object_unref (self->reading);
  g_ptr_array_unref (self->modes);

  G_OBJECT_CLASS (tf_levels_page_parent_class)->finalize (object);
}

static void
on_title_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "levels.set-title", NULL);
}

static void
tf_levels_page_class_init (TfLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_levels_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = tf_levels_page_finalize;
  widget_class->grab_focus = tf_levels_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-levels-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, notice_scroller);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, notice_text);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, undo);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, renaming);
  gtk_widget_class_bind_template_child (widget_class, TfLevelsPage, new_title);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
  tf_own_packs_install_actions (widget_class);
}

static void
tf_levels_page_init (TfLevelsPage *self)
{
  self->modes = g_ptr_array_new ();
  self->reading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tf_levels_page_new (TfController *controller)
{
  TfLevelsPage *self = g_object_new (TF_TYPE_LEVELS_PAGE, NULL);
  TfLevel *level = tf_controller_get_level (controller);
  guint tab = 0;

  self->controller = controller;
  self->library = tf_controller_get_library (controller);
  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    {
      g_autoptr (TfLevel) first = tf_library_get_first (self->library, *mode);

      if (first != NULL)
        g_ptr_array_add (self->modes, (gpointer) *mode);
    }

  if (level == NULL || tf_pack_is_built_in (tf_level_get_pack (level)))
    {
      g_ptr_array_find (self->modes, tf_controller_get_mode (controller), &tab);
      show_tab (self, tab);
    }
  else if (tf_level_get_index (level) >= TF_CHAPTER_MOST_LEVELS)
    {
      tf_levels_page_show_grid (self, tf_level_get_pack (level), FALSE);
      tf_pack_grid_go_to (TF_PACK_GRID (self->view), tf_level_get_index (level));
    }
  else
    {
      self->chosen = tf_level_get_pack (level);
      tf_levels_page_show_packs (self);
    }
  return GTK_WIDGET (self);
}
