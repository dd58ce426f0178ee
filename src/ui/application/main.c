#include "core/tf-locale.h"
#include "ui/application/tf-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  tf_locale_init ();
  g_set_application_name ("Tileflood");
  application = tf_application_new ();
  return g_application_run (application, argc, argv);
}
