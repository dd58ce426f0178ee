#include "ui/words/tf-board-words.h"

#include "ui/paint/tf-pictures.h"
#include "ui/style/tf-theme.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

char *
tf_words_for_color (int color)
{
  /* Translators: spoken by a screen reader, as in “Color 3, green”. */
  return g_strdup_printf (_ ("Color %d, %s"), color + 1,
                          tf_color_get_name (tf_theme_get_appearance ()->colors[color]));
}

static char *
describe_place (const TfBoard *board, int tile)
{
  return g_strdup_printf (_ ("Row %d, column %d"), tile / board->width + 1,
                          tile % board->width + 1);
}

static char *
describe_face (const TfMode *mode, int color)
{
  if (mode->look == TF_LOOK_PICTURES)
    return g_strdup (tf_pictures_get_name (tf_theme_get_appearance (), color));
  return tf_words_for_color (color);
}

char *
tf_words_for_tile (const TfMode *mode, const TfBoard *board, int tile)
{
  gboolean is_start = tf_mode_has_start (mode) && tile == board->start;

  return tf_words_join_sentences (describe_place (board, tile),
                                  describe_face (mode, board->tiles[tile]),
                                  is_start ? g_strdup (_ ("Start Tile")) : NULL);
}

char *
tf_words_for_move (const TfMode *mode, const TfBoard *board, TfMove move)
{
  return tf_words_join_sentences (
      mode->input != TF_INPUT_COLOR ? describe_place (board, move.tile) : NULL,
      mode->input != TF_INPUT_TILE ? tf_words_for_color (move.color) : NULL, NULL);
}

char *
tf_words_for_effect (TfGame *game)
{
  const TfMode *mode = tf_game_get_mode (game);
  const TfBoard *board = tf_game_get_board (game);
  int tile = tf_game_get_ripple (game)->tiles[0];
  g_autofree char *face = describe_face (mode, board->tiles[tile]);
  int count = tf_board_count_color (board, board->tiles[tile]);

  if (mode->look == TF_LOOK_COLORS)
    {
      TfRipple region;

      tf_board_find_region (board, tile, &region);
      count = region.n_tiles;
    }
  /* Translators: spoken after a move, as in “Color 3, green, now covers 7 tiles of 25”. */
  return g_strdup_printf (
      ngettext ("%s, now covers %d tile of %d", "%s, now covers %d tiles of %d", count), face,
      count, tf_board_count_tiles (board));
}
