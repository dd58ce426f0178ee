#include "core/tf-locale.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
tf_locale_init (void)
{
  const char *directory = g_getenv ("TILEFLOOD_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : TF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
