#include "game/tf-offer.h"
#include "game/tf-play.h"
#include "game/tf-settings.h"
#include "game/tf-worker.h"

typedef struct
{
  TfController *controller;
  TfHand *hand;
} Table;

static void
set_up (Table *table, gconstpointer code)
{
  table->controller = tf_play_launch (NULL);
  table->hand = tf_hand_new (table->controller);
  tf_play_find_par (tf_play_open (table->controller, code, ""));
}

static void
tear_down (Table *table, gconstpointer code)
{
  g_object_unref (table->hand);
  g_object_unref (table->controller);
}

static void
assert_tiles (Table *table, const char *expected)
{
  const TfBoard *board = tf_game_get_board (tf_controller_get_game (table->controller));

  for (int tile = 0; expected[tile] != '\0'; tile++)
    g_assert_cmpint (board->tiles[tile], ==, expected[tile] - '1');
}

static void
test_tile_first (Table *table, gconstpointer code)
{
  TfMove move;

  tf_hand_pick_color (table->hand, 1);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_NO_TILE);
  tf_hand_pick_tile (table->hand, 0);
  g_assert_false (tf_hand_get_preview (table->hand, 2, TF_NO_COLOR, &move));
  g_assert_true (tf_hand_get_preview (table->hand, TF_NO_TILE, 1, &move));
  tf_hand_pick_color (table->hand, 0);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_SAME_COLOR);
  tf_hand_pick_color (table->hand, 9);
  tf_hand_pick_color (table->hand, 1);
  assert_tiles (table, "2234");
  g_assert_cmpint (tf_hand_get_tile (table->hand), ==, TF_NO_TILE);

  tf_hand_pick_tile (table->hand, 4);
  g_assert_false (tf_hand_clear (table->hand));
}

static void
test_keep_tile (Table *table, gconstpointer code)
{
  g_settings_set_string (tf_settings_get (), "input", "keep-tile");
  tf_hand_pick_tile (table->hand, 0);
  for (int color = 1; color <= 3; color++)
    tf_hand_pick_color (table->hand, color);
  assert_tiles (table, "4444");
  g_assert_cmpint (tf_hand_get_tile (table->hand), ==, TF_NO_TILE);
}

static void
test_color_first (Table *table, gconstpointer code)
{
  TfMove move;

  tf_hand_pick_color (table->hand, 3);
  tf_hand_switch_to_color_first (table->hand);
  g_assert_true (tf_hand_get_preview (table->hand, 2, TF_NO_COLOR, &move));
  g_assert_cmpint (move.tile, ==, 2);
  g_assert_cmpint (move.color, ==, 3);
  tf_hand_pick_tile (table->hand, 2);
  tf_hand_pick_tile (table->hand, 0);
  assert_tiles (table, "4244");

  g_assert_true (tf_hand_clear (table->hand));
  tf_hand_pick_tile (table->hand, 1);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_NO_COLOR);
}

static void
test_winning_twice (Table *table, gconstpointer code)
{
  tf_play_moves (tf_controller_get_game (table->controller), "1,1:2 1,1:3 1,1:4");
  tf_hand_pick_color (table->hand, 3);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_SAME_COLOR);
  tf_hand_pick_color (table->hand, 2);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_NO_TILE);

  g_settings_set_string (tf_settings_get (), "input", "color-first");
  tf_hand_pick_tile (table->hand, 0);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_SAME_COLOR);
  tf_hand_pick_tile (table->hand, 1);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_NO_COLOR);

  tf_game_undo (tf_controller_get_game (table->controller));
  tf_hand_pick_tile (table->hand, 0);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_NO_COLOR);
}

static void
test_start_tile_plays_the_hint (Table *table, gconstpointer code)
{
  tf_hand_pick_tile (table->hand, 0);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_SAME_COLOR);
  tf_hand_ask_for_hint (table->hand);
  tf_hand_pick_tile (table->hand, 0);
  assert_tiles (table, "223");
  g_assert_null (tf_hand_get_hint (table->hand));
  g_assert_true (tf_attempt_is_assisted (tf_controller_get_attempt (table->controller)));

  tf_hand_suggest (table->hand, (TfMove){ 0, 2 });
  tf_hand_pick_tile (table->hand, 0);
  assert_tiles (table, "333");
}

static void
test_way_back (Table *table, gconstpointer code)
{
  tf_play_moves (tf_controller_get_game (table->controller), "4,1:3 1,1:4 1,1:1");
  tf_hand_take_way_back (table->hand);
  tf_hand_ask_for_hint (table->hand);
  tf_worker_drain ();
  g_assert_cmpint (tf_hint_get_outlook (tf_hand_get_hint (table->hand)), ==,
                   TF_OUTLOOK_PAR_OUT_OF_REACH);
  g_assert_cmpint (tf_offer_choose (table->controller, table->hand, FALSE), ==, TF_OFFER_WAY_BACK);

  tf_hand_take_way_back (table->hand);
  tf_worker_drain ();
  assert_tiles (table, "1233321");
  g_assert_cmpint (tf_play_count (table->controller), ==, 1);
  g_assert_cmpint (tf_hint_get_outlook (tf_hand_get_hint (table->hand)), ==,
                   TF_OUTLOOK_PAR_WITHIN_REACH);
}

/* Going back over a tile, or across one that is right already, does not spoil the run. */
static void
test_stroke (Table *table, gconstpointer code)
{
  static const int path[] = { 0, 1, 2, 3, 2, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (path); i++)
    {
      tf_hand_stroke (table->hand, path[i]);
      g_usleep (1000);
    }
  tf_hand_end_stroke (table->hand);
  assert_tiles (table, "22221");
  g_assert_cmpint (tf_play_count (table->controller), ==, 3);

  tf_hand_pick_tile (table->hand, 4);
  tf_hand_pick_tile (table->hand, 4);
  g_assert_cmpint (tf_hand_get_refusal (table->hand), ==, TF_REFUSAL_GAME_OVER);
  g_assert_cmpint (
      tf_attempt_get_facts (tf_controller_get_attempt (table->controller))->milliseconds, >=, 6);
}

static void
test_no_strokes_in_cross (Table *table, gconstpointer code)
{
  tf_hand_stroke (table->hand, 0);
  g_assert_cmpint (tf_play_count (table->controller), ==, 0);
}

static void
add (const char *path, const char *code, void (*test) (Table *, gconstpointer))
{
  g_test_add (path, Table, code, set_up, test, tear_down);
}

static void
count_signal (int *count)
{
  ++*count;
}

static void
test_covered_hint (Table *table, gconstpointer code)
{
  TfAttempt *attempt = tf_controller_get_attempt (table->controller);
  int n_advices = 0;

  g_signal_connect_swapped (table->hand, "advised", G_CALLBACK (count_signal), &n_advices);
  tf_play_moves (tf_attempt_get_game (attempt), "1,1:4");
  tf_hand_ask_for_hint (table->hand);
  g_object_set (table->controller, "covered", TRUE, NULL);
  tf_worker_drain ();
  g_assert_cmpint (n_advices, ==, 0);
  g_assert_null (tf_hand_get_hint (table->hand));
  g_assert_false (tf_attempt_is_assisted (attempt));

  /* One that has been given stays. */
  g_object_set (table->controller, "covered", FALSE, NULL);
  tf_hand_ask_for_hint (table->hand);
  tf_worker_drain ();
  g_object_set (table->controller, "covered", TRUE, NULL);
  g_assert_cmpint (n_advices, ==, 1);
  g_assert_nonnull (tf_hand_get_hint (table->hand));
  g_assert_true (tf_attempt_is_assisted (attempt));
}

static void
test_offers (void)
{
  g_autoptr (TfController) controller = tf_play_launch (NULL);
  g_autoptr (TfHand) hand = tf_hand_new (controller);

  g_assert_cmpint (tf_offer_choose (controller, hand, FALSE), ==, TF_OFFER_FIRST_LESSON);
  tf_hand_pick_color (hand, 1);
  g_assert_cmpint (tf_offer_choose (controller, hand, FALSE), ==, TF_OFFER_COLOR_FIRST);
  tf_hand_pick_tile (hand, 0);
  g_assert_cmpint (tf_offer_choose (controller, hand, FALSE), ==, TF_OFFER_NONE);

  tf_play_some (controller, 1);
  tf_controller_new_game (controller);
  g_assert_cmpint (tf_offer_choose (controller, hand, TRUE), ==, TF_OFFER_BRING_BACK);
  g_assert_cmpint (tf_offer_choose (controller, hand, FALSE), ==, TF_OFFER_NONE);

  tf_play_open (controller, TF_PLAY_BOARD, TF_PLAY_PAR);
  g_assert_false (tf_offer_includes_quit (controller));
  tf_controller_new_game (controller);
  g_assert_cmpint (tf_offer_choose (controller, hand, TRUE), ==, TF_OFFER_NONE);

  tf_play_level (controller, "free", 1);
  tf_play_win (controller);
  tf_play_level (controller, "free", 1);
  g_assert_cmpint (tf_offer_choose (controller, hand, TRUE), ==, TF_OFFER_BRING_BACK);

  tf_play_open (controller, "flip:3x1c2:121", "");
  g_assert_false (tf_offer_includes_quit (controller));
  tf_hand_pick_tile (hand, 1);
  g_assert_true (tf_offer_includes_quit (controller));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/hand/tile-first", "free:5x1c4:12340", test_tile_first);
  add ("/hand/keep-tile", "free:4x1c4:1234", test_keep_tile);
  add ("/hand/color-first", "free:4x1c4:1234", test_color_first);
  add ("/hand/winning-twice", "free:4x1c4:1234", test_winning_twice);
  add ("/hand/start-tile-plays-the-hint", "classic:3x1c3:123", test_start_tile_plays_the_hint);
  add ("/hand/way-back", "free:7x1c4:1234321", test_way_back);
  add ("/hand/stroke", "flip:5x1c2:11211", test_stroke);
  add ("/hand/no-strokes-in-cross", "cross:3x1c2:112", test_no_strokes_in_cross);
  add ("/hand/covered-hint", "free:7x1c4:1234321", test_covered_hint);
  g_test_add_func ("/hand/offers", test_offers);
  return tf_play_run_tests ();
}
