#include "formats/tf-code.h"

#include "formats/tf-build.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>
#include <string.h>

static void
append_tile (GString *text, const TfBoard *board, int tile)
{
  g_string_append_printf (text, "%d,%d", tile % board->width + 1, tile / board->width + 1);
}

char *
tf_code_write (const TfPuzzle *puzzle)
{
  const TfBoard *board = &puzzle->board;
  GString *code = g_string_new (puzzle->mode->id);

  g_string_append_printf (code, ":%dx%dc%d", board->width, board->height, board->n_colors);
  if (board->start != 0)
    append_tile (g_string_append_c (code, '@'), board, board->start);
  g_string_append_c (code, ':');
  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    g_string_append_c (code, "123456789a"[board->tiles[tile]]);
  return g_string_free (code, FALSE);
}

static gboolean
refuse_shape (const char *text, GError **error)
{
  g_autofree char *excerpt = tf_text_excerpt (text, -1);

  return tf_text_refuse (error, _ ("“%s” is not a game code, which looks like %s."), excerpt,
                         "free:3x2c3:112333");
}

gboolean
tf_code_read (const char *text, TfPuzzle *puzzle, GError **error)
{
  g_autofree char *code = tf_text_compact (text, NULL);
  g_autofree char *id = g_strndup (code, strcspn (code, ":"));
  const char *cursor = code + strlen (id);
  const TfMode *mode = tf_modes_find (id);
  gboolean has_start;
  TfPuzzle read;
  TfSize size = { 0 };
  int column = 1;
  int row = 1;

  if (!tf_text_take (&cursor, ':') || !tf_text_take_pair (&cursor, &size.width, 'x', &size.height)
      || !tf_text_take (&cursor, 'c') || !tf_text_take_number (&cursor, &size.n_colors))
    return refuse_shape (text, error);

  has_start = tf_text_take (&cursor, '@');
  if ((has_start && !tf_text_take_pair (&cursor, &column, ',', &row))
      || !tf_text_take (&cursor, ':'))
    return refuse_shape (text, error);

  if (mode == NULL)
    {
      g_autofree char *excerpt = tf_text_excerpt (id, -1);

      return tf_text_refuse (error, _ ("“%s” is not a game mode."), excerpt);
    }

  if (!tf_build_begin (&read, mode, size, error)
      || (has_start && !tf_build_set_start (&read, column, row, error))
      || !tf_build_set_tiles (&read, cursor, strlen (cursor), 1, error))
    return FALSE;

  *puzzle = read;
  return TRUE;
}

char *
tf_code_write_moves (const TfPuzzle *puzzle, const TfMove *moves, int n_moves)
{
  TfInput input = puzzle->mode->input;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_moves; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      if (input != TF_INPUT_COLOR)
        append_tile (text, &puzzle->board, moves[i].tile);
      if (input == TF_INPUT_TILE_THEN_COLOR)
        g_string_append_c (text, ':');
      if (input != TF_INPUT_TILE)
        g_string_append_printf (text, "%d", moves[i].color + 1);
    }
  return g_string_free (text, FALSE);
}

static gboolean
take_move (const char **cursor, TfInput input, const TfBoard *board, TfMove *move)
{
  int column;
  int row;
  int color = 1;

  move->tile = board->start;
  if (input != TF_INPUT_COLOR)
    {
      if (!tf_text_take_pair (cursor, &column, ',', &row) || column < 1 || column > board->width
          || row < 1 || row > board->height)
        return FALSE;
      move->tile = (row - 1) * board->width + column - 1;
    }
  if (input == TF_INPUT_TILE_THEN_COLOR && !tf_text_take (cursor, ':'))
    return FALSE;
  if (input != TF_INPUT_TILE && !tf_text_take_number (cursor, &color))
    return FALSE;

  move->color = color - 1;
  return **cursor == ' ' || **cursor == '\0';
}

GArray *
tf_code_read_moves (const TfPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TfMove));
  TfBoard board = puzzle->board;

  for (text += strspn (text, " "); *text != '\0'; text += strspn (text, " "))
    {
      const char *word = text;
      TfMove move;

      if (!take_move (&text, puzzle->mode->input, &board, &move)
          || !tf_mode_can_play (puzzle->mode, &board, move))
        {
          g_autofree char *excerpt = tf_text_excerpt (word, (gssize) strcspn (word, " "));

          tf_text_refuse (error, _ ("“%s” is not a legal move."), excerpt);
          return NULL;
        }
      tf_mode_play (puzzle->mode, &board, move);
      g_array_append_val (moves, move);
    }
  return g_steal_pointer (&moves);
}
