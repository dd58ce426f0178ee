#include "formats/tf-colorfill.h"

#include "formats/tf-build.h"
#include "formats/tf-text.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "colorfill;"

gboolean
tf_colorfill_matches (const char *id)
{
  return g_str_has_prefix (id, PREFIX);
}

gboolean
tf_colorfill_read (const char *id, TfPuzzle *puzzle, GError **error)
{
  const char *cursor = id + strlen (PREFIX);
  TfSize size = { 0 };
  int place;

  if (!tf_text_take_pair (&cursor, &size.width, ';', &size.height) || !tf_text_take (&cursor, ';')
      || !tf_text_take_number (&cursor, &size.n_colors) || !tf_text_take (&cursor, ';')
      || !tf_text_take (&cursor, '-') || !tf_text_take_number (&cursor, &place)
      || !tf_text_take (&cursor, ';') || place < 1 || place > TF_N_PLACES)
    return tf_text_refuse (error, _ ("The game ID is incomplete or damaged."));
  if (!tf_build_begin (puzzle, tf_modes_find ("classic"), size, error))
    return FALSE;

  /* Only a game code has holes. */
  if (cursor[strcspn (cursor, "0;")] == '0')
    return tf_build_refuse_symbol ("0", -1, error);

  /* ColorFill lists the places in the order of TfPlace. */
  puzzle->board.start = tf_board_tile_at_place (&puzzle->board, place - 1);
  return tf_build_set_tiles (puzzle, cursor, strcspn (cursor, ";"), 1, error);
}
