#include "formats/tf-code.h"
#include "game/editor/tf-draft.h"
#include "store/tf-save.h"

/* A game code would not do, as a draft need not be playable. */

#define GROUP "Draft"

/* By color, with a hole last. */
static const char tile_marks[TF_MAX_COLORS + 2] = "123456789A0";

static gboolean
read_tiles (TfBoard *board, const char *text)
{
  if (text == NULL || strlen (text) != (gsize) tf_board_count_tiles (board))
    return FALSE;

  for (int tile = 0; text[tile] != '\0'; tile++)
    {
      int color = (int) strcspn (tile_marks, (const char[]){ text[tile], '\0' });

      if (color != TF_MAX_COLORS && color >= board->n_colors)
        return FALSE;
      board->tiles[tile] = (guint8) (color == TF_MAX_COLORS ? TF_HOLE : color);
    }
  return TRUE;
}

static gboolean
read_draft (gpointer draft, GKeyFile *file, GKeyFile *base)
{
  g_autofree char *head = g_key_file_get_value (file, GROUP, "size", NULL);
  g_autofree char *tiles = g_key_file_get_value (file, GROUP, "tiles", NULL);
  g_autofree char *start = g_key_file_get_value (file, GROUP, "start", NULL);
  g_autofree char *colors = g_key_file_get_value (file, GROUP, "colors", NULL);
  g_autofree char *mirror = g_key_file_get_value (file, GROUP, "mirror", NULL);
  const TfMode *mode = NULL;
  TfDesign design;
  TfBoard *board = &design.puzzle.board;
  TfSize size;
  int axes = 0;

  if (head == NULL || !tf_code_read_size (head, &mode, &size, NULL))
    return FALSE;

  tf_design_init (&design, mode, size);
  if (!read_tiles (board, tiles)
      || (colors != NULL && !tf_save_parse_colors (colors, &design.colors))
      || !tf_save_parse_number (
          start, 1, tf_mode_has_start (mode) ? tf_board_count_tiles (board) : 1, &board->start)
      || !tf_save_parse_number (mirror, TF_MIRROR_NONE, TF_MIRROR_BOTH, &axes))
    return FALSE;
  board->start--;

  /* Two drawings cannot be merged, and the one that was changed last is this instance's. */
  if (base == NULL)
    {
      tf_draft_restore (draft, &design);
      tf_draft_set_mirror (draft, axes);
    }
  return TRUE;
}

static gboolean
write_draft (gpointer draft, GKeyFile *file)
{
  const TfDesign *design = tf_draft_get_design (draft);
  const TfBoard *board = &design->puzzle.board;
  g_autofree char *head = tf_code_write_size (design->puzzle.mode, tf_board_get_size (board));
  g_autofree char *colors = tf_save_format_colors (&design->colors);
  char tiles[TF_MAX_TILES + 1] = "";

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    tiles[tile] = tile_marks[MIN (board->tiles[tile], TF_MAX_COLORS)];

  g_key_file_set_value (file, GROUP, "size", head);
  g_key_file_set_value (file, GROUP, "tiles", tiles);
  g_key_file_set_integer (file, GROUP, "start", board->start + 1);
  g_key_file_set_integer (file, GROUP, "mirror", (int) tf_draft_get_mirror (draft));
  if (design->colors.count > 0)
    g_key_file_set_value (file, GROUP, "colors", colors);
  return TRUE;
}

const TfSaveKind tf_save_draft = { read_draft, write_draft };
