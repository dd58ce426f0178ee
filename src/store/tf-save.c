#include "store/tf-save.h"

#include <string.h>

/* Every release begins its files this way, whatever else it changes. */
#define OPENING "[" TF_SAVE_FIRST_GROUP "]\nversion="

/* It comes only at the end, so a file that is cut short anywhere lacks it. */
#define CLOSING "\n[" TF_SAVE_LAST_GROUP "]"

static guint64
read_version (const char *text)
{
  char *end = NULL;
  guint64 version;

  if (!g_str_has_prefix (text, OPENING) || !g_ascii_isdigit (text[strlen (OPENING)]))
    return 0;

  version = g_ascii_strtoull (text + strlen (OPENING), &end, 10);
  return *end == '\n' ? version : 0;
}

static gboolean
is_whole (const char *text)
{
  return g_str_has_suffix (text, CLOSING "\n") || g_str_has_suffix (text, CLOSING);
}

TfSaveState
tf_save_read (const TfSaveKind *kind, gpointer object, const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  guint64 version = read_version (text);

  if (version > TF_SAVE_VERSION)
    return TF_SAVE_NEWER;
  if (version == 0 || length > TF_SAVE_MAX_BYTES || !g_utf8_validate_len (text, length, NULL)
      || !is_whole (text) || !g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL)
      || !kind->read (object, file))
    return TF_SAVE_DAMAGED;
  return TF_SAVE_SOUND;
}

char *
tf_save_write (const TfSaveKind *kind, gpointer object)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *body = NULL;
  g_autofree char *text = NULL;

  g_key_file_set_integer (file, TF_SAVE_FIRST_GROUP, "version", TF_SAVE_VERSION);
  if (!kind->write (object, file))
    return NULL;

  body = g_key_file_to_data (file, NULL, NULL);
  text = g_strconcat (body, CLOSING "\n", NULL);
  return strlen (text) <= TF_SAVE_MAX_BYTES ? g_steal_pointer (&text) : NULL;
}

gboolean
tf_save_parse_number (const char *text, int min, int max, int *number)
{
  gint64 parsed = 0;

  if (text == NULL || !g_ascii_string_to_signed (text, 10, min, max, &parsed, NULL))
    return FALSE;

  *number = (int) parsed;
  return TRUE;
}

gboolean
tf_save_parse_id (const char *text, guint64 *id)
{
  return text != NULL && g_ascii_string_to_unsigned (text, 16, 1, G_MAXUINT64, id, NULL);
}

char *
tf_save_format_id (guint64 id)
{
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", id);
}
