#include "ui/board/tf-thumbnail.h"
#include "ui/pages/tf-pages.h"
#include "ui/pages/tf-sheet.h"

#include <glib/gi18n.h>

#define EXAMPLE_SIDE 116

static GtkWidget *
add_topic (GtkWidget *box, const char *heading, const char *text)
{
  GtkWidget *card = tf_sheet_add_card (box, heading);
  g_autofree char *speech = g_strjoin (". ", heading, text, NULL);

  gtk_widget_add_css_class (card, "padded");
  tf_sheet_add_text (card, text, "prose");
  tf_sheet_make_readable (card, speech);
  return card;
}

/* A small board before and after a move, by the mode's own rules. */
static GtkWidget *
make_example (const TfMode *mode)
{
  static const guint8 colors[] = { 0, 0, 1, 2, 3, 0, 1, 1, 3, 0, 0, 2, 1, 2, 3, 3 };
  static const guint8 pictures[] = { 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  gboolean has_colors = mode->look == TF_LOOK_COLORS;
  TfMove move = { tf_mode_has_start (mode) ? 0 : 5, has_colors };
  TfPuzzle puzzle = { mode };

  tf_board_init (&puzzle.board, (TfSize){ 4, 4, has_colors ? 4 : 2 });
  memcpy (puzzle.board.tiles, has_colors ? colors : pictures, sizeof colors);
  gtk_box_append (GTK_BOX (row), tf_thumbnail_new (&puzzle, EXAMPLE_SIDE, &move));
  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
  tf_mode_play (mode, &puzzle.board, move);
  gtk_box_append (GTK_BOX (row), tf_thumbnail_new (&puzzle, EXAMPLE_SIDE, NULL));
  return row;
}

static GtkWidget *
make_content (const TfMode *mode, gpointer data)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *rules = add_topic (box, _ ("Make the whole board one color"), _ (mode->rules));

  gtk_box_prepend (GTK_BOX (rules), make_example (mode));

  add_topic (
      box, _ ("Par"),
      _ ("Par is the fewest moves that solve the board. Where that cannot be proven in a few "
         "seconds, you see the best known instead, which you may be able to beat. Reach par "
         "without help for a Perfect result."));
  add_topic (
      box, _ ("Assisted"),
      _ ("A hint, the solution or a review marks the board as assisted, even after a restart. "
         "Undo is always free."));
  add_topic (
      box, _ ("Sharing"),
      _ ("Copy the game code to send a board to someone. Paste, drop or open a code or a grid "
         "of digits to play it."));
  return box;
}

GtkWidget *
tf_help_page_new (TfSession *session, TfSlot *slot)
{
  return tf_sheet_new_with_modes (tf_slot_get_mode (slot), NULL, make_content, NULL);
}
