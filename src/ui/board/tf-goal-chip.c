#include "ui/board/tf-goal-chip.h"

#include "ui/board/tf-thumbnail.h"
#include "ui/words/tf-board-words.h"

#include <glib/gi18n.h>

#define SWATCH_SIDE 26

GtkWidget *
tf_goal_chip_new (void)
{
  GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (chip, "goal-chip");
  /* Translators: stands before the color that the board has to end in. Keep it short. */
  gtk_box_append (GTK_BOX (chip), gtk_label_new (_ ("Goal")));
  gtk_box_append (GTK_BOX (chip), tf_thumbnail_new (NULL, SWATCH_SIDE, NULL));
  return chip;
}

void
tf_goal_chip_show (GtkWidget *chip, const TfPuzzle *puzzle)
{
  g_autofree char *words = NULL;

  gtk_widget_set_visible (chip, puzzle->board.goal != TF_NO_COLOR);
  if (puzzle->board.goal == TF_NO_COLOR)
    return;

  words = tf_words_for_goal (puzzle->mode, &puzzle->board);
  tf_thumbnail_set_swatch (TF_THUMBNAIL (gtk_widget_get_last_child (chip)), puzzle->mode,
                           &puzzle->board, puzzle->board.goal);
  gtk_widget_set_tooltip_text (chip, words);
}
