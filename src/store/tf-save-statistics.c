#include "formats/tf-text.h"
#include "game/tf-statistics.h"
#include "modes/tf-modes.h"
#include "store/tf-save.h"

#include <string.h>

#define ROWS "Counts"
#define SHARES "Attempts"

enum
{
  N_TALLY_WORDS = 2 + TF_N_OVER_PAR,
  N_SHARE_WORDS = 4,
  /* Far beyond any player, and low enough that sums of counts cannot overflow. */
  MAX_COUNT = 100000000,
};

static const char *const stage_names[TF_N_STAGES] = { "uncounted", "played", "solved", "settled" };
static const char *const aid_names[] = { "unaided", "assisted" };
static const char *const closed_names[] = { "open", "closed" };

static GStrv
read_words (GKeyFile *file, const char *group, const char *key, int n_words)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", n_words);

  return (int) g_strv_length (words) == n_words ? g_steal_pointer (&words) : NULL;
}

static gboolean
parse_tally (char **words, TfTally *tally)
{
  for (int i = 0; i < TF_N_OVER_PAR; i++)
    if (!tf_save_parse_number (words[2 + i], 0, MAX_COUNT, &tally->over_par[i]))
      return FALSE;
  return tf_save_parse_number (words[0], 0, MAX_COUNT, &tally->played)
         && tf_save_parse_number (words[1], 0, MAX_COUNT, &tally->solved);
}

static char *
format_row_key (const TfStatisticsRow *row)
{
  return g_strdup_printf ("%s:%dx%dc%d", row->mode->id, row->size.width, row->size.height,
                          row->size.n_colors);
}

static gboolean
parse_row_key (const char *key, TfStatisticsRow *row)
{
  g_autofree char *id = g_strndup (key, strcspn (key, ":"));
  g_autofree char *canonical = NULL;
  const char *cursor = key + strlen (id);
  TfSize *size = &row->size;

  row->mode = tf_modes_find (id);
  if (row->mode == NULL || !tf_text_take (&cursor, ':')
      || !tf_text_take_pair (&cursor, &size->width, 'x', &size->height)
      || !tf_text_take (&cursor, 'c') || !tf_text_take_number (&cursor, &size->n_colors))
    return FALSE;

  /* With one spelling for each row, distinct keys are distinct rows. */
  canonical = format_row_key (row);
  return g_str_equal (key, canonical) && MIN (size->width, size->height) >= 1
         && MAX (size->width, size->height) <= TF_MAX_SIDE && size->n_colors >= TF_MIN_COLORS
         && size->n_colors <= tf_mode_get_max_colors (row->mode);
}

static gboolean
read_row (GKeyFile *file, const char *key, GArray *rows)
{
  g_auto (GStrv) words = read_words (file, ROWS, key, 2 * N_TALLY_WORDS);
  TfStatisticsRow row = { 0 };

  if (words == NULL || !parse_row_key (key, &row) || !parse_tally (words, &row.unaided)
      || !parse_tally (words + N_TALLY_WORDS, &row.assisted))
    return FALSE;

  g_array_append_val (rows, row);
  return TRUE;
}

static gboolean
parse_name (const char *word, const char *const *names, int n_names, int *index)
{
  for (*index = 0; *index < n_names; ++*index)
    if (g_str_equal (word, names[*index]))
      return TRUE;
  return FALSE;
}

static gboolean
read_share (GKeyFile *file, const char *key, GArray *shares)
{
  g_auto (GStrv) words = read_words (file, SHARES, key, N_SHARE_WORDS);
  TfShare share = { 0 };
  int stage;

  if (words == NULL || !tf_save_parse_id (key, &share.id)
      || !parse_name (words[0], stage_names, TF_N_STAGES, &stage)
      || !parse_name (words[1], aid_names, G_N_ELEMENTS (aid_names), &share.assisted)
      || !tf_save_parse_number (words[2], 0, MAX_COUNT, &share.moves)
      || !parse_name (words[3], closed_names, G_N_ELEMENTS (closed_names), &share.closed))
    return FALSE;

  share.stage = stage;
  g_array_append_val (shares, share);
  return TRUE;
}

/* An empty group is left out of the file. A key that is given twice is listed twice. */
static gboolean
read_group (GKeyFile *file, const char *group,
            gboolean (*read_entry) (GKeyFile *, const char *, GArray *), GArray *entries)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (!g_hash_table_add (seen, *key) || !read_entry (file, *key, entries))
      return FALSE;
  return TRUE;
}

static gboolean
has_unknown_group (GKeyFile *file)
{
  static const char *const known[] = { TF_SAVE_FIRST_GROUP, ROWS, SHARES, TF_SAVE_LAST_GROUP,
                                       NULL };
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (!g_strv_contains (known, *group))
      return TRUE;
  return FALSE;
}

static gboolean
read_statistics (gpointer statistics, GKeyFile *file)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TfStatisticsRow));
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (TfShare));

  if (has_unknown_group (file) || !read_group (file, ROWS, read_row, rows)
      || !read_group (file, SHARES, read_share, shares))
    return FALSE;

  tf_statistics_restore (statistics, rows, shares);
  return TRUE;
}

static void
append_tally (GString *text, const TfTally *tally)
{
  g_string_append_printf (text, "%d %d", MIN (tally->played, MAX_COUNT),
                          MIN (tally->solved, MAX_COUNT));
  for (int i = 0; i < TF_N_OVER_PAR; i++)
    g_string_append_printf (text, " %d", MIN (tally->over_par[i], MAX_COUNT));
}

static void
write_row (GKeyFile *file, const TfStatisticsRow *row)
{
  g_autofree char *key = format_row_key (row);
  g_autoptr (GString) text = g_string_new (NULL);

  append_tally (text, &row->unaided);
  append_tally (g_string_append_c (text, ' '), &row->assisted);
  g_key_file_set_value (file, ROWS, key, text->str);
}

static void
write_share (GKeyFile *file, const TfShare *share)
{
  g_autofree char *key = tf_save_format_id (share->id);
  g_autofree char *text =
      g_strdup_printf ("%s %s %d %s", stage_names[share->stage], aid_names[share->assisted],
                       share->moves, closed_names[share->closed]);

  g_key_file_set_value (file, SHARES, key, text);
}

static gboolean
write_statistics (gpointer statistics, GKeyFile *file)
{
  g_autoptr (GArray) rows = tf_statistics_list_rows (statistics);
  const GArray *shares = tf_statistics_get_shares (statistics);

  for (guint i = 0; i < rows->len; i++)
    write_row (file, &g_array_index (rows, TfStatisticsRow, i));
  for (guint i = 0; i < shares->len; i++)
    write_share (file, &g_array_index (shares, TfShare, i));
  return TRUE;
}

const TfSaveKind tf_save_statistics = { read_statistics, write_statistics };
