#include "formats/tf-tatham-save.h"

#include "formats/tf-tatham.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each line is “KEY     :LENGTH:VALUE”. */
#define FIRST_LINE "SAVEFILE:41:Simon Tatham"

struct TfTathamSave
{
  char *game;
  char *settings;
  char *description;
};

TfTathamSave *
tf_tatham_save_begin (const char *text)
{
  return g_str_has_prefix (text, FIRST_LINE) || g_str_has_prefix (text, "\ufeff" FIRST_LINE)
             ? g_new0 (TfTathamSave, 1)
             : NULL;
}

void
tf_tatham_save_free (TfTathamSave *self)
{
  g_free (self->game);
  g_free (self->settings);
  g_free (self->description);
  g_free (self);
}

static char **
find_field (TfTathamSave *self, const char *key)
{
  if (strcmp (key, "GAME") == 0)
    return &self->game;
  if (strcmp (key, "DESC") == 0)
    return &self->description;

  /* PARAMS is for the next game, and may differ from those of this one. */
  if (strcmp (key, "CPARAMS") == 0 || (strcmp (key, "PARAMS") == 0 && self->settings == NULL))
    return &self->settings;
  return NULL;
}

gboolean
tf_tatham_save_take (TfTathamSave *self, const char *text)
{
  g_autofree char *key = g_strndup (text, strspn (text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const char *value = text + strlen (key);
  char **field = find_field (self, key);
  int length;

  value += strspn (value, " ");
  if (*key == '\0' || strcmp (key, "SAVEFILE") == 0 || !tf_text_take (&value, ':')
      || !tf_text_take_number (&value, &length) || !tf_text_take (&value, ':'))
    return FALSE;

  if (field != NULL)
    {
      g_free (*field);
      *field = tf_text_compact (value, NULL);
    }
  return TRUE;
}

gboolean
tf_tatham_save_read (const TfTathamSave *self, TfPuzzle *puzzle, GError **error)
{
  g_autofree char *id = NULL;

  if (self->game != NULL && strcmp (self->game, "flood") != 0 && strcmp (self->game, "flip") != 0)
    /* Translators: Flood and Flip are the names of two of Simon Tatham's puzzles. */
    return tf_text_refuse (error, _ ("This saved game is of neither Flood nor Flip."));

  if (self->game != NULL && self->settings != NULL && self->description != NULL)
    id = g_strconcat (self->settings, ":", self->description, NULL);
  if (id == NULL || !tf_tatham_matches (id))
    return tf_text_refuse (error, _ ("The saved game is incomplete or damaged."));
  return tf_tatham_read (id, puzzle, error);
}
