#include "solve/cross/tf-cross-system.h"
#include "support/tf-oracle.h"

#include <string.h>

static const TfBudget no_limit;

static void
deal (TfPuzzle *puzzle, int width, int height, TfRandom *random)
{
  tf_puzzle_deal (puzzle, tf_modes_find ("cross"), (TfSize){ width, height, 2 }, random);
}

static TfSolution *
solve (const TfPuzzle *puzzle, const TfBudget *budget)
{
  TfSolution *solution = puzzle->mode->solve (&puzzle->board, budget);

  tf_oracle_replay (puzzle, solution);
  return solution;
}

/* Random pictures rather than deals, so that some have no solution. */
static void
test_matches_breadth_first (void)
{
  TfRandom random = tf_random_from_text ("breadth first");
  int n_unsolvable = 0;

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (TfSolution) solution = NULL;
      TfPuzzle puzzle;

      tf_oracle_deal_any (&puzzle, tf_modes_find ("cross"), 10, 2, &random);
      for (int tile = 0; tile < tf_board_count_tiles (&puzzle.board); tile++)
        puzzle.board.tiles[tile] = (guint8) tf_random_below (&random, 2);
      tf_oracle_compare (&puzzle);
      solution = puzzle.mode->solve (&puzzle.board, &no_limit);
      n_unsolvable += solution->unsolvable;
    }
  g_assert_cmpint (n_unsolvable, >, 10);
}

static void
test_shapes_match_breadth_first (void)
{
  TfRandom random = tf_random_from_text ("any shape");

  for (int i = 0; i < 400; i++)
    {
      TfPuzzle puzzle;

      tf_oracle_deal_shaped (&puzzle, tf_modes_find ("cross"), 10, 2, &random);
      tf_oracle_compare (&puzzle);
    }
}

static void
test_lights_out (void)
{
  TfPuzzle puzzle = { .mode = tf_modes_find ("cross") };
  g_autoptr (TfSolution) solution = NULL;

  tf_board_init (&puzzle.board, (TfSize){ 5, 5, 2, .has_goal = TRUE, .goal = 0 });
  memset (puzzle.board.tiles, 1, 25);
  solution = solve (&puzzle, &no_limit);
  g_assert_cmpint (solution->lower_bound, ==, 15);
}

/* Goes through every blend, toggling one quiet pattern at a time. */
static int
count_fewest_by_listing (const TfBoard *board)
{
  g_autoptr (TfCrossSystem) system = tf_cross_system_new (board);
  int fewest = G_MAXINT;

  for (int picture = 0; picture < TF_N_PICTURES; picture++)
    {
      guint8 presses[TF_MAX_TILES] = { 0 };

      for (guint i = 0; board->goal != !picture && i >> (system->n_sets - TF_N_PICTURES) == 0; i++)
        {
          int set = i == 0 ? picture : TF_N_PICTURES + __builtin_ctz (i);
          int count = 0;

          for (int tile = 0; tile < system->n_tiles; tile++)
            count += presses[tile] ^= (guint8) tf_cross_system_holds (system, set, tile);
          fewest = MIN (fewest, count);
        }
    }
  return fewest;
}

/* Presses at random on a board of one picture, so that there is a solution. */
static void
scramble (TfPuzzle *puzzle, TfRandom *random)
{
  TfBoard *board = &puzzle->board;

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    if (!tf_board_is_hole (board, tile))
      board->tiles[tile] = 0;
  for (TfMove move = { 0, 0 }; move.tile < tf_board_count_tiles (board); move.tile++)
    if (tf_mode_can_play (puzzle->mode, board, move) && tf_random_below (random, 2))
      tf_mode_play (puzzle->mode, board, move);
}

/* Holes make several clusters of quiet patterns, which the listing knows nothing about. */
static void
test_clusters_match_listing (void)
{
  TfRandom random = tf_random_from_text ("clusters");

  for (int n_compared = 0; n_compared < 100;)
    {
      g_autoptr (TfCrossSystem) system = NULL;
      g_autoptr (TfSolution) solution = NULL;
      TfPuzzle puzzle;

      tf_oracle_deal_shaped (&puzzle, tf_modes_find ("cross"), 200, 2, &random);
      scramble (&puzzle, &random);
      system = tf_cross_system_new (&puzzle.board);
      if (system->n_sets < 6 || system->n_sets > 14)
        continue;

      solution = solve (&puzzle, &no_limit);
      g_assert_true (tf_solution_is_proven (solution));
      g_assert_cmpint (solution->lower_bound, ==, count_fewest_by_listing (&puzzle.board));
      n_compared++;
    }
}

/* A column of triangles falls into pairs, and each is a quiet pattern. */
static void
test_many_islands (void)
{
  TfPuzzle puzzle = { .mode = tf_modes_find ("cross") };
  g_autoptr (TfSolution) solution = NULL;

  tf_board_init (&puzzle.board, (TfSize){ TF_MAX_SIDE, TF_MAX_SIDE, 2, TF_TILING_TRIANGLE });
  for (int tile = 0; tile < TF_MAX_TILES; tile++)
    puzzle.board.tiles[tile] = tile % 2 != 0 ? TF_HOLE : tile % TF_MAX_SIDE < 20;
  solution = solve (&puzzle, &no_limit);
  g_assert_true (tf_solution_is_proven (solution));
  g_assert_cmpint (solution->lower_bound, ==, 10 * TF_MAX_SIDE / 2);
}

/* These holes chain 129 quiet patterns together, so the search ends without a proof. */
static void
test_cluster_too_large (void)
{
  TfPuzzle puzzle = { .mode = tf_modes_find ("cross") };
  TfRandom random = tf_random_from_text ("too large");
  g_autoptr (TfSolution) first = NULL;
  g_autoptr (TfSolution) last = NULL;

  tf_board_init (&puzzle.board, (TfSize){ 48, 48, 2, TF_TILING_TRIANGLE, TRUE, 0 });
  for (int tile = 0; tile < 48 * 48; tile++)
    puzzle.board.tiles[tile] = tile % 3 == 1 && tile / 48 % 3 == 0 ? TF_HOLE : 1;
  scramble (&puzzle, &random);
  first = solve (&puzzle, &(TfBudget){ .work = 1 });
  last = solve (&puzzle, &no_limit);
  g_assert_false (tf_solution_is_proven (last));
  g_assert_cmpint (tf_solution_count_moves (last), <, tf_solution_count_moves (first));
}

static void
test_any_shape_on_any_budget (void)
{
  TfRandom random = tf_random_from_text ("large shapes");

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (TfSolution) least = NULL;
      g_autoptr (TfSolution) more = NULL;
      TfPuzzle puzzle;

      tf_oracle_deal_shaped (&puzzle, tf_modes_find ("cross"), TF_MAX_TILES, 2, &random);
      scramble (&puzzle, &random);
      least = solve (&puzzle, &(TfBudget){ .work = 1 });
      more = solve (&puzzle, &(TfBudget){ .work = TF_WORK_PER_SECOND / 100 });
      g_assert_cmpint (least->lower_bound, <=, more->lower_bound);
    }
}

/* These sides fill part of a vector, part of a block, and several blocks. */
static void
test_matches_listing (void)
{
  static const struct
  {
    int side;
    int n_quiet;
  } squares[] = { { 4, 4 }, { 5, 2 }, { 9, 8 }, { 11, 6 }, { 16, 8 }, { 19, 16 }, { 23, 14 } };
  TfRandom random = tf_random_from_text ("listing");

  for (gsize i = 0; i < G_N_ELEMENTS (squares); i++)
    for (int round = 0; round < 3; round++)
      {
        g_autoptr (TfCrossSystem) system = NULL;
        g_autoptr (TfSolution) solution = NULL;
        TfPuzzle puzzle;

        deal (&puzzle, squares[i].side, squares[i].side, &random);
        system = tf_cross_system_new (&puzzle.board);
        g_assert_cmpint (system->n_sets - TF_N_PICTURES, ==, squares[i].n_quiet);
        solution = solve (&puzzle, &no_limit);
        g_assert_true (tf_solution_is_proven (solution));
        g_assert_cmpint (solution->lower_bound, ==, count_fewest_by_listing (&puzzle.board));
      }
}

static void
test_all_shapes (void)
{
  TfRandom random = tf_random_from_text ("shapes");

  for (int width = 1; width <= TF_MAX_SIDE; width++)
    for (int height = 1; height <= TF_MAX_SIDE; height++)
      if (width * height > 2)
        {
          TfPuzzle puzzle;

          deal (&puzzle, width, height, &random);
          tf_solution_free (solve (&puzzle, &(TfBudget){ .work = 1 }));
        }
}

static void
test_tiny_budgets (void)
{
  static const int stop = TRUE;
  const TfBudget budgets[] = {
    { .work = 1 }, { .work = 100000 }, { .microseconds = 1 }, { .stop = &stop }, { .bytes = 1 },
  };
  TfRandom random = tf_random_from_text ("budgets");
  g_autoptr (TfSolution) best = NULL;
  TfPuzzle puzzle;

  deal (&puzzle, 30, 30, &random);
  best = solve (&puzzle, &no_limit);
  for (gsize i = 0; i < G_N_ELEMENTS (budgets); i++)
    {
      g_autoptr (TfSolution) solution = solve (&puzzle, &budgets[i]);

      g_assert_cmpint (solution->lower_bound, >, 0);
      g_assert_cmpint (solution->lower_bound, <=, best->lower_bound);
      g_assert_cmpint (tf_solution_count_moves (solution), >=, best->lower_bound);
    }
}

static void
stop_at_third_report (const TfSolution *best, gpointer user_data)
{
  int *state = user_data;

  state[0] = ++state[1] >= 3;
}

/* 61×61 has 2⁴⁰ blends for each picture, so only the stop flag can end this search soon. */
static void
test_stop (void)
{
  int state[2] = { FALSE, 0 };
  TfBudget budget = { .stop = state, .progress = stop_at_third_report, .user_data = state };
  TfRandom random = tf_random_from_text ("stop");
  g_autoptr (TfSolution) solution = NULL;
  TfPuzzle puzzle;

  deal (&puzzle, 61, 61, &random);
  solution = solve (&puzzle, &budget);
  g_assert_false (tf_solution_is_proven (solution));
  g_assert_cmpuint (solution->work, <, TF_WORK_PER_SECOND / 20);
}

static void
test_nearly_solved (void)
{
  static const int tiles[] = { 30, 59, 60, 1000, 1001, 3720 };
  TfPuzzle puzzle = { .mode = tf_modes_find ("cross") };
  g_autoptr (TfSolution) solution = NULL;

  tf_board_init (&puzzle.board, (TfSize){ 61, 61, 2 });
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    tf_mode_play (puzzle.mode, &puzzle.board, (TfMove){ tiles[i], 0 });
  solution = solve (&puzzle, &(TfBudget){ .work = TF_WORK_PER_SECOND / 20 });
  g_assert_cmpint (tf_solution_count_moves (solution), ==, G_N_ELEMENTS (tiles));
}

/* A change to the search shows here. */
static void
test_work_count (void)
{
  static const int sides[] = { 5, 9, 19, 30, 32 };
  TfRandom random = tf_random_from_text ("work");
  guint64 work = 0;
  int n_moves = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (TfSolution) solution = NULL;
      TfPuzzle puzzle;

      deal (&puzzle, sides[i], sides[i], &random);
      solution = solve (&puzzle, &(TfBudget){ .work = TF_WORK_PER_SECOND / 10 });
      g_assert_true (tf_solution_is_proven (solution));
      work += solution->work;
      n_moves += tf_solution_count_moves (solution);
    }
  g_assert_cmpint (n_moves, ==, 982);
  g_assert_cmpuint (work, ==, 6250553);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cross/matches-breadth-first", test_matches_breadth_first);
  g_test_add_func ("/cross/shapes-match-breadth-first", test_shapes_match_breadth_first);
  g_test_add_func ("/cross/lights-out", test_lights_out);
  g_test_add_func ("/cross/clusters-match-listing", test_clusters_match_listing);
  g_test_add_func ("/cross/many-islands", test_many_islands);
  g_test_add_func ("/cross/cluster-too-large", test_cluster_too_large);
  g_test_add_func ("/cross/any-shape-on-any-budget", test_any_shape_on_any_budget);
  g_test_add_func ("/cross/matches-listing", test_matches_listing);
  g_test_add_func ("/cross/all-shapes", test_all_shapes);
  g_test_add_func ("/cross/tiny-budgets", test_tiny_budgets);
  g_test_add_func ("/cross/stop", test_stop);
  g_test_add_func ("/cross/nearly-solved", test_nearly_solved);
  g_test_add_func ("/cross/work-count", test_work_count);
  return g_test_run ();
}
