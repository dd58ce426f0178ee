#include "formats/tf-game-id.h"

#include "formats/tf-build.h"
#include "formats/tf-code.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>
#include <string.h>

#define COLORFILL_PREFIX "colorfill;"
#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdef"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Where the browser versions of Tatham's puzzles put the ID in a link. */
#define LINK_MARK ".html#"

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

/* Takes “WxH” and any settings, up to the colon of a game ID or the mark of a seed. */
static gboolean
take_tatham_head (const char **cursor, TfSize *size)
{
  const char *link = strstr (*cursor, LINK_MARK);

  if (link != NULL)
    *cursor = link + strlen (LINK_MARK);
  if (!tf_text_take_pair (cursor, &size->width, 'x', &size->height))
    return FALSE;

  /* Flood has colors (c) and spare moves (m); Flip has crosses (c) or random shapes (r). */
  size->n_colors = -1;
  while (**cursor != '\0' && strchr ("cmr", **cursor) != NULL)
    {
      int ignored;
      char setting = *(*cursor)++;

      tf_text_take_number (cursor, setting == 'c' ? &size->n_colors : &ignored);
    }
  return **cursor == ':' || **cursor == '#' || g_str_has_prefix (*cursor, "%23");
}

gboolean
tf_game_id_matches (const char *text)
{
  g_autofree char *id = tf_text_compact (text, NULL);
  const char *cursor = id;
  TfSize size = { 0 };

  return g_str_has_prefix (id, COLORFILL_PREFIX) || matches_code (id, text)
         || take_tatham_head (&cursor, &size);
}

static gboolean
refuse_damaged (GError **error)
{
  return tf_text_refuse (error, _ ("The game ID is incomplete or damaged."));
}

static gboolean
read_flood (const char *fields, TfSize size, TfPuzzle *puzzle, GError **error)
{
  gsize length = strcspn (fields, ",");

  if (size.n_colors < 0)
    {
      size.n_colors = TF_MIN_COLORS;
      for (gsize i = 0; i < length; i++)
        size.n_colors = MAX (size.n_colors, g_ascii_digit_value (fields[i]) + 1);
    }
  return tf_build_begin (puzzle, tf_modes_find ("classic"), size, error)
         && tf_build_set_tiles (puzzle, fields, length, 0, error);
}

static guint8
get_bit (const char *hex, int index)
{
  return g_ascii_xdigit_value (hex[index / 4]) >> (3 - index % 4) & 1;
}

static gsize
count_hex_digits (int n_bits)
{
  return (gsize) (n_bits + 3) / 4;
}

static gboolean
is_cross_matrix (const char *matrix, int width, int n_tiles)
{
  for (int pressed = 0; pressed < n_tiles; pressed++)
    for (int tile = 0; tile < n_tiles; tile++)
      {
        int distance = ABS (pressed % width - tile % width) + ABS (pressed / width - tile / width);

        if (get_bit (matrix, pressed * n_tiles + tile) != (distance <= 1))
          return FALSE;
      }
  return TRUE;
}

static gboolean
read_flip (const char *matrix, TfSize size, TfPuzzle *puzzle, GError **error)
{
  int n_tiles = size.width * size.height;
  const char *grid = matrix + strspn (matrix, HEX_DIGITS);

  if ((gsize) (grid - matrix) != count_hex_digits (n_tiles * n_tiles) || !tf_text_take (&grid, ',')
      || strlen (grid) != count_hex_digits (n_tiles) || grid[strspn (grid, HEX_DIGITS)] != '\0')
    return refuse_damaged (error);
  if (!is_cross_matrix (matrix, size.width, n_tiles))
    return tf_text_refuse (error, _ ("This puzzle turns tiles in shapes other than a cross, so it "
                                     "cannot be opened."));

  size.n_colors = 2;
  if (!tf_build_begin (puzzle, tf_modes_find ("cross"), size, error))
    return FALSE;

  for (int tile = 0; tile < n_tiles; tile++)
    puzzle->board.tiles[tile] = get_bit (grid, tile);
  return TRUE;
}

static gboolean
read_tatham (const char *cursor, TfSize size, TfPuzzle *puzzle, GError **error)
{
  if (!tf_text_take (&cursor, ':'))
    return tf_text_refuse (error,
                           _ ("A random seed does not hold the board. Copy the full game ID."));
  if (!tf_build_check_sides (size.width, size.height, error))
    return FALSE;

  /* Flood's tiles are digits, while a matrix of crosses always has a letter. */
  if (strcspn (cursor, "abcdef") < strcspn (cursor, ","))
    return read_flip (cursor, size, puzzle, error);
  return read_flood (cursor, size, puzzle, error);
}

static gboolean
read_colorfill (const char *cursor, TfPuzzle *puzzle, GError **error)
{
  TfSize size = { 0 };
  int place;

  if (!tf_text_take_pair (&cursor, &size.width, ';', &size.height) || !tf_text_take (&cursor, ';')
      || !tf_text_take_number (&cursor, &size.n_colors) || !tf_text_take (&cursor, ';')
      || !tf_text_take (&cursor, '-') || !tf_text_take_number (&cursor, &place)
      || !tf_text_take (&cursor, ';') || place < 1 || place > TF_N_PLACES)
    return refuse_damaged (error);
  if (!tf_build_begin (puzzle, tf_modes_find ("classic"), size, error))
    return FALSE;

  /* ColorFill lists the places in the order of TfPlace. */
  puzzle->board.start = tf_board_tile_at_place (&puzzle->board, place - 1);
  return tf_build_set_tiles (puzzle, cursor, strcspn (cursor, ";"), 1, error);
}

gboolean
tf_game_id_read (const char *text, TfPuzzle *puzzle, GError **error)
{
  g_autofree char *id = tf_text_compact (text, NULL);
  const char *cursor = id;
  TfSize size = { 0 };

  if (g_str_has_prefix (id, COLORFILL_PREFIX))
    return read_colorfill (id + strlen (COLORFILL_PREFIX), puzzle, error);
  if (take_tatham_head (&cursor, &size))
    return read_tatham (cursor, size, puzzle, error);
  return tf_code_read (text, puzzle, error);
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
