#include "formats/tf-code.h"
#include "support/tf-oracle.h"
#include "ui/board/tf-cursor.h"
#include "ui/words/tf-survey.h"

#define N_BOARDS 300

static const int arrows[][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

static TfBoard
read_board (const char *code)
{
  TfPuzzle puzzle;

  g_assert_true (tf_code_read (code, &puzzle, NULL));
  return puzzle.board;
}

static TfPuzzle
deal (int seed)
{
  TfRandom random = { seed };
  TfPuzzle puzzle;

  tf_oracle_deal_shaped (&puzzle, tf_modes_find ("free"), 80, 5, &random);
  return puzzle;
}

static void
explore (const TfBoard *board, TfCursor cursor, guint8 *seen)
{
  if (seen[cursor.tile])
    return;

  seen[cursor.tile] = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      TfCursor next = cursor;

      tf_cursor_step (&next, board, arrows[i][0], arrows[i][1]);
      explore (board, next, seen);
    }
}

static void
test_arrows_reach_every_tile (void)
{
  for (int seed = 0; seed < N_BOARDS; seed++)
    {
      TfBoard board = deal (seed).board;
      TfCursor cursor = { .reaches_holes = seed % 4 == 0 };
      guint8 seen[TF_MAX_TILES] = { 0 };

      tf_cursor_place (&cursor, &board, seed % tf_board_count_tiles (&board));
      explore (&board, cursor, seen);
      for (int tile = 0; tile < tf_board_count_tiles (&board); tile++)
        g_assert_cmpint (seen[tile], ==, cursor.reaches_holes || !tf_board_is_hole (&board, tile));
    }
}

static void
test_keeps_to_its_column (void)
{
  TfBoard board = read_board ("free:4x4c2:1212100000001021");
  TfCursor cursor = { 0 };

  tf_cursor_place (&cursor, &board, 3);
  tf_cursor_step (&cursor, &board, 0, 1);
  g_assert_cmpint (cursor.tile, ==, 4);
  tf_cursor_step (&cursor, &board, 0, 1);
  g_assert_cmpint (cursor.tile, ==, 15);
  tf_cursor_step (&cursor, &board, -2, 0);
  g_assert_cmpint (cursor.tile, ==, 12);
  tf_cursor_step (&cursor, &board, TF_MAX_SIDE, 0);
  tf_cursor_step (&cursor, &board, 0, -TF_MAX_SIDE);
  g_assert_cmpint (cursor.tile, ==, 3);
}

static void
test_leaves_a_region (void)
{
  TfBoard board = read_board ("free:7x1c2:1112022");
  TfCursor cursor = { 0 };
  static const int stops[] = { 3, 5, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      tf_cursor_leave_region (&cursor, &board, 1, 0);
      g_assert_cmpint (cursor.tile, ==, stops[i]);
    }
}

static void
test_visits_every_region_once (void)
{
  for (int seed = 0; seed < N_BOARDS; seed++)
    {
      TfBoard board = deal (seed).board;
      TfRegionCount all = tf_survey_board (&board);
      int first = tf_survey_find_next_region (&board, seed % tf_board_count_tiles (&board), 1);
      int tile = first;
      int n_tiles = 0;

      for (int i = 0; i < all.n_regions; i++)
        {
          int next = tf_survey_find_next_region (&board, tile, 1);

          g_assert_cmpint (tf_survey_find_next_region (&board, next, -1), ==, tile);
          n_tiles += tf_survey_region (&board, tile).n_tiles;
          tile = next;
        }
      g_assert_cmpint (tile, ==, first);
      g_assert_cmpint (n_tiles, ==,
                       tf_board_count_tiles (&board) - tf_board_count_color (&board, TF_HOLE));
    }
}

static void
test_gains_are_what_a_move_gains (void)
{
  for (int seed = 0; seed < N_BOARDS; seed++)
    {
      TfPuzzle puzzle = deal (seed);
      int tile = tf_board_tile_at_place (&puzzle.board, TF_PLACE_CENTER);
      TfSurroundings around = tf_survey_region (&puzzle.board, tile);

      for (int color = 0; color < puzzle.board.n_colors; color++)
        {
          TfBoard after = puzzle.board;
          TfRipple region;

          if (color != after.tiles[tile])
            tf_mode_play (puzzle.mode, &after, (TfMove){ tile, color });
          tf_board_find_region (&after, tile, &region);
          g_assert_cmpint (around.borders[color].n_tiles, ==, region.n_tiles - around.n_tiles);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/arrows-reach-every-tile", test_arrows_reach_every_tile);
  g_test_add_func ("/cursor/keeps-to-its-column", test_keeps_to_its_column);
  g_test_add_func ("/cursor/leaves-a-region", test_leaves_a_region);
  g_test_add_func ("/survey/visits-every-region-once", test_visits_every_region_once);
  g_test_add_func ("/survey/gains-are-what-a-move-gains", test_gains_are_what_a_move_gains);
  return g_test_run ();
}
