#include "ui/pages/tf-sheet.h"

#include "modes/tf-modes.h"
#include "ui/widgets/tf-clamp.h"

#include <glib/gi18n.h>

struct _TfSheet
{
  GtkBox parent_instance;

  GtkBox *tabs;
  GtkScrolledWindow *scroller;
  GtkBox *holder;

  const TfMode *mode;
  TfModeContent make;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (TfSheet, tf_sheet, GTK_TYPE_BOX)

/* GTK's own search goes by position, which a new page does not have yet. */
static gboolean
focus_first (GtkWidget *widget)
{
  /* A flow box moves its cursor only for this kind of focus. */
  if (GTK_IS_FLOW_BOX_CHILD (widget))
    return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  if (gtk_widget_grab_focus (widget))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first (child))
      return TRUE;
  return FALSE;
}

/* GTK scrolls to the focus as it moves, but a new page has no layout to scroll in. */
static gboolean
reveal_focus (GtkWidget *focus, GdkFrameClock *clock, gpointer data)
{
  TfSheet *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double page = gtk_adjustment_get_page_size (adjustment);
  graphene_rect_t bounds;

  if (gtk_widget_get_width (focus) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (focus, GTK_WIDGET (self->holder), &bounds)
      && bounds.origin.y + bounds.size.height > page)
    gtk_adjustment_set_value (adjustment, bounds.origin.y - (page - bounds.size.height) / 2);
  return G_SOURCE_REMOVE;
}

/* Content may name the widget to start at as its “focus” data. */
static gboolean
tf_sheet_grab_focus (GtkWidget *widget)
{
  TfSheet *self = TF_SHEET (widget);
  GtkWidget *content = gtk_widget_get_first_child (GTK_WIDGET (self->holder));
  GtkWidget *focus = g_object_get_data (G_OBJECT (content), "focus");

  if (focus != NULL)
    gtk_widget_add_tick_callback (focus, reveal_focus, self, NULL);
  return focus_first (focus != NULL ? focus : content) || focus_first (GTK_WIDGET (self->tabs));
}

static void
tf_sheet_class_init (TfSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tf_sheet_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/tileflood/tf-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, TfSheet, tabs);
  gtk_widget_class_bind_template_child (widget_class, TfSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, TfSheet, holder);

  g_type_ensure (TF_TYPE_CLAMP);
}

static void
tf_sheet_init (TfSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tf_sheet_new (GtkWidget *content)
{
  TfSheet *self = g_object_new (TF_TYPE_SHEET, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->tabs), FALSE);
  gtk_box_append (self->holder, content);
  return GTK_WIDGET (self);
}

void
tf_sheet_refresh (TfSheet *self)
{
  GtkWidget *old = gtk_widget_get_first_child (GTK_WIDGET (self->holder));

  if (old != NULL)
    gtk_box_remove (self->holder, old);
  gtk_box_append (self->holder, self->make (self->mode, self->data));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_tab_toggled (TfSheet *self, GtkToggleButton *tab)
{
  if (!gtk_toggle_button_get_active (tab))
    return;

  self->mode = tf_modes_find (gtk_widget_get_name (GTK_WIDGET (tab)));
  tf_sheet_refresh (self);
}

GtkWidget *
tf_sheet_new_with_modes (const TfMode *mode, TfModeFilter filter, TfModeContent make, gpointer data)
{
  TfSheet *self = g_object_new (TF_TYPE_SHEET, NULL);

  self->make = make;
  self->data = data;
  if (filter != NULL && !filter (mode))
    mode = tf_modes[0];

  for (const TfMode *const *each = tf_modes; *each != NULL; each++)
    {
      GtkWidget *tab;

      if (filter != NULL && !filter (*each))
        continue;

      tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*each)->title), "name", (*each)->id,
                          "hexpand", TRUE, "group",
                          gtk_widget_get_first_child (GTK_WIDGET (self->tabs)), NULL);
      g_object_set (gtk_button_get_child (GTK_BUTTON (tab)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
      gtk_box_append (self->tabs, tab);
      g_signal_connect_object (tab, "toggled", G_CALLBACK (on_tab_toggled), self,
                               G_CONNECT_SWAPPED);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), *each == mode);
    }
  return GTK_WIDGET (self);
}

GtkWidget *
tf_sheet_add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

/* A box cannot be reached by Tab, but a frame can. */
GtkWidget *
tf_sheet_add_card (GtkWidget *box, const char *heading)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (heading != NULL)
    tf_sheet_add_text (box, heading, "heading");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_FRAME, "child", content, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  return content;
}

void
tf_sheet_make_readable (GtkWidget *widget, const char *text)
{
  if (GTK_IS_FRAME (gtk_widget_get_parent (widget)))
    widget = gtk_widget_get_parent (widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_add_css_class (widget, "readable");
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}
