#include "formats/tf-code.h"
#include "game/tf-slot.h"
#include "store/tf-save.h"

static gboolean
read_number (GKeyFile *file, const char *group, const char *key, int *number)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);

  return tf_save_parse_number (text, 0, TF_SAVE_MAX_MOVES, number);
}

static gboolean
parse_day (const char *text, GDate *day)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 3);
  int year;
  int month;
  int day_of_month;

  if (g_strv_length (parts) != 3 || !tf_save_parse_number (parts[0], 1, 9999, &year)
      || !tf_save_parse_number (parts[1], 1, 12, &month)
      || !tf_save_parse_number (parts[2], 1, 31, &day_of_month)
      || !g_date_valid_dmy ((GDateDay) day_of_month, month, (GDateYear) year))
    return FALSE;

  g_date_set_dmy (day, (GDateDay) day_of_month, month, (GDateYear) year);
  return TRUE;
}

static gboolean
read_facts (TfSlot *slot, GKeyFile *file, const char *group, TfAttemptFacts *facts)
{
  g_autofree char *id = g_key_file_get_value (file, group, "id", NULL);
  g_autofree char *day = g_key_file_get_value (file, group, "day", NULL);
  g_autoptr (GError) error = NULL;

  facts->assisted = g_key_file_get_boolean (file, group, "assisted", &error);
  return error == NULL && tf_save_parse_id (id, &facts->id)
         && read_number (file, group, "limit-base", &facts->limit_base)
         && (day != NULL ? parse_day (day, &facts->day)
                         : tf_slot_get_series (slot) != TF_SERIES_DAILY);
}

static gboolean
has_too_many_moves (const char *text)
{
  int n_spaces = 0;

  for (; *text != '\0'; text++)
    n_spaces += *text == ' ';
  return n_spaces >= TF_SAVE_MAX_MOVES;
}

static TfGame *
read_game (TfSlot *slot, GKeyFile *file, const char *group)
{
  g_autofree char *code = g_key_file_get_value (file, group, "board", NULL);
  g_autofree char *history = g_key_file_get_value (file, group, "moves", NULL);
  g_autoptr (GArray) moves = NULL;
  TfPuzzle puzzle;
  int cursor;

  if (code == NULL || !tf_code_read (code, &puzzle, NULL) || puzzle.mode != tf_slot_get_mode (slot)
      || history == NULL || has_too_many_moves (history)
      || !read_number (file, group, "cursor", &cursor))
    return NULL;

  moves = tf_code_read_moves (&puzzle, history, NULL);
  if (moves == NULL)
    return NULL;
  return tf_game_new_with_history (&puzzle, (const TfMove *) moves->data, (int) moves->len, cursor);
}

static TfAttempt *
read_attempt (TfSlot *slot, GKeyFile *file, const char *group, TfAttempt *sibling)
{
  g_autoptr (TfGame) game = read_game (slot, file, group);
  TfAttemptFacts facts = { 0 };
  TfAnalysis *analysis = NULL;

  if (game == NULL || !read_facts (slot, file, group, &facts))
    return NULL;

  if (sibling != NULL
      && tf_puzzle_equal (tf_attempt_get_puzzle (sibling), tf_game_get_puzzle (game)))
    analysis = tf_attempt_get_analysis (sibling);
  return tf_attempt_new (game, &facts, analysis);
}

static gboolean
read_slot (gpointer slot, GKeyFile *file)
{
  g_autoptr (TfAttempt) current = read_attempt (slot, file, "Current", NULL);
  g_autoptr (TfAttempt) kept = read_attempt (slot, file, "Kept", current);

  if (current == NULL || (kept == NULL && g_key_file_has_group (file, "Kept")))
    return FALSE;

  tf_slot_restore (slot, current, kept);
  return TRUE;
}

static gboolean
write_attempt (TfAttempt *attempt, GKeyFile *file, const char *group)
{
  const TfAttemptFacts *facts = tf_attempt_get_facts (attempt);
  TfGame *game = tf_attempt_get_game (attempt);
  int n_moves = 0;
  const TfMove *moves = tf_game_get_history (game, &n_moves);
  g_autofree char *id = tf_save_format_id (facts->id);
  g_autofree char *code = tf_code_write (tf_game_get_puzzle (game));
  g_autofree char *history = NULL;

  if (n_moves > TF_SAVE_MAX_MOVES)
    return FALSE;

  history = tf_code_write_moves (tf_game_get_puzzle (game), moves, n_moves);
  g_key_file_set_value (file, group, "id", id);
  g_key_file_set_value (file, group, "board", code);
  g_key_file_set_value (file, group, "moves", history);
  g_key_file_set_integer (file, group, "cursor", tf_game_count_moves (game));
  g_key_file_set_boolean (file, group, "assisted", facts->assisted);
  g_key_file_set_integer (file, group, "limit-base", facts->limit_base);
  if (g_date_valid (&facts->day))
    {
      g_autofree char *day =
          g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&facts->day),
                           (int) g_date_get_month (&facts->day), g_date_get_day (&facts->day));

      g_key_file_set_value (file, group, "day", day);
    }
  return TRUE;
}

static gboolean
write_slot (gpointer slot, GKeyFile *file)
{
  TfAttempt *kept = tf_slot_get_kept (slot);

  return write_attempt (tf_slot_get_current (slot), file, "Current")
         && (kept == NULL || write_attempt (kept, file, "Kept"));
}

const TfSaveKind tf_save_slot = { read_slot, write_slot };
