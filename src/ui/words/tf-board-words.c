#include "ui/words/tf-board-words.h"

#include "ui/style/tf-theme.h"
#include "ui/words/tf-speech.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

static TfSubject
make_subject (const TfMode *mode, const TfBoard *board)
{
  return (TfSubject){ mode, board, tf_theme_get_appearance (), TF_NO_TILE };
}

char *
tf_words_for_color (int color)
{
  return tf_speak_color (tf_theme_get_appearance ()->colors, color);
}

char *
tf_words_for_face (const TfMode *mode, const TfBoard *board, int color)
{
  TfSubject subject = make_subject (mode, board);

  return tf_speak_face (&subject, color);
}

char *
tf_words_for_goal_choice (const TfMode *mode, const TfBoard *board, int goal)
{
  TfBoard chosen = *board;
  g_autofree char *name = NULL;
  GString *entry;

  if (goal == TF_NO_COLOR)
    return g_strdup (mode->look == TF_LOOK_PICTURES ? _ ("Either Picture") : _ ("Any Color"));

  /* A goal can change which pictures are shown. */
  chosen.goal = goal;
  name = tf_words_for_face (mode, &chosen, goal);
  entry = g_string_new (g_utf8_next_char (name));
  return g_string_free (
      g_string_prepend_unichar (entry, g_unichar_totitle (g_utf8_get_char (name))), FALSE);
}

char *
tf_words_for_goal (const TfMode *mode, const TfBoard *board)
{
  TfSubject subject = make_subject (mode, board);

  return tf_speak_goal (&subject);
}

char *
tf_words_for_move (const TfMode *mode, const TfBoard *board, TfMove move)
{
  return tf_words_join_sentences (
      tf_mode_takes_tile (mode) ? tf_speak_place (board, move.tile) : NULL,
      tf_mode_takes_color (mode) ? tf_words_for_color (move.color) : NULL, NULL);
}

char *
tf_words_for_effect (TfGame *game)
{
  TfSubject subject = make_subject (tf_game_get_mode (game), tf_game_get_board (game));

  return tf_speak_cover (&subject, tf_game_get_ripple (game)->tiles[0]);
}
