#include "ui/pages/levels/tf-chapter-stars.h"

#include "ui/pages/tf-pages.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-layout.h"

#include <glib/gi18n.h>

#define MOST_STARS 12

struct _TfChapterStars
{
  GtkBox parent_instance;

  GtkWidget *row;
  GtkWidget *finished;
};

G_DEFINE_FINAL_TYPE (TfChapterStars, tf_chapter_stars, GTK_TYPE_BOX)

static void
tf_chapter_stars_class_init (TfChapterStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chapterstars");
}

static void
tf_chapter_stars_init (TfChapterStars *self)
{
  self->row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->finished = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                 "visible", FALSE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->row);
  gtk_box_append (GTK_BOX (self), self->finished);
}

GtkWidget *
tf_chapter_stars_new (void)
{
  return g_object_new (TF_TYPE_CHAPTER_STARS, NULL);
}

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
make_star (TfStanding standing, gboolean is_current)
{
  GtkWidget *star = tf_standing_icon_new (standing);

  if (standing == TF_STANDING_UNSOLVED)
    {
      gtk_image_set_from_icon_name (GTK_IMAGE (star), "tf-perfect-symbolic");
      gtk_widget_set_css_classes (star, (const char *[]){ "unsolved", NULL });
    }
  if (is_current)
    gtk_widget_add_css_class (star, "current");
  return star;
}

void
tf_chapter_stars_show (TfChapterStars *self, TfLevel *level, TfProgress *progress)
{
  TfPack *pack = tf_level_get_pack (level);
  TfTally tally = tf_tally_pack (progress, pack);
  g_autofree char *words = tf_chapter_stars_describe (tally);
  int current = tf_level_get_index (level);
  int first = MAX (current, 0) / MOST_STARS * MOST_STARS;

  tf_unparent_children (self->row);
  for (int i = first; i < MIN (first + MOST_STARS, tally.n_levels); i++)
    gtk_box_append (GTK_BOX (self->row),
                    make_star (tf_tally_get_standing (progress, pack, i), i == current));
  tf_set_accessible_name (self->row, words);
  gtk_widget_set_tooltip_text (self->row, words);

  gtk_label_set_text (GTK_LABEL (self->finished),
                      tf_pack_is_built_in (pack) ? _ ("Chapter complete") : _ ("Pack complete"));
  gtk_widget_set_visible (self->finished, tf_tally_is_finished (tally));
}

char *
tf_chapter_stars_describe (TfTally tally)
{
  /* Translators: counts of levels. */
  return g_strdup_printf (_ ("Solved: %d of %d · Perfect: %d"), tally.n_solved, tally.n_levels,
                          tally.n_stars);
}
