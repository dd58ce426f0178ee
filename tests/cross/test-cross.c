#include "solve/cross/tf-cross-system.h"
#include "support/tf-oracle.h"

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

static int
count_fewest_by_listing (const TfBoard *board)
{
  g_autofree TfCrossSystem *system = tf_cross_system_new (board);
  int fewest = G_MAXINT;

  for (int picture = 0; picture < 2; picture++)
    for (guint64 blend = 0; blend >> system->n_quiet == 0; blend++)
      {
        TfCrossSet presses = tf_cross_system_blend (system, picture, blend);
        int count = 0;

        for (int row = 0; row < board->height; row++)
          count += __builtin_popcountll (presses.rows[row]);
        fewest = MIN (fewest, count);
      }
  return fewest;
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
        g_autofree TfCrossSystem *system = NULL;
        g_autoptr (TfSolution) solution = NULL;
        TfPuzzle puzzle;

        deal (&puzzle, squares[i].side, squares[i].side, &random);
        system = tf_cross_system_new (&puzzle.board);
        g_assert_cmpint (system->n_quiet, ==, squares[i].n_quiet);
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
  g_assert_cmpuint (work, ==, 6248208);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cross/matches-breadth-first", test_matches_breadth_first);
  g_test_add_func ("/cross/matches-listing", test_matches_listing);
  g_test_add_func ("/cross/all-shapes", test_all_shapes);
  g_test_add_func ("/cross/tiny-budgets", test_tiny_budgets);
  g_test_add_func ("/cross/stop", test_stop);
  g_test_add_func ("/cross/nearly-solved", test_nearly_solved);
  g_test_add_func ("/cross/work-count", test_work_count);
  return g_test_run ();
}
