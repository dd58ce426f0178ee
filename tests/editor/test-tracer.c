#include "formats/tf-code.h"
#include "game/editor/tf-tracer.h"
#include "game/tf-play.h"
#include "game/tf-worker.h"
#include "modes/tf-modes.h"

#define SIDE 40
#define TILES "12312231231223131312"
#define FLOOD "classic:5x4c3:" TILES

typedef struct
{
  TfDraft *draft;
  TfTracer *tracer;
  char *failure;
} Desk;

static const guint32 flood_colors[] = { 0xdc2828, 0x28b43c, 0x2850dc };

static void
on_failed (Desk *desk, const char *message)
{
  g_assert_null (desk->failure);
  desk->failure = g_strdup (message);
}

static void
set_up (Desk *desk, gconstpointer data)
{
  desk->draft = tf_draft_new ();
  desk->tracer = tf_tracer_new (desk->draft);
  g_signal_connect_swapped (desk->tracer, "failed", G_CALLBACK (on_failed), desk);
}

static void
tear_down (Desk *desk, gconstpointer data)
{
  g_object_unref (desk->tracer);
  g_object_unref (desk->draft);
  tf_worker_drain ();
  g_free (desk->failure);
}

static void
open_pixels (Desk *desk, GdkPixbuf *picture)
{
  g_autoptr (GBytes) bytes = NULL;
  char *data = NULL;
  gsize length = 0;

  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &length, "png", NULL, NULL));
  bytes = g_bytes_new_take (data, length);
  tf_tracer_open (desk->tracer, bytes);
}

static void
open_board (Desk *desk, const char *code, const guint32 *colors)
{
  TfBoard board = tf_play_read (code).board;
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, SIDE * board.width, SIDE * board.height);

  for (int tile = 0; tile < tf_board_count_tiles (&board); tile++)
    {
      g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (picture, tile % board.width * SIDE,
                                                             tile / board.width * SIDE, SIDE, SIDE);

      gdk_pixbuf_fill (part, colors[board.tiles[tile]] << 8);
    }
  open_pixels (desk, picture);
}

static const TfDesign *
finish (Desk *desk)
{
  tf_worker_drain ();
  return tf_draft_get_design (desk->draft);
}

static void
expect (Desk *desk, const char *expected)
{
  g_autofree char *code = tf_code_write (&finish (desk)->puzzle);

  g_assert_cmpstr (code, ==, expected);
}

static void
test_screenshot (Desk *desk, gconstpointer data)
{
  TfPuzzle drawn = tf_play_read (TF_PLAY_BOARD);
  TfPuzzle found = tf_play_read (FLOOD);

  tf_draft_start_from (desk->draft, &drawn, NULL);
  tf_draft_set_mirror (desk->draft, TF_MIRROR_BOTH);
  open_board (desk, FLOOD, flood_colors);
  g_assert_true (tf_tracer_is_opening (desk->tracer));
  expect (desk, FLOOD);
  g_assert_cmpint (tf_draft_get_mirror (desk->draft), ==, TF_MIRROR_NONE);
  g_assert_false (tf_tracer_is_opening (desk->tracer));
  g_assert_false (finish (desk)->is_mosaic);

  tf_draft_undo (desk->draft);
  expect (desk, TF_PLAY_BOARD);
  g_assert_null (finish (desk)->photo);
  tf_draft_start_from (desk->draft, &found, NULL);
  g_assert_cmpmem (tf_draft_get_design (desk->draft)->colors.rgb, sizeof flood_colors, flood_colors,
                   sizeof flood_colors);
  tf_draft_start_from (desk->draft, &drawn, NULL);
  g_assert_cmpint (tf_draft_get_design (desk->draft)->colors.count, ==, 0);
  tf_draft_start_from (desk->draft, &drawn, &(TfOwnColors){ 3, { 1, 2, 3 } });
  g_assert_cmphex (tf_draft_get_design (desk->draft)->colors.rgb[2], ==, 3);
}

static void
test_lights (Desk *desk, gconstpointer data)
{
  open_board (desk, "flip:4x4c2:1211212212212112", (const guint32[]){ 0xffe060, 0x303040 });
  expect (desk, "cross:4x4c2g1:2122121121121221");
}

static void
test_rules (void)
{
  static const char *const codes[] = { "free:6x4c3:111111122221133321333321",
                                       "classic:6x4c3:111111111111111123111312" };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      TfPuzzle puzzle = tf_play_read (codes[i]);
      TfDesign design = { puzzle };

      design.puzzle.mode = tf_modes_find ("flip");
      tf_design_trace (&design, &(TfFinding){ .is_grid = TRUE, .board = puzzle.board }, TRUE);
      g_assert_cmpstr (design.puzzle.mode->id, ==, puzzle.mode->id);
    }
}

static void
test_mending (Desk *desk, gconstpointer data)
{
  open_board (desk, FLOOD, flood_colors);
  finish (desk);
  tf_tracer_set_frame (desk->tracer, (TfArea){ 0, 0, 4 * SIDE, 4 * SIDE });
  expect (desk, "classic:4x4c3:1231231212233131");

  /* The second is asked for before the first is done, and holds to it. */
  tf_tracer_set_frame (desk->tracer, (TfArea){ 0, 0, 3 * SIDE, SIDE });
  tf_tracer_set_size (desk->tracer, (TfSize){ 6, 1, 3 });
  expect (desk, "classic:6x1c3:112233");
  tf_tracer_set_size (desk->tracer, (TfSize){ 6, 1, 2 });
  g_assert_cmpint (finish (desk)->puzzle.board.n_colors, ==, 2);

  tf_tracer_set_mode (desk->tracer, tf_modes_find ("flip"));
  g_assert_cmpstr (finish (desk)->puzzle.mode->id, ==, "flip");
  tf_tracer_set_mode (desk->tracer, tf_modes_find ("free"));
  expect (desk, "free:6x1c3:112233");

  tf_tracer_set_size (desk->tracer, (TfSize){ 3, 1, 3 });
  tf_draft_paint (desk->draft, 0, 2);
  expect (desk, "free:6x1c3:312233");
}

static void
test_mosaic (Desk *desk, gconstpointer data)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1600, 200);
  guint8 *pixel = gdk_pixbuf_get_pixels (picture);
  const TfDesign *design;

  for (int i = 0; i < 3 * 1600 * 200; i++)
    pixel[i] = (guint8) (i % 3 == 0 ? i / 3 % 1600 / 7 : i / 3 / 1600);
  open_pixels (desk, picture);
  design = finish (desk);
  g_assert_true (design->is_mosaic);
  g_assert_true (tf_puzzle_check (&design->puzzle, NULL));
  g_assert_cmpint (design->photo->width, ==, 1600);
  g_assert_cmpint (gdk_pixbuf_get_width (design->photo->preview), <, 1600);
}

static void
test_refusal (Desk *desk, gconstpointer data)
{
  g_autoptr (GBytes) broken = g_bytes_new_static ("\x89PNG\r\n\x1a\n and no more", 20);

  open_board (desk, FLOOD, flood_colors);
  tf_tracer_open (desk->tracer, broken);
  finish (desk);
  g_assert_nonnull (desk->failure);
  g_assert_false (tf_draft_can_undo (desk->draft));

  /* This one is still being read when the tracer goes. */
  open_board (desk, FLOOD, flood_colors);
}

static void
test_old_photos (Desk *desk, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    {
      open_board (desk, FLOOD, flood_colors);
      finish (desk);
    }
  for (int i = 0; i < 3; i++)
    {
      g_assert_nonnull (finish (desk)->photo);
      tf_draft_undo (desk->draft);
    }
  g_assert_null (finish (desk)->photo);
  expect (desk, FLOOD);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/tracer/screenshot", Desk, NULL, set_up, test_screenshot, tear_down);
  g_test_add ("/tracer/lights", Desk, NULL, set_up, test_lights, tear_down);
  g_test_add_func ("/tracer/rules", test_rules);
  g_test_add ("/tracer/mending", Desk, NULL, set_up, test_mending, tear_down);
  g_test_add ("/tracer/mosaic", Desk, NULL, set_up, test_mosaic, tear_down);
  g_test_add ("/tracer/refusal", Desk, NULL, set_up, test_refusal, tear_down);
  g_test_add ("/tracer/old-photos", Desk, NULL, set_up, test_old_photos, tear_down);
  return g_test_run ();
}
