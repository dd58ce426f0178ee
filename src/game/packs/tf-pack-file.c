#include "game/packs/tf-pack-file.h"

#include "formats/tf-code.h"
#include "formats/tf-lines.h"
#include "formats/tf-reader.h"
#include "formats/tf-request.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>

enum
{
  MAX_NAMED_FAULTS = 3,
  MAX_LESSON_LENGTH = 200,
};

enum
{
  COLUMN_CODE,
  COLUMN_PAR,
  COLUMN_NAME,
  COLUMN_LESSON,
  N_COLUMNS,
};

typedef struct
{
  TfPackFile *file;
  const TfMode *mode;
  GHashTable *named; /* the entries that were written as in a pack, by code */
} Import;

static TfPackFile *
file_new (void)
{
  TfPackFile *self = g_new0 (TfPackFile, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (TfPackEntry));
  self->faults = g_string_new (NULL);
  self->strings = g_string_chunk_new (4096);
  return self;
}

void
tf_pack_file_free (TfPackFile *self)
{
  g_free (self->title);
  g_free (self->doubt);
  g_array_unref (self->entries);
  g_string_free (self->faults, TRUE);
  g_string_chunk_free (self->strings);
  g_free (self);
}

static char *
clean_text (const char *text, int max_length)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *clean = g_string_new (NULL);
  int length = 0;

  for (const char *at = valid; *at != '\0' && length < max_length; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean is_blank = g_unichar_isspace (c) || g_unichar_iscntrl (c);

      if (is_blank && (clean->len == 0 || clean->str[clean->len - 1] == ' '))
        continue;
      g_string_append_unichar (clean, is_blank ? ' ' : c);
      length++;
    }
  g_strchomp (clean->str);
  return g_string_free (clean, clean->len == 0);
}

char *
tf_pack_file_clean_name (const char *text)
{
  return clean_text (text, TF_MAX_PACK_NAME_LENGTH);
}

static const char *
keep_text (TfPackFile *self, const char *text, int max_length)
{
  g_autofree char *clean = text != NULL ? clean_text (text, max_length) : NULL;

  return clean != NULL ? g_string_chunk_insert (self->strings, clean) : NULL;
}

/* Copies the code, and the entry's name and lesson. */
static void
add_entry (TfPackFile *self, const char *code, TfPackEntry entry)
{
  entry.code = g_string_chunk_insert (self->strings, code);
  entry.name = keep_text (self, entry.name, TF_MAX_PACK_NAME_LENGTH);
  entry.lesson = keep_text (self, entry.lesson, MAX_LESSON_LENGTH);
  g_array_append_val (self->entries, entry);
}

static void
add_fault (TfPackFile *self, int line, const GError *error)
{
  g_autofree char *fault = NULL;

  if (++self->n_faults > MAX_NAMED_FAULTS)
    return;

  fault = tf_text_name_line (line, error->message);
  g_string_append_printf (self->faults, self->faults->len > 0 ? "\n%s" : "%s", fault);
}

gboolean
tf_pack_file_check_puzzle (const TfPuzzle *puzzle, GError **error)
{
  return !tf_mode_is_won (puzzle->mode, &puzzle->board)
         || tf_text_refuse (error, _ ("This board is already solved."));
}

/* Large packs are mostly of one size. A code that differs from the last only in colors, and is not
 * solved, is sound and tidy, which is ten times as quick to see as to read it. */
static gboolean
is_like_the_last (const TfPackFile *self, const char *code)
{
  const char *last;
  char colors[] = "123456789a";
  gsize head;

  if (self->entries->len == 0)
    return FALSE;

  last = tf_pack_file_get_entry (self, (int) self->entries->len - 1)->code;
  head = strrchr (last, ':') + 1 - last;
  if (strlen (code) != strlen (last) || strncmp (code, last, head) != 0
      || strchr (last + head, '0') != NULL)
    return FALSE;

  colors[self->last_n_colors] = '\0';
  code += head;
  return code[strspn (code, colors)] == '\0' && code[strspn (code, (char[]){ *code, 0 })] != '\0';
}

static char *
tidy_code (TfPackFile *self, const char *text, GError **error)
{
  TfPuzzle puzzle;

  if (!tf_code_read (text, &puzzle, error) || !tf_pack_file_check_puzzle (&puzzle, error))
    return NULL;
  self->last_n_colors = puzzle.board.n_colors;
  return tf_code_write (&puzzle);
}

static void
read_entry (TfPackFile *self, char *text, int line)
{
  g_autoptr (GError) error = NULL;
  const char *columns[N_COLUMNS] = { text };
  TfPackEntry entry = { .line = line };
  g_autofree char *code = NULL;
  gint64 par = 0;

  for (int i = 1; (text = strchr (text, '\t')) != NULL; i++)
    {
      *text++ = '\0';
      if (i < N_COLUMNS)
        columns[i] = text;
    }
  if (!is_like_the_last (self, columns[COLUMN_CODE]))
    code = tidy_code (self, columns[COLUMN_CODE], &error);
  if (error != NULL)
    {
      add_fault (self, line, error);
      return;
    }

  entry.name = columns[COLUMN_NAME];
  entry.lesson = columns[COLUMN_LESSON];
  if (columns[COLUMN_PAR] != NULL
      && g_ascii_string_to_signed (columns[COLUMN_PAR], 10, 0, TF_MAX_TILES, &par, NULL))
    entry.par = (int) par;
  else if (entry.name == NULL)
    entry.name = columns[COLUMN_PAR]; /* with no par to state, it is easy to drop its tab too */
  add_entry (self, code != NULL ? code : columns[COLUMN_CODE], entry);
}

static void
read_line (TfPackFile *self, char *text, int line)
{
  /* Files that were joined have a byte order mark on more lines than the first. */
  if (g_str_has_prefix (text, "\ufeff"))
    text += strlen ("\ufeff");
  g_strstrip (text);
  if (*text == '#' && self->title_line == 0)
    {
      self->title = tf_pack_file_clean_name (text + 1);
      self->title_line = line;
    }
  else if (*text != '#' && *text != '\0')
    read_entry (self, text, line);
}

TfPackFile *
tf_pack_file_read (GBytes *text)
{
  TfPackFile *self = file_new ();
  g_autoptr (GBytes) unified = tf_lines_unify (text);
  gsize length;
  const char *data = g_bytes_get_data (unified, &length);
  gsize at = 0;

  for (int line = 1; at < length; line++)
    {
      const char *end = memchr (data + at, '\n', length - at);
      gsize n_bytes = end != NULL ? (gsize) (end - data) - at : length - at;
      g_autofree char *valid = g_utf8_make_valid (data + at, (gssize) n_bytes);

      read_line (self, valid, line);
      at += n_bytes + 1;
    }
  return self;
}

static gboolean
give_mode (TfPuzzle *puzzle, const TfMode *mode, GError **error)
{
  const TfRequest nothing = { 0 };
  TfPuzzle plain;

  if (puzzle->mode != NULL)
    return TRUE;

  plain = *puzzle;
  if (tf_request_adopt (&nothing, mode, puzzle, NULL))
    return TRUE;
  *puzzle = plain;
  return tf_request_adopt (&nothing, tf_modes[0], puzzle, error);
}

static gboolean
take_reading (const TfReading *reading, gpointer user_data)
{
  Import *import = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  const TfPackEntry *named;
  TfPuzzle puzzle = reading->puzzle;

  if (reading->error != NULL)
    error = g_error_copy (reading->error);
  else if (give_mode (&puzzle, import->mode, &error))
    tf_pack_file_check_puzzle (&puzzle, &error);
  if (error != NULL)
    {
      add_fault (import->file, (int) reading->line, error);
      return TRUE;
    }
  if (import->file->doubt == NULL && reading->doubt != NULL)
    import->file->doubt = tf_text_name_line (reading->line, reading->doubt);

  code = tf_code_write (&puzzle);
  named = g_hash_table_lookup (import->named, code);
  add_entry (import->file, code, named != NULL ? *named : (TfPackEntry){ 0 });
  return TRUE;
}

/* The general reader takes a stray line for a title, where a pack has to name it, so it decides
 * only if it finds more boards. */
TfPackFile *
tf_pack_file_import (GBytes *text, const TfMode *mode)
{
  g_autoptr (TfPackFile) pack = tf_pack_file_read (text);
  g_autoptr (TfPackFile) found = file_new ();
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  Import import = { found, mode, named };
  g_autoptr (TfReader) reader = tf_reader_new ((TfSize){ 0 }, take_reading, &import);

  if (pack->n_faults == 0 && pack->entries->len > 0)
    return g_steal_pointer (&pack);

  for (int i = 0; i < (int) pack->entries->len; i++)
    {
      TfPackEntry *entry = &g_array_index (pack->entries, TfPackEntry, i);

      g_hash_table_insert (named, (gpointer) entry->code, entry);
    }
  if (g_bytes_get_size (text) > 0)
    tf_reader_feed (reader, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  tf_reader_finish (reader);
  if (found->doubt == NULL)
    found->doubt = g_strdup (tf_reader_get_doubt (reader));

  if (pack->entries->len > 0 && pack->entries->len >= found->entries->len)
    return g_steal_pointer (&pack);

  /* In a grid of symbols, a line that begins with # may be a row. */
  if (pack->title != NULL && g_unichar_isalnum (g_utf8_get_char (pack->title)))
    found->title = g_steal_pointer (&pack->title);
  return g_steal_pointer (&found);
}

gboolean
tf_pack_file_check (const TfPackFile *self, GError **error)
{
  int n_unnamed = self->n_faults - MAX_NAMED_FAULTS;
  g_autofree char *rest = NULL;

  if (n_unnamed <= 0)
    return self->n_faults == 0 || tf_text_refuse (error, "%s", self->faults->str);

  rest = g_strdup_printf (
      ngettext ("%d more line was left out.", "%d more lines were left out.", n_unnamed),
      n_unnamed);
  return tf_text_refuse (error, "%s\n%s", self->faults->str, rest);
}

int
tf_pack_file_find (const TfPackFile *self, const char *code)
{
  for (int i = 0; i < (int) self->entries->len; i++)
    if (g_str_equal (tf_pack_file_get_entry (self, i)->code, code))
      return i;
  return -1;
}

char *
tf_pack_file_write_title (const char *title)
{
  return g_strdup_printf ("# %s\n", title);
}

char *
tf_pack_file_write_entry (const TfPackEntry *entry)
{
  GString *line = g_string_new (entry->code);

  g_string_append_c (line, '\t');
  if (entry->par > 0)
    g_string_append_printf (line, "%d", entry->par);
  g_string_append_printf (line, "\t%s\t%s", entry->name != NULL ? entry->name : "",
                          entry->lesson != NULL ? entry->lesson : "");
  g_string_truncate (line, strlen (g_strchomp (line->str)));
  return g_string_free (g_string_append_c (line, '\n'), FALSE);
}

GBytes *
tf_pack_file_write (const TfPackFile *self)
{
  g_autofree char *title = self->title != NULL ? tf_pack_file_write_title (self->title) : NULL;
  GString *text = g_string_new (title);

  for (int i = 0; i < (int) self->entries->len; i++)
    {
      g_autofree char *line = tf_pack_file_write_entry (tf_pack_file_get_entry (self, i));

      g_string_append (text, line);
    }
  return g_string_free_to_bytes (text);
}
