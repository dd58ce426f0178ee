#include "formats/tf-tatham.h"

#include "formats/tf-build.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdef"

/* Where the browser versions put the ID in a link. */
#define LINK_MARK ".html#"

static char *
unwrap_link (const char *id)
{
  const char *link = strstr (id, LINK_MARK);
  GString *plain = g_string_new (link != NULL ? link + strlen (LINK_MARK) : id);

  /* Nothing else in an ID gets escaped. */
  for (const char *c = ":,#"; *c != '\0' && strchr (plain->str, '%') != NULL; c++)
    {
      g_autofree char *escape = g_strdup_printf ("%%%02x", (guint) *c);

      g_string_replace (plain, escape, (char[]){ *c, '\0' }, 1);
    }
  return g_string_free (plain, FALSE);
}

/* Whether it is “:TILES,MOVES” or “:MATRIX,TILES”, and not, say, the rest of a time of day. */
static gboolean
is_whole_description (const char *cursor)
{
  gsize length = tf_text_take (&cursor, ':') ? strspn (cursor, HEX_DIGITS) : 0;

  return length >= 4 && cursor[length] == ',' && g_ascii_isxdigit (cursor[length + 1]);
}

/* Takes “WxH” or a side, and any settings, up to the colon of a game ID or the mark of a seed. */
static gboolean
take_head (const char **cursor, TfSize *size)
{
  gboolean has_both_sides = tf_text_take_pair (cursor, &size->width, 'x', &size->height);

  if (!has_both_sides && !tf_text_take_number (cursor, &size->width))
    return FALSE;

  /* Flood has colors (c) and spare moves (m); Flip has crosses (c) or random shapes (r). */
  size->n_colors = -1;
  while (**cursor != '\0' && strchr ("cmr", **cursor) != NULL)
    {
      int ignored;
      char setting = *(*cursor)++;

      tf_text_take_number (cursor, setting == 'c' ? &size->n_colors : &ignored);
    }

  if (has_both_sides)
    return **cursor == ':' || **cursor == '#';
  size->height = size->width;
  return is_whole_description (*cursor);
}

gboolean
tf_tatham_matches (const char *id)
{
  g_autofree char *plain = unwrap_link (id);
  const char *cursor = plain;

  return take_head (&cursor, &(TfSize){ 0 });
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
    return tf_text_refuse (error, _ ("The game ID is incomplete or damaged."));
  if (!is_cross_matrix (matrix, size.width, n_tiles))
    return tf_text_refuse (error, _ ("This puzzle turns tiles in shapes other than a cross, so it "
                                     "cannot be opened."));

  /* It is won only when every bit is 0. */
  size.n_colors = 2;
  size.has_goal = TRUE;
  if (!tf_build_begin (puzzle, tf_modes_find ("cross"), size, error))
    return FALSE;

  for (int tile = 0; tile < n_tiles; tile++)
    puzzle->board.tiles[tile] = get_bit (grid, tile);
  return TRUE;
}

gboolean
tf_tatham_read (const char *id, TfPuzzle *puzzle, GError **error)
{
  g_autofree char *plain = unwrap_link (id);
  const char *cursor = plain;
  TfSize size = { 0 };

  if (!take_head (&cursor, &size) || !tf_text_take (&cursor, ':'))
    return tf_text_refuse (error,
                           _ ("A random seed does not hold the board. Copy the full game ID."));
  if (!tf_build_check_sides (size.width, size.height, error))
    return FALSE;

  /* Flood's tiles are digits, while a matrix of crosses always has a letter. */
  if (strcspn (cursor, "abcdef") < strcspn (cursor, ","))
    return read_flip (cursor, size, puzzle, error);
  return read_flood (cursor, size, puzzle, error);
}
