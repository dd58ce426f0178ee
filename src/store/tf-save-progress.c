#include "game/tf-progress.h"
#include "store/tf-save.h"

#include <string.h>

#define GROUP "Boards"

static gboolean
is_fingerprint_list (const char *text)
{
  if (*text == '\0')
    return TRUE;

  while (strspn (text, "0123456789abcdef") == TF_FINGERPRINT_LENGTH)
    {
      text += TF_FINGERPRINT_LENGTH;
      if (*text != ' ')
        return *text == '\0';
      text++;
    }
  return FALSE;
}

static GStrv
read_fingerprints (GKeyFile *file, const char *key)
{
  g_autofree char *text = g_key_file_get_value (file, GROUP, key, NULL);

  return text != NULL && is_fingerprint_list (text) ? g_strsplit (text, " ", -1) : NULL;
}

static gboolean
read_progress (gpointer progress, GKeyFile *file)
{
  g_auto (GStrv) solved = read_fingerprints (file, "solved");
  g_auto (GStrv) perfect = read_fingerprints (file, "perfect");
  g_auto (GStrv) revealed = read_fingerprints (file, "revealed");

  if (solved == NULL || perfect == NULL || revealed == NULL)
    return FALSE;

  tf_progress_restore (progress, solved, perfect, revealed);
  return TRUE;
}

static void
write_fingerprints (GKeyFile *file, const char *key, GStrv list)
{
  g_autofree char *text = g_strjoinv (" ", list);

  g_key_file_set_value (file, GROUP, key, text);
}

static gboolean
write_progress (gpointer progress, GKeyFile *file)
{
  g_auto (GStrv) solved = tf_progress_list_standing (progress, TF_STANDING_SOLVED);
  g_auto (GStrv) perfect = tf_progress_list_standing (progress, TF_STANDING_PERFECT);
  g_auto (GStrv) revealed = tf_progress_list_revealed (progress);

  write_fingerprints (file, "solved", solved);
  write_fingerprints (file, "perfect", perfect);
  write_fingerprints (file, "revealed", revealed);
  return TRUE;
}

const TfSaveKind tf_save_progress = { read_progress, write_progress };
