#include "ui/widgets/tf-titled-row.h"

#include "ui/widgets/tf-announce.h"
#include "ui/widgets/tf-layout.h"
#include "ui/widgets/tf-pointer.h"

#define SPACING 8

struct _TfTitledRow
{
  GtkWidget parent_instance;

  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (TfTitledRow, tf_titled_row, GTK_TYPE_WIDGET)

enum
{
  PROP_TITLE = 1,
};

typedef struct
{
  GtkAllocation label;
  GtkAllocation control;
  int least_width;
  int natural_width;
  int height;
} Layout;

/* A negative width asks for the natural one. */
static Layout
lay_out (TfTitledRow *self, int width)
{
  GtkWidget *control = gtk_widget_get_last_child (GTK_WIDGET (self));
  Layout layout = { 0 };
  GtkAllocation *label = &layout.label;
  GtkAllocation *area = &layout.control;
  int least[2] = { 0 };
  gboolean is_stacked;

  gtk_widget_measure (self->label, GTK_ORIENTATION_HORIZONTAL, -1, &least[0], &label->width, NULL,
                      NULL);
  gtk_widget_measure (control, GTK_ORIENTATION_HORIZONTAL, -1, &least[1], &area->width, NULL, NULL);
  layout.least_width = MAX (least[0], least[1]);
  layout.natural_width = label->width + SPACING + area->width;
  width = width < 0 ? layout.natural_width : MAX (width, layout.least_width);

  is_stacked = width < layout.natural_width;
  area->width = MIN (area->width, width);
  area->x =
      gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? 0 : width - area->width;
  label->width = is_stacked ? width : width - area->width;
  label->x = is_stacked || area->x > 0 ? 0 : area->width;

  gtk_widget_measure (self->label, GTK_ORIENTATION_VERTICAL, label->width, NULL, &label->height,
                      NULL, NULL);
  gtk_widget_measure (control, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                      NULL);
  if (is_stacked)
    area->y = label->height + SPACING / 2;
  else
    label->height = area->height = MAX (label->height, area->height);
  layout.height = area->y + area->height;
  return layout;
}

static void
tf_titled_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  Layout layout = lay_out (TF_TITLED_ROW (widget), is_width ? -1 : for_size);

  *minimum = is_width ? layout.least_width : layout.height;
  *natural = is_width ? layout.natural_width : layout.height;
}

static void
tf_titled_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Layout layout = lay_out (TF_TITLED_ROW (widget), width);

  gtk_widget_size_allocate (TF_TITLED_ROW (widget)->label, &layout.label, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &layout.control, -1);
}

/* What takes the focus is the button inside, so that is what has to say it all. */
static void
name_drop_down (GtkDropDown *drop_down, GParamSpec *spec, GtkLabel *title)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (drop_down);
  g_autofree char *name =
      g_strjoin (": ", gtk_label_get_text (title),
                 item != NULL ? gtk_string_object_get_string (item) : NULL, NULL);

  tf_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
  for (GtkWidget *part = GTK_WIDGET (drop_down); part != NULL;
       part = gtk_widget_get_first_child (part))
    if (GTK_IS_STACK (part))
      tf_name_stack (GTK_STACK (part));
}

static void
tf_titled_row_root (GtkWidget *widget)
{
  GtkWidget *control = gtk_widget_get_last_child (widget);
  GtkLabel *title = GTK_LABEL (TF_TITLED_ROW (widget)->label);

  GTK_WIDGET_CLASS (tf_titled_row_parent_class)->root (widget);

  tf_pointer_ignore_wheel (control);
  if (gtk_label_get_mnemonic_keyval (title) != GDK_KEY_VoidSymbol)
    gtk_label_set_mnemonic_widget (title, control);
  if (!GTK_IS_BUTTON (control))
    tf_set_accessible_name (control, gtk_label_get_text (title));
  if (GTK_IS_DROP_DOWN (control))
    {
      g_signal_connect_object (control, "notify::selected-item", G_CALLBACK (name_drop_down), title,
                               0);
      name_drop_down (GTK_DROP_DOWN (control), NULL, title);
    }
}

static void
tf_titled_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_label (GTK_LABEL (TF_TITLED_ROW (object)->label), g_value_get_string (value));
}

static void
tf_titled_row_dispose (GObject *object)
{
  tf_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tf_titled_row_parent_class)->dispose (object);
}

static void
tf_titled_row_class_init (TfTitledRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tf_titled_row_set_property;
  object_class->dispose = tf_titled_row_dispose;
  widget_class->get_request_mode = tf_request_height_for_width;
  widget_class->measure = tf_titled_row_measure;
  widget_class->size_allocate = tf_titled_row_size_allocate;
  widget_class->root = tf_titled_row_root;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "titledrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_titled_row_init (TfTitledRow *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "use-underline", TRUE, NULL);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
}

GtkWidget *
tf_titled_row_new (const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (TF_TYPE_TITLED_ROW, "title", title, NULL);

  gtk_widget_set_parent (control, row);
  return row;
}

/* GTK would take an empty field for 0. */
static int
keep_if_empty (GtkSpinButton *field, double *value)
{
  *value = gtk_spin_button_get_value (field);
  return *gtk_editable_get_text (GTK_EDITABLE (field)) == '\0';
}

GtkSpinButton *
tf_titled_row_add_number (GtkBox *box, const char *title, int least, int most, GCallback on_changed,
                          gpointer object)
{
  GtkWidget *field = gtk_spin_button_new_with_range (least, most, 1);

  g_object_set (field, "width-chars", 3, "xalign", 0.5, NULL);
  g_signal_connect (field, "input", G_CALLBACK (keep_if_empty), NULL);
  g_signal_connect_object (field, "value-changed", on_changed, object, G_CONNECT_SWAPPED);
  gtk_box_append (box, tf_titled_row_new (title, field));
  return GTK_SPIN_BUTTON (field);
}
