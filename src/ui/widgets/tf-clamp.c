#include "ui/widgets/tf-clamp.h"

#define MOST_WIDTH 600

struct _TfClamp
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TfClamp, tf_clamp, GTK_TYPE_WIDGET)

static int
get_child_width (GtkWidget *child, int width)
{
  int least = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return MAX (least, width < 0 ? MOST_WIDTH : MIN (width, MOST_WIDTH));
}

static GtkSizeRequestMode
tf_clamp_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tf_clamp_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  /* A width for a height would have GTK lay out wrapping labels hundreds of times, searching. */
  for_size = orientation == GTK_ORIENTATION_VERTICAL ? get_child_width (child, for_size) : -1;
  gtk_widget_measure (child, orientation, for_size, minimum, natural, NULL, NULL);
}

static void
tf_clamp_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int child_width = get_child_width (child, width);

  gtk_widget_size_allocate (
      child, &(GtkAllocation){ (width - child_width) / 2, 0, child_width, height }, -1);
}

static void
tf_clamp_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&child, gtk_widget_unparent);

  G_OBJECT_CLASS (tf_clamp_parent_class)->dispose (object);
}

static void
tf_clamp_class_init (TfClampClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_clamp_dispose;
  widget_class->get_request_mode = tf_clamp_get_request_mode;
  widget_class->measure = tf_clamp_measure;
  widget_class->size_allocate = tf_clamp_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_clamp_init (TfClamp *self)
{
}
