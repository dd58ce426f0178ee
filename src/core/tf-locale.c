#include "core/tf-locale.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
tf_locale_init (void)
{
  const char *directory = g_getenv ("TILEFLOOD_LOCALE_DIR");

  setlocale (LC_ALL, "");

  /* In the C locale, GLib would refuse a seed that is not ASCII, and print quotes as “?”. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : TF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
