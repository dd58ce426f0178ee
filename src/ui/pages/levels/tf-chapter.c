#include "ui/pages/levels/tf-chapter.h"

#include "ui/pages/levels/tf-chapter-stars.h"
#include "ui/pages/levels/tf-level-button.h"
#include "ui/pages/tf-pages.h"
#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-layout.h"
#include "ui/widgets/tf-sheet.h"

#include <glib/gi18n.h>

#define GOOD_CELL 76
#define SIDE_HEADING_WIDTH 164

struct _TfChapter
{
  GtkWidget parent_instance;

  TfPack *pack;
  GtkWidget *heading;
  GtkWidget *footers;
  GtkWidget *buttons[TF_CHAPTER_MOST_LEVELS];
  int n_buttons;
  GtkWidget *tab_stop; /* among the buttons, or NULL */
};

G_DEFINE_FINAL_TYPE (TfChapter, tf_chapter, GTK_TYPE_WIDGET)

/* Whole rows of a dozen. */
static int
count_columns (int width)
{
  int n_columns = CLAMP (width / GOOD_CELL, 3, TF_CHAPTER_MOST_LEVELS);

  while (TF_CHAPTER_MOST_LEVELS % n_columns != 0)
    n_columns--;
  return n_columns;
}

/* Returns the height. */
static int
lay_out (TfChapter *self, int width, gboolean places)
{
  int side_width = tf_scale_with_text (GTK_WIDGET (self), SIDE_HEADING_WIDTH);
  int left = width - side_width >= 6 * GOOD_CELL ? side_width : 0;
  GtkAllocation heading = { 0, 0, left > 0 ? left : width, 0 };
  int n_columns = count_columns (width - left);
  GtkAllocation cell = { 0, 0, (width - left) / n_columns, 0 };
  GtkAllocation footers = { left, 0, width - left, 0 };
  int top;

  heading.height = tf_measure_height (self->heading, heading.width).natural;
  top = left > 0 ? 0 : heading.height;
  for (int i = 0; i < self->n_buttons; i++)
    cell.height = MAX (cell.height, tf_measure_height (self->buttons[i], cell.width).least);
  footers.y = top + (self->n_buttons + n_columns - 1) / n_columns * cell.height;
  footers.height = tf_measure_height (self->footers, footers.width).natural;

  if (places)
    {
      tf_place_child (self->heading, heading);
      tf_place_child (self->footers, footers);
      for (int i = 0; i < self->n_buttons; i++)
        {
          cell.x = left + i % n_columns * cell.width;
          cell.y = top + i / n_columns * cell.height;
          tf_place_child (self->buttons[i], cell);
        }
    }
  return MAX (heading.height, footers.y + footers.height);
}

static void
tf_chapter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
  TfChapter *self = TF_CHAPTER (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *least = MAX (tf_measure_width (self->heading).least, 3 * GOOD_CELL);
  else
    *least = for_size >= 0 ? lay_out (self, for_size, FALSE) : 0;
  *natural = *least;
}

static void
tf_chapter_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (TF_CHAPTER (widget), width, TRUE);
}

static gboolean
tf_chapter_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TfChapter *self = TF_CHAPTER (widget);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *stops[3] = { self->heading, NULL, self->footers };
  int at = is_forward ? 0 : 2;

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (tf_chapter_parent_class)->focus (widget, direction);

  if (GTK_IS_BUTTON (focus))
    self->tab_stop = focus;
  stops[1] = self->tab_stop;
  for (int i = 0; i < 3 && focus != NULL; i++)
    if (stops[i] == focus)
      at = i;
  for (; at >= 0 && at < 3; at += is_forward ? 1 : -1)
    if (stops[at] != NULL && gtk_widget_child_focus (stops[at], direction))
      return TRUE;
  return FALSE;
}

static void
tf_chapter_dispose (GObject *object)
{
  tf_unparent_children (GTK_WIDGET (object));
  g_clear_object (&TF_CHAPTER (object)->pack);

  G_OBJECT_CLASS (tf_chapter_parent_class)->dispose (object);
}

static void
tf_chapter_class_init (TfChapterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_chapter_dispose;
  widget_class->get_request_mode = tf_request_height_for_width;
  widget_class->measure = tf_chapter_measure;
  widget_class->size_allocate = tf_chapter_size_allocate;
  widget_class->focus = tf_chapter_focus;
  gtk_widget_class_set_css_name (widget_class, "chapter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_chapter_init (TfChapter *self)
{
}

static void
add_count (GtkWidget *box, TfStanding standing, const char *text)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);

  gtk_box_append (GTK_BOX (line), tf_standing_icon_new (standing));
  g_object_set (tf_sheet_add_text (line, text, "muted"), "wrap", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), line);
}

static GtkWidget *
make_heading (TfPack *pack, TfTally tally)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "spacing", 2, NULL);
  g_autofree char *stars =
      /* Translators: beside a star; how many of a chapter's levels have earned one. */
      g_strdup_printf (C_ ("stars", "%d of %d"), tally.n_stars, tally.n_levels);

  tf_sheet_add_text (texts, tf_pack_get_title (pack), "chapter-title");
  if (tally.n_levels > 0)
    add_count (texts, TF_STANDING_PERFECT, stars);
  if (tf_tally_is_finished (tally))
    /* Translators: a chapter or a pack in which every level is solved. Keep it short. */
    add_count (texts, TF_STANDING_SOLVED, C_ ("chapter", "Complete"));
  gtk_widget_add_css_class (heading, "chapter-heading");
  gtk_box_append (GTK_BOX (heading), texts);
  return heading;
}

GtkWidget *
tf_chapter_new (TfPack *pack, TfSession *session)
{
  TfChapter *self = g_object_new (TF_TYPE_CHAPTER, NULL);
  TfTally tally = tf_tally_pack (tf_session_get_progress (session), pack);
  g_autofree char *counts = tf_chapter_stars_describe (tally);
  g_autofree char *name = g_strjoin (" · ", tf_pack_get_title (pack), counts, NULL);

  self->pack = g_object_ref (pack);
  self->heading = make_heading (pack, tally);
  gtk_widget_set_parent (self->heading, GTK_WIDGET (self));

  self->n_buttons = MIN (tally.n_levels, TF_CHAPTER_MOST_LEVELS);
  for (int i = 0; i < self->n_buttons; i++)
    {
      g_autoptr (TfLevel) level = tf_pack_get_level (pack, i);

      self->buttons[i] = tf_level_button_new ();
      tf_level_button_show (self->buttons[i], level, session, FALSE);
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
    }
  self->tab_stop = self->buttons[0];

  self->footers = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_set_parent (self->footers, GTK_WIDGET (self));
  tf_set_accessible_name (GTK_WIDGET (self), name);
  return GTK_WIDGET (self);
}

void
tf_chapter_add_tool (TfChapter *self, GtkWidget *tool)
{
  gtk_widget_set_valign (tool, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self->heading), tool);
}

void
tf_chapter_add_footer (TfChapter *self, GtkWidget *footer)
{
  gtk_widget_add_css_class (footer, "chapter-footer");
  gtk_box_append (GTK_BOX (self->footers), footer);
}

GtkWidget *
tf_chapter_mark (TfChapter *self, TfLevel *level)
{
  int index = level != NULL ? tf_level_get_index (level) : -1;

  if (index < 0 || index >= self->n_buttons || tf_level_get_pack (level) != self->pack)
    return NULL;

  self->tab_stop = self->buttons[index];
  gtk_widget_add_css_class (self->tab_stop, "current");
  return self->tab_stop;
}
