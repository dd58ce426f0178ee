#include "game/packs/tf-levels.h"

#include "formats/tf-code.h"
#include "game/packs/tf-lessons.h"
#include "tf-level-resources.h"

/* The files are built into the program and tested, so a bad line is a bug. */
static void
read_level (char *line, TfListedLevel *level)
{
  g_autoptr (GError) error = NULL;
  char *tab = strchr (line, '\t');
  gint64 par = 0;

  if (tab == NULL)
    g_error ("The level %s has no par", line);

  *tab = '\0';
  if (!tf_code_read (line, &level->puzzle, &error)
      || !g_ascii_string_to_signed (tab + 1, 10, 1, TF_MAX_TILES, &par, &error))
    g_error ("The level %s is unreadable: %s", line, error->message);

  level->par = (int) par;
  level->lesson = tf_lessons_find (line);
}

static GArray *
read_levels (const TfMode *mode)
{
  g_autofree char *path = g_strdup_printf ("/tileflood/levels/%s.tsv", mode->id);
  g_autoptr (GBytes) file = g_resource_lookup_data (tf_level_get_resource (), path, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (file != NULL ? g_bytes_get_data (file, NULL) : "", "\n", -1);
  GArray *levels = g_array_sized_new (FALSE, FALSE, sizeof (TfListedLevel), g_strv_length (lines));

  for (char **line = lines; *line != NULL; line++)
    if (*g_strchomp (*line) != '\0')
      {
        TfListedLevel level;

        read_level (*line, &level);
        g_array_append_val (levels, level);
      }
  return levels;
}

static GArray *
get_levels (const TfMode *mode)
{
  static GHashTable *levels_by_mode;

  if (levels_by_mode == NULL)
    levels_by_mode = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (levels_by_mode, mode))
    g_hash_table_insert (levels_by_mode, (gpointer) mode, read_levels (mode));
  return g_hash_table_lookup (levels_by_mode, mode);
}

int
tf_levels_count (const TfMode *mode)
{
  return (int) get_levels (mode)->len;
}

const TfListedLevel *
tf_levels_get (const TfMode *mode, int index)
{
  g_assert (index >= 0 && index < tf_levels_count (mode));

  return &g_array_index (get_levels (mode), TfListedLevel, index);
}

int
tf_levels_find (const TfPuzzle *puzzle)
{
  for (int i = 0; i < tf_levels_count (puzzle->mode); i++)
    if (tf_puzzle_equal (puzzle, &tf_levels_get (puzzle->mode, i)->puzzle))
      return i;
  return -1;
}
