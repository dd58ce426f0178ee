#include "formats/tf-game-id.h"

#include "formats/tf-code.h"
#include "formats/tf-colorfill.h"
#include "formats/tf-tatham.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Among other words, an ID has to be in one piece. */
#define CODE_PATTERN "[a-z]++:\\d++(x|×)\\d++c[a-z0-9@,]++:[a-z0-9]*+"
#define TATHAM_PATTERN "\\d++(x\\d++)?+([cmr]\\d*+){0,3}+(:|%3a)[0-9a-f]{4,}+(,|%2c)[0-9a-f]++"
#define COLORFILL_PATTERN "colorfill;\\d[-0-9a;]++"

static gboolean
matches_code (const char *id, const char *text)
{
  g_autofree char *word = g_strndup (id, strspn (id, LETTERS));
  const char *cursor = id + strlen (word);
  int width;
  int height;

  if (*word == '\0' || !tf_text_take (&cursor, ':'))
    return FALSE;

  /* “Classic: my best board” and “Size: 5x5” are titles. */
  if (tf_modes_find (word) != NULL)
    return g_ascii_isdigit (*cursor) || strstr (text, ": ") == NULL;
  return tf_text_take_pair (&cursor, &width, 'x', &height) && strchr (cursor, ':') != NULL;
}

gboolean
tf_game_id_matches (const char *text)
{
  g_autofree char *id = NULL;

  if (strpbrk (text, ":;#%") == NULL)
    return FALSE;

  id = tf_text_compact (text, NULL);
  return tf_colorfill_matches (id) || matches_code (id, text) || tf_tatham_matches (id);
}

gboolean
tf_game_id_read (const char *text, TfPuzzle *puzzle, GError **error)
{
  g_autofree char *id = tf_text_compact (text, NULL);

  if (tf_colorfill_matches (id))
    return tf_colorfill_read (id, puzzle, error);
  if (tf_tatham_matches (id))
    return tf_tatham_read (id, puzzle, error);
  return tf_code_read (text, puzzle, error);
}

static const GRegex *
get_finder (void)
{
  static GRegex *finder;

  if (g_once_init_enter (&finder))
    g_once_init_leave (&finder, g_regex_new ("(?<![a-z0-9])(" CODE_PATTERN "|" TATHAM_PATTERN
                                             "|" COLORFILL_PATTERN ")",
                                             G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
  return finder;
}

GStrv
tf_game_id_find_all (const char *text)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  if (strpbrk (text, ":;%") != NULL)
    for (g_regex_match (get_finder (), text, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL))
      {
        g_autofree char *id = g_match_info_fetch (match, 0);

        g_strv_builder_add (ids, id);
      }
  return g_strv_builder_end (ids);
}

gboolean
tf_game_id_is_argument (const char *argument)
{
  g_auto (GStrv) ids = tf_game_id_find_all (argument);

  return tf_game_id_matches (argument)
         || (ids[0] != NULL && !g_str_has_prefix (argument, "file://")
             && !g_file_test (argument, G_FILE_TEST_EXISTS));
}

int
tf_game_id_count_missing (const char *id)
{
  const char *cursor = id + strcspn (id, DIGITS);
  const char *tiles = strrchr (id, ':');
  int width;
  int height;

  if (tiles == NULL || !tf_text_take (&tiles, ':') || tiles[strspn (tiles, DIGITS "a")] != '\0'
      || !tf_text_take_pair (&cursor, &width, 'x', &height) || MAX (width, height) > TF_MAX_SIDE)
    return 0;
  return MAX (0, width * height - (int) strlen (tiles));
}
