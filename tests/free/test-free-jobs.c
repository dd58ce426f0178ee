#include "support/tf-oracle.h"
#include "tf-free-check.h"

static void
check_jobs (TfSize size, TfBudget budget, gboolean is_proven)
{
  TfRandom random = tf_random_from_text ("free jobs");
  g_autoptr (TfSolution) alone = NULL;
  TfPuzzle puzzle;

  tf_puzzle_deal (&puzzle, tf_modes_find ("free"), size, &random);
  alone = puzzle.mode->solve (&puzzle.board, &budget);
  tf_oracle_replay (&puzzle, alone);
  g_assert_cmpint (tf_solution_is_proven (alone), ==, is_proven);

  for (budget.jobs = 2; budget.jobs <= 5; budget.jobs += 3)
    {
      g_autoptr (TfSolution) shared = puzzle.mode->solve (&puzzle.board, &budget);

      tf_free_check_same (shared, alone);
    }
}

static void
test_same_proof (void)
{
  check_jobs ((TfSize){ 12, 12, 5 }, (TfBudget){ 0 }, TRUE);
  check_jobs ((TfSize){ 7, 7, 10 }, (TfBudget){ 0 }, TRUE);
  check_jobs ((TfSize){ 16, 8, 5, TF_TILING_TRIANGLE, TRUE, 2 }, (TfBudget){ 0 }, TRUE);
}

static void
test_same_when_work_runs_out (void)
{
  for (guint64 work = 2000000; work < 20000000; work *= 3)
    check_jobs ((TfSize){ 16, 16, 6 }, (TfBudget){ .work = work }, FALSE);
}

static void
test_same_when_memory_runs_out (void)
{
  check_jobs ((TfSize){ 14, 14, 6 }, (TfBudget){ .work = 30000000, .bytes = 600000 }, FALSE);
}

static void
test_time_ends_every_job (void)
{
  TfRandom random = tf_random_from_text ("free time");
  g_autoptr (TfSolution) solution = NULL;
  TfPuzzle puzzle;

  tf_puzzle_deal (&puzzle, tf_modes_find ("free"), (TfSize){ 20, 20, 8 }, &random);
  solution = puzzle.mode->solve (&puzzle.board, &(TfBudget){ .microseconds = 100000, .jobs = 3 });
  tf_oracle_replay (&puzzle, solution);
  g_assert_false (tf_solution_is_proven (solution));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/free-jobs/same-proof", test_same_proof);
  g_test_add_func ("/free-jobs/same-when-work-runs-out", test_same_when_work_runs_out);
  g_test_add_func ("/free-jobs/same-when-memory-runs-out", test_same_when_memory_runs_out);
  g_test_add_func ("/free-jobs/time-ends-every-job", test_time_ends_every_job);
  return g_test_run ();
}
