#include "ui/widgets/tf-clamp.h"

#include "ui/widgets/tf-layout.h"

#define READABLE_WIDTH 600

struct _TfClamp
{
  GtkWidget parent_instance;

  int most_width;
};

G_DEFINE_FINAL_TYPE (TfClamp, tf_clamp, GTK_TYPE_WIDGET)

static int
get_child_width (GtkWidget *widget, int width)
{
  int most = tf_scale_with_text (widget, TF_CLAMP (widget)->most_width);
  int least = tf_measure_width (gtk_widget_get_first_child (widget)).least;

  return MAX (least, width < 0 ? most : MIN (width, most));
}

static void
tf_clamp_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  /* A width for a height would have GTK lay out wrapping labels hundreds of times, searching. */
  for_size = orientation == GTK_ORIENTATION_VERTICAL ? get_child_width (widget, for_size) : -1;
  gtk_widget_measure (child, orientation, for_size, minimum, natural, NULL, NULL);
}

static void
tf_clamp_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int child_width = get_child_width (widget, width);

  gtk_widget_size_allocate (
      child, &(GtkAllocation){ (width - child_width) / 2, 0, child_width, height }, -1);
}

static void
tf_clamp_dispose (GObject *object)
{
  tf_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tf_clamp_parent_class)->dispose (object);
}

static void
tf_clamp_class_init (TfClampClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_clamp_dispose;
  widget_class->get_request_mode = tf_request_height_for_width;
  widget_class->measure = tf_clamp_measure;
  widget_class->size_allocate = tf_clamp_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_clamp_init (TfClamp *self)
{
  self->most_width = READABLE_WIDTH;
}

GtkWidget *
tf_clamp_new (GtkWidget *child)
{
  GtkWidget *clamp = g_object_new (TF_TYPE_CLAMP, NULL);

  gtk_widget_set_parent (child, clamp);
  return clamp;
}

void
tf_clamp_set_most_width (TfClamp *self, int width)
{
  self->most_width = width;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
