#include "game/packs/tf-levels.h"
#include "ui/board/tf-thumbnail.h"
#include "ui/pages/tf-pages.h"
#include "ui/pages/tf-sheet.h"
#include "ui/widgets/tf-announce.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 92

GtkWidget *
tf_standing_icon_new (TfStanding standing)
{
  static const char *const names[] = { NULL, "tf-solved-symbolic", "tf-perfect-symbolic" };
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "icon-name", names[standing], NULL);

  gtk_widget_add_css_class (icon, standing == TF_STANDING_PERFECT ? "perfect" : "solved");
  return icon;
}

static GtkWidget *
make_level (const TfListedLevel *level, int index, TfStanding standing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *caption = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  g_autofree char *name = tf_words_join (tf_words_for_level (index),
                                         tf_words_for_par ((TfPar){ TF_PAR_PROVEN, level->par }),
                                         tf_words_for_standing (standing));

  gtk_box_append (GTK_BOX (box), tf_thumbnail_new (&level->puzzle, THUMBNAIL_SIDE, NULL));
  gtk_box_append (GTK_BOX (box), caption);
  gtk_box_append (GTK_BOX (caption), gtk_label_new (number));
  if (standing != TF_STANDING_UNSOLVED)
    gtk_box_append (GTK_BOX (caption), tf_standing_icon_new (standing));
  gtk_widget_set_tooltip_text (child, name);
  tf_set_accessible_name (child, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
  return child;
}

static void
on_level_activated (GtkWidget *grid, GtkFlowBoxChild *child)
{
  gtk_widget_activate_action (grid, "win.level", "(si)", gtk_widget_get_name (grid),
                              gtk_flow_box_child_get_index (child) + 1);
}

/* Until its first layout a flow box has no columns, and GTK would loop forever or divide by 0. */
static gboolean
on_move_cursor (GtkWidget *grid)
{
  if (gtk_widget_get_width (grid) == 0)
    g_signal_stop_emission_by_name (grid, "move-cursor");
  return TRUE;
}

static GtkWidget *
make_content (const TfMode *mode, gpointer session)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *grid = g_object_new (GTK_TYPE_FLOW_BOX, "name", mode->id, "homogeneous", TRUE,
                                  "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *first_unsolved = NULL;
  g_autofree char *summary = NULL;
  int n_levels = tf_levels_count (mode);
  int n_solved = 0;
  int n_perfect = 0;

  for (int i = 0; i < n_levels; i++)
    {
      const TfListedLevel *level = tf_levels_get (mode, i);
      TfStanding standing =
          tf_progress_get_standing (tf_session_get_progress (session), &level->puzzle);
      GtkWidget *child = make_level (level, i, standing);

      gtk_flow_box_append (GTK_FLOW_BOX (grid), child);
      n_solved += standing != TF_STANDING_UNSOLVED;
      n_perfect += standing == TF_STANDING_PERFECT;
      if (first_unsolved == NULL && standing == TF_STANDING_UNSOLVED)
        first_unsolved = child;
    }

  /* Translators: counts of levels. */
  summary = g_strdup_printf (_ ("Solved: %d of %d · Perfect: %d"), n_solved, n_levels, n_perfect);
  g_object_set (tf_sheet_add_text (box, summary, "muted"), "xalign", 0.5, NULL);
  gtk_box_append (GTK_BOX (box), grid);
  tf_set_accessible_name (grid, summary);
  g_signal_connect (grid, "child-activated", G_CALLBACK (on_level_activated), NULL);
  g_signal_connect (grid, "move-cursor", G_CALLBACK (on_move_cursor), NULL);
  g_object_set_data (G_OBJECT (box), "focus", first_unsolved);
  return box;
}

static gboolean
has_levels (const TfMode *mode)
{
  return tf_levels_count (mode) > 0;
}

GtkWidget *
tf_levels_page_new (TfController *controller)
{
  return tf_sheet_new_with_modes (tf_controller_get_mode (controller), has_levels, make_content,
                                  tf_controller_get_session (controller));
}
