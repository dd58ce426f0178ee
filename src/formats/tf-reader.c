#include "formats/tf-reader.h"

#include "formats/tf-game-id.h"
#include "formats/tf-grid.h"
#include "formats/tf-lines.h"
#include "formats/tf-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  /* A title, a full board, and one row more to show that it is too tall. */
  MAX_ROWS = TF_MAX_SIDE + 2,

  /* Endless input has to be given up at some point: after this much of it without a board. */
  MAX_IDLE_BYTES = 8 << 20,
  MAX_IDLE_REFUSALS = 10000,
};

/* What the last line was, comments aside. */
typedef enum
{
  AFTER_NOTHING,
  AFTER_EMPTY_LINE,
  AFTER_ONE_LINE_BOARD,
  AFTER_OTHER,
} Context;

struct TfReader
{
  TfSize size;
  TfReadingFunc func;
  gpointer user_data;

  TfLines lines;
  Context context;
  gboolean is_done;
  gboolean has_reported;
  guint64 idle_offset;
  int n_idle_refusals;

  /* A code whose tiles may go on in the next line. */
  GString *id;
  gint64 id_line;
  int n_missing;

  /* The rows of the grid being read. */
  GPtrArray *rows;
  Context rows_context;
  guint64 rows_offset;
  char *first_row_excerpt;

  /* What is wrong with a first line that stands alone, unless it proves to be a title. */
  GError *title_error;
  gint64 title_line;
};

static void
deliver (TfReader *self, const TfReading *reading)
{
  self->has_reported = TRUE;
  self->is_done = self->is_done || !self->func (reading, self->user_data);
}

static void
settle_title (TfReader *self, gboolean is_title)
{
  g_autoptr (GError) error = g_steal_pointer (&self->title_error);

  if (error != NULL && !is_title)
    deliver (self, &(TfReading){ .line = self->title_line, .error = error });
}

static void
report (TfReader *self, TfReading *reading, const GError *error)
{
  reading->error = error;
  if (error == NULL)
    {
      self->idle_offset = self->lines.offset;
      self->n_idle_refusals = 0;
      self->lines.allows_binary = TRUE;
    }
  else
    self->n_idle_refusals++;
  deliver (self, reading);
}

static void
give_up (TfReader *self, gint64 line, const char *message)
{
  g_autoptr (GError) error =
      g_error_new_literal (TF_FORMAT_ERROR, TF_FORMAT_ERROR_INVALID, message);

  deliver (self, &(TfReading){ .line = line, .error = error });
  self->is_done = TRUE;
}

static const char *
describe_too_long (void)
{
  return _ ("A line or board is larger than 1 MiB, so reading stopped.");
}

static void
end_id (TfReader *self)
{
  g_autoptr (GError) error = NULL;
  TfReading reading = { .line = self->id_line };

  tf_game_id_read (self->id->str, &reading.puzzle, &error);
  self->n_missing = 0;
  report (self, &reading, error);
}

static void
begin_id (TfReader *self, const char *text)
{
  gboolean has_tab;
  g_autofree char *id = tf_text_compact (text, &has_tab);

  g_string_assign (self->id, id);
  self->id_line = self->lines.number;
  self->n_missing = has_tab ? 0 : tf_game_id_count_missing (id);
  if (self->n_missing == 0)
    end_id (self);
}

/* Returns whether the line held more tiles of the code. */
static gboolean
continue_id (TfReader *self, const char *text)
{
  gboolean has_tab;
  g_autofree char *tiles = tf_text_compact (text, &has_tab);
  int n_tiles = (int) strspn (tiles, "0123456789a");
  gboolean continues = n_tiles > 0 && (tiles[n_tiles] == '\0' || tiles[n_tiles] == ',');

  if (continues)
    g_string_append (self->id, tiles);
  self->n_missing -= n_tiles;
  if (!continues || has_tab || tiles[n_tiles] != '\0' || self->n_missing <= 0)
    end_id (self);
  return continues;
}

static gboolean
read_lone_row (TfReader *self, TfRow *row, TfBoard *board, GError **error)
{
  if (row->error == NULL && self->size.width > 0)
    return tf_grid_read_one_line (row, self->size, board, error);

  return tf_grid_check_unambiguous (&row, 1, self->size, error)
         && tf_text_refuse (error,
                            _ ("“%s” is neither a game code nor a grid of two or more rows."),
                            self->first_row_excerpt);
}

static gboolean
read_rows (TfReader *self, TfReading *reading, GError **error)
{
  TfRow **rows = (TfRow **) self->rows->pdata;
  int n_rows = (int) self->rows->len;

  if (tf_grid_has_title (rows, n_rows))
    {
      rows++;
      n_rows--;
      g_free (self->first_row_excerpt);
      self->first_row_excerpt = tf_text_excerpt (rows[0]->symbols, -1);
    }
  settle_title (self, tf_grid_is_numeric (rows, n_rows));

  reading->line = rows[0]->line;
  if (n_rows == 1)
    return read_lone_row (self, rows[0], &reading->puzzle.board, error);
  return tf_grid_read (rows, n_rows, self->size, &reading->puzzle.board, &reading->line, error);
}

static gboolean
holds_possible_title (TfReader *self)
{
  return self->rows->len == 1 && ((TfRow *) self->rows->pdata[0])->has_letter
         && (self->rows_context == AFTER_NOTHING || self->rows_context == AFTER_EMPTY_LINE);
}

static void
end_grid (TfReader *self)
{
  g_autoptr (GError) error = NULL;
  TfReading reading = { 0 };

  if (!read_rows (self, &reading, &error) && self->rows_context == AFTER_NOTHING
      && holds_possible_title (self))
    {
      self->title_error = g_steal_pointer (&error);
      self->title_line = reading.line;
    }
  else
    report (self, &reading, error);
  g_ptr_array_set_size (self->rows, 0);
}

/* Deals with whatever lies above a board that takes one line. */
static void
make_way (TfReader *self, gboolean takes_title)
{
  if (takes_title && holds_possible_title (self))
    g_ptr_array_set_size (self->rows, 0);
  else if (self->rows->len > 0)
    end_grid (self);
  settle_title (self, takes_title);
}

static void
take_one_line_board (TfReader *self, TfRow *row)
{
  g_autoptr (GError) error = NULL;
  TfReading reading = { .line = row->line };

  make_way (self, tf_grid_is_numeric (&row, 1));
  tf_grid_read_one_line (row, self->size, &reading.puzzle.board, &error);
  report (self, &reading, error);
  self->context = AFTER_ONE_LINE_BOARD;
}

static gboolean
is_one_line_board (TfReader *self, const TfRow *row)
{
  /* In a list of boards of a given size, a line of another length is one bad board. */
  if (self->context == AFTER_ONE_LINE_BOARD && self->size.width > 0)
    return row->n_symbols != self->size.width || self->size.height == 1;

  /* A row that is too long must not cut its grid into two that look whole. */
  if (self->rows->len > 1 && self->rows_context != AFTER_ONE_LINE_BOARD
      && !tf_grid_read_one_line (row, self->size, &(TfBoard){ 0 }, NULL))
    return FALSE;

  /* A word with as many letters as the board has tiles may yet be a title. */
  if (self->context == AFTER_NOTHING && row->has_letter && row->n_symbols <= TF_MAX_SIDE)
    return FALSE;
  return tf_grid_is_one_line (row, self->size);
}

static void
give_up_on_grid (TfReader *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  TfReading reading = { 0 };

  if (!read_rows (self, &reading, &error))
    message = g_strjoin (" ", error->message, describe_too_long (), NULL);
  give_up (self, reading.line, message != NULL ? message : describe_too_long ());
}

static void
take_row (TfReader *self, TfRow *row, const char *text)
{
  if (self->rows->len == 0)
    {
      self->rows_context = self->context;
      self->rows_offset = self->lines.offset;
      g_free (self->first_row_excerpt);
      self->first_row_excerpt = tf_text_excerpt (text, -1);
    }
  self->context = AFTER_OTHER;

  if (self->rows->len < MAX_ROWS)
    g_ptr_array_add (self->rows, row);
  else
    tf_row_free (row);

  if (self->lines.offset - self->rows_offset > TF_MAX_LINE_BYTES)
    give_up_on_grid (self);
}

static void
take_empty_line (TfReader *self)
{
  if (self->rows->len > 0)
    end_grid (self);
  if (self->context != AFTER_NOTHING)
    self->context = AFTER_EMPTY_LINE;
}

static void
take_text (TfReader *self, const char *text)
{
  g_autoptr (TfRow) row = NULL;

  if (tf_game_id_matches (text))
    {
      make_way (self, TRUE);
      begin_id (self, text);
      self->context = AFTER_OTHER;
      return;
    }

  row = tf_row_new (text, self->lines.number);
  if (tf_row_is_empty (row))
    take_empty_line (self);
  else if (is_one_line_board (self, row))
    take_one_line_board (self, row);
  else
    take_row (self, g_steal_pointer (&row), text);
}

/* Also Excel's hint about the separator, which says nothing that the rows do not. */
static gboolean
is_comment (const char *text)
{
  while (g_str_has_prefix (text, "\ufeff") || *text == ' ' || *text == '\t' || *text == '"')
    text = g_utf8_next_char (text);
  return *text == '#' || g_str_has_prefix (text, "sep=");
}

static gboolean
take_line (const char *text, gpointer user_data)
{
  TfReader *self = user_data;

  if (!is_comment (text) && (self->n_missing == 0 || !continue_id (self, text)))
    {
      if (*text == '\0')
        take_empty_line (self);
      else
        take_text (self, text);
    }

  if (self->lines.offset - self->idle_offset > MAX_IDLE_BYTES
      || self->n_idle_refusals >= MAX_IDLE_REFUSALS)
    return FALSE;
  return !self->is_done;
}

TfReader *
tf_reader_new (TfSize size, TfReadingFunc func, gpointer user_data)
{
  TfReader *self = g_new0 (TfReader, 1);

  self->size = size;
  self->func = func;
  self->user_data = user_data;
  self->id = g_string_new (NULL);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_row_free);
  tf_lines_init (&self->lines, take_line, self);
  return self;
}

void
tf_reader_free (TfReader *self)
{
  tf_lines_clear (&self->lines);
  g_string_free (self->id, TRUE);
  g_ptr_array_unref (self->rows);
  g_free (self->first_row_excerpt);
  g_clear_error (&self->title_error);
  g_free (self);
}

static void
check_lines (TfReader *self, TfLinesStatus status)
{
  if (status == TF_LINES_BINARY)
    give_up (self, self->lines.number, _ ("This is not text, so it cannot hold a board."));
  else if (status == TF_LINES_TOO_LONG)
    give_up (self, self->lines.number, describe_too_long ());
  else if (status == TF_LINES_STOPPED)
    give_up (self, self->lines.number, _ ("Too much input held no board, so reading stopped."));
}

gboolean
tf_reader_feed (TfReader *self, const char *data, gsize length)
{
  if (!self->is_done)
    check_lines (self, tf_lines_feed (&self->lines, data, length));
  return !self->is_done;
}

void
tf_reader_finish (TfReader *self)
{
  if (!self->is_done)
    check_lines (self, tf_lines_finish (&self->lines));
  if (self->is_done)
    return;

  if (self->n_missing > 0)
    end_id (self);
  make_way (self, FALSE);
  if (!self->has_reported)
    give_up (self, 1, _ ("No board was found."));
  self->is_done = TRUE;
}
