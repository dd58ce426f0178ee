#include "ui/widgets/tf-columns.h"

#include "ui/widgets/tf-layout.h"

#define GAP 20
#define LEAST_COLUMN_WIDTH 320
#define MOST_COLUMN_WIDTH 576

struct _TfColumns
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TfColumns, tf_columns, GTK_TYPE_WIDGET)

static int
get_least_width (GtkWidget *widget)
{
  int least = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    least = MAX (least, tf_measure_width (child).least);
  return least;
}

static int
count_columns (GArray *heights, int most_height)
{
  int n_columns = 1;
  int y = 0;

  for (guint i = 0; i < heights->len; i++)
    {
      y += g_array_index (heights, int, i);
      if (y > most_height)
        {
          n_columns++;
          y = g_array_index (heights, int, i);
        }
    }
  return n_columns;
}

/* Returns the height, which is the least with which the columns hold everything. */
static int
lay_out (GtkWidget *widget, int width, gboolean places)
{
  int least = MAX (get_least_width (widget), tf_scale_with_text (widget, LEAST_COLUMN_WIDTH));
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (int));
  GtkAllocation area = { 0 };
  GtkWidget *child;
  int n_columns = 0;
  int height = 0;

  for (child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_columns += gtk_widget_should_layout (child);
  n_columns = MAX (1, MIN (n_columns, (width + GAP) / (least + GAP)));
  area.width = MIN ((width + GAP) / n_columns - GAP,
                    MAX (least, tf_scale_with_text (widget, MOST_COLUMN_WIDTH)));

  for (child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      area.height = tf_measure_height (child, area.width).natural;
      g_array_append_val (heights, area.height);
      height = MAX (height, area.height);
    }
  while (count_columns (heights, height) > n_columns)
    height++;

  area.x = (width + GAP - count_columns (heights, height) * (area.width + GAP)) / 2;
  child = gtk_widget_get_first_child (widget);
  for (guint i = 0; places && i < heights->len; i++, child = gtk_widget_get_next_sibling (child))
    {
      area.height = g_array_index (heights, int, i);
      if (area.y + area.height > height)
        {
          area.x += area.width + GAP;
          area.y = 0;
        }
      tf_place_child (child, area);
      area.y += area.height;
    }
  return height;
}

static void
tf_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = get_least_width (widget);
  else
    *minimum = *natural = lay_out (widget, for_size < 0 ? G_MAXINT16 : for_size, FALSE);
}

static void
tf_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
tf_columns_dispose (GObject *object)
{
  tf_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tf_columns_parent_class)->dispose (object);
}

static void
tf_columns_class_init (TfColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_columns_dispose;
  widget_class->get_request_mode = tf_request_height_for_width;
  widget_class->measure = tf_columns_measure;
  widget_class->size_allocate = tf_columns_size_allocate;
  widget_class->focus = tf_focus_children_in_order;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_columns_init (TfColumns *self)
{
}

GtkWidget *
tf_columns_new (void)
{
  return g_object_new (TF_TYPE_COLUMNS, NULL);
}

GtkWidget *
tf_columns_add_section (TfColumns *self)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_parent (section, GTK_WIDGET (self));
  return section;
}
