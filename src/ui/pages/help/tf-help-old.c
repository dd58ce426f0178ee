#include "ui/pages/help/tf-help.h"
#include "ui/pages/tf-pages.h"

GtkWidget *
tf_help_page_new (TfSession *session, TfSlot *slot)
{
  return tf_help_new_guide (tf_slot_get_mode (slot));
}

GtkWidget *
tf_shortcuts_page_new (TfSession *session, TfSlot *slot)
{
  return tf_help_new_shortcuts ();
}

GtkWidget *
tf_about_page_new (TfSession *session, TfSlot *slot)
{
  return tf_help_new_about ();
}
