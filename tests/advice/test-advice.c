/* Whatever a hint or a review claims must be what breadth-first search finds. */

#include "game/advice/tf-hint.h"
#include "game/advice/tf-review.h"
#include "game/tf-play.h"
#include "game/tf-worker.h"
#include "support/tf-oracle.h"

static const TfMode *real_mode;

/* Does on a small board what a search does on a large one: a long line, and a loose bound. */
static TfSolution *
solve_poorly (const TfBoard *board, const TfBudget *budget)
{
  g_autoptr (GArray) moves = tf_mode_list_moves (real_mode, board);
  g_autoptr (TfSolution) honest = real_mode->solve (board, &(TfBudget){ .work = 1 });
  TfMove blind = g_array_index (moves, TfMove, 0);
  TfBoard next = *board;
  TfSolution *solution;

  tf_mode_play (real_mode, &next, blind);
  solution = real_mode->solve (&next, &(TfBudget){ .work = 1 });
  g_array_prepend_val (solution->moves, blind);
  solution->lower_bound = MAX (1, honest->lower_bound - 1);
  return solution;
}

static TfAttempt *
begin (const TfPuzzle *puzzle)
{
  g_autoptr (TfGame) game = tf_game_new (puzzle);
  TfAttempt *attempt = tf_attempt_new (game, &(TfAttemptFacts){ 0 }, NULL);

  tf_play_find_par (attempt);
  return attempt;
}

static TfPuzzle
step (TfPuzzle position, TfMove move)
{
  g_assert_true (tf_mode_can_play (position.mode, &position.board, move));
  tf_mode_play (position.mode, &position.board, move);
  return position;
}

static void
check_hint (TfHint *hint, TfGame *game)
{
  TfPuzzle position = { tf_game_get_mode (game), *tf_game_get_board (game) };
  gboolean exact = position.mode == real_mode;
  int par = tf_oracle_count_fewest (tf_game_get_puzzle (game));
  int left = tf_oracle_count_fewest (&position);
  gboolean within_reach = tf_game_count_moves (game) + left == par;
  TfOutlook outlook = tf_hint_get_outlook (hint);
  TfMove move;

  if (exact || outlook != TF_OUTLOOK_UNKNOWN)
    g_assert_cmpint (outlook, ==,
                     within_reach ? TF_OUTLOOK_PAR_WITHIN_REACH : TF_OUTLOOK_PAR_OUT_OF_REACH);

  g_assert_true (tf_hint_get_move (hint, &move));
  position = step (position, move);
  if (exact || outlook == TF_OUTLOOK_PAR_WITHIN_REACH)
    g_assert_cmpint (tf_oracle_count_fewest (&position), ==, left - 1);
}

static TfHint *
await_hint (TfAttempt *attempt, TfHint *earlier)
{
  TfHint *hint = tf_hint_new (attempt, earlier);

  while (tf_hint_get_outlook (hint) == TF_OUTLOOK_SEARCHING)
    g_main_context_iteration (NULL, TRUE);
  return hint;
}

/* Strays at first and then follows the hints, which must bring the game to an end. */
static void
play_with_hints (TfAttempt *attempt, TfRandom *random, gboolean check)
{
  TfGame *game = tf_attempt_get_game (attempt);
  g_autoptr (TfHint) hint = NULL;

  while (!tf_game_is_solved (game))
    {
      g_autoptr (TfHint) earlier = g_steal_pointer (&hint);
      TfMove move;

      g_assert_cmpint (tf_game_count_moves (game), <, 200);
      hint = await_hint (attempt, earlier);
      if (check)
        check_hint (hint, game);
      if (tf_game_count_moves (game) < 4 && tf_random_below (random, 2))
        tf_play_at_random (game, random);
      else
        g_assert_true (tf_hint_get_move (hint, &move) && tf_game_play (game, move));
    }
}

static TfReview *
await_review (TfAttempt *attempt)
{
  TfReview *review = tf_review_new (attempt);

  while (tf_review_get_certainty (review) == TF_CERTAINTY_PENDING)
    g_main_context_iteration (NULL, TRUE);
  return review;
}

static void
check_review (TfAttempt *attempt, gboolean use_oracle)
{
  g_autoptr (TfReview) review = await_review (attempt);
  TfPuzzle before = *tf_attempt_get_puzzle (attempt);
  int n_moves = 0;
  const TfMove *moves = tf_game_get_history (tf_attempt_get_game (attempt), &n_moves);
  int lost = 0;

  g_assert_cmpint (tf_review_count_moves (review), ==, n_moves);
  if (before.mode == real_mode)
    g_assert_cmpint (tf_review_get_certainty (review), ==, TF_CERTAINTY_PROVEN);

  for (int i = 0; i < n_moves; i++)
    {
      TfVerdict verdict = tf_review_get_verdict (review, i);
      TfPuzzle after = step (before, moves[i]);
      TfPuzzle better = verdict.cost > 0 ? step (before, verdict.better) : after;

      lost += verdict.cost;
      g_assert_cmpint (verdict.cost, >=, 0);
      g_assert_cmpint (verdict.lost, ==, lost);
      g_assert_cmpint (tf_puzzle_equal (&better, &after), ==, verdict.cost == 0);
      if (use_oracle && verdict.certainty == TF_CERTAINTY_PROVEN)
        {
          int fewest = tf_oracle_count_fewest (&before);

          g_assert_cmpint (verdict.cost, ==, 1 + tf_oracle_count_fewest (&after) - fewest);
          g_assert_cmpint (tf_oracle_count_fewest (&better), ==, fewest - 1);
        }
      before = after;
    }
  if (!use_oracle)
    g_assert_cmpint (tf_review_get_verdict (review, 0).certainty, ==, TF_CERTAINTY_ESTIMATED);
}

static void
test_small_boards (gconstpointer poorly)
{
  TfRandom random = tf_random_from_text ("advice");

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    {
      TfMode poor = **mode;

      real_mode = *mode;
      poor.solve = solve_poorly;
      for (int round = 0; round < 25; round++)
        {
          g_autoptr (TfAttempt) attempt = NULL;
          TfPuzzle puzzle;

          tf_oracle_deal_any (&puzzle, poorly != NULL ? &poor : *mode, 9, 3, &random);
          attempt = begin (&puzzle);
          play_with_hints (attempt, &random, TRUE);
          check_review (attempt, TRUE);
        }
      tf_worker_drain ();
    }
}

static void
test_large_board_is_estimated (void)
{
  TfRandom random = tf_random_from_text ("large");
  g_autoptr (TfAttempt) attempt = NULL;
  g_autoptr (TfHint) hint = NULL;
  TfPuzzle puzzle;
  TfMode poor;

  real_mode = tf_modes_find ("classic");
  poor = *real_mode;
  poor.solve = solve_poorly;
  tf_puzzle_deal (&puzzle, &poor, (TfSize){ 20, 20, 6 }, &random);
  attempt = begin (&puzzle);
  hint = await_hint (attempt, NULL);
  g_assert_cmpint (tf_attempt_get_par (attempt).kind, ==, TF_PAR_BEST_KNOWN);
  g_assert_cmpint (tf_hint_get_outlook (hint), ==, TF_OUTLOOK_UNKNOWN);

  play_with_hints (attempt, &random, FALSE);
  check_review (attempt, FALSE);
  g_assert_false (tf_attempt_get_grade (attempt) == TF_GRADE_PERFECT);
  tf_worker_drain ();
}

static void
test_hint_on_unsolvable_board (void)
{
  TfPuzzle puzzle = tf_play_read ("cross:2x1c2:12");
  g_autoptr (TfAttempt) attempt = begin (&puzzle);

  for (int turn = 0; turn < 3; turn++)
    {
      g_autoptr (TfHint) hint = await_hint (attempt, NULL);
      TfMove move;

      g_assert_cmpint (tf_hint_get_outlook (hint), ==, TF_OUTLOOK_UNSOLVABLE);
      g_assert_false (tf_hint_get_move (hint, &move));
      tf_play_moves (tf_attempt_get_game (attempt), "1,1");
    }
  tf_worker_drain ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/advice/exact-solver", NULL, test_small_boards);
  g_test_add_data_func ("/advice/poor-solver", "poorly", test_small_boards);
  g_test_add_func ("/advice/large-board-is-estimated", test_large_board_is_estimated);
  g_test_add_func ("/advice/hint-on-unsolvable-board", test_hint_on_unsolvable_board);
  return g_test_run ();
}
