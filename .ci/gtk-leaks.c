/* Linked into the programs of the AddressSanitizer build.
 *
 * GTK 4.8 leaks a stream when another program takes the X11 clipboard. A distribution's GTK has no
 * symbols to name in leaks.supp, so this excuses objects of that one type as GTK makes them. */

#include <glib-object.h>
#include <sanitizer/lsan_interface.h>

gpointer
g_object_new (GType type, const char *first_property, ...)
{
  GObject *object;
  va_list properties;

  va_start (properties, first_property);
  object = g_object_new_valist (type, first_property, properties);
  va_end (properties);

  if (strcmp (g_type_name (type), "GdkX11SelectionInputStream") == 0)
    __lsan_ignore_object (object);
  return object;
}
