#include "solve/tf-search.h"
#include "support/tf-oracle.h"

#define MILLISECOND (TF_WORK_PER_SECOND / 1000)

enum
{
  N_WORKERS = 4,
  MOST_TASKS = 50,
};

/* Not atomic, so that ThreadSanitizer sees any task that is not kept apart from another. */
typedef struct
{
  int runs_of_task[MOST_TASKS];
  int runs_of_worker[N_WORKERS];
} Counts;

static void
count_run (gpointer data, int task, int worker)
{
  Counts *counts = data;

  g_assert_cmpint (worker, <, N_WORKERS);
  counts->runs_of_task[task]++;
  counts->runs_of_worker[worker]++;
  g_thread_yield ();
}

static void
test_each_task_runs_once (void)
{
  TfTeam *team = tf_team_new (N_WORKERS);

  for (int n_tasks = 0; n_tasks < MOST_TASKS; n_tasks += 7)
    {
      Counts counts = { 0 };
      int n_runs = 0;

      tf_team_run (team, n_tasks, count_run, &counts);
      for (int task = 0; task < MOST_TASKS; task++)
        g_assert_cmpint (counts.runs_of_task[task], ==, task < n_tasks);
      for (int worker = 0; worker < N_WORKERS; worker++)
        n_runs += counts.runs_of_worker[worker];
      g_assert_cmpint (n_runs, ==, n_tasks);
    }
  tf_team_free (team);
}

/* Ends only once every worker is in it. */
static void
meet (gpointer data, int task, int worker)
{
  int *n_present = data;

  g_atomic_int_inc (n_present);
  while (g_atomic_int_get (n_present) < N_WORKERS)
    g_usleep (100);
}

static void
test_sleeping_workers_wake (void)
{
  TfTeam *team = tf_team_new (N_WORKERS);

  for (int round = 0; round < 3; round++)
    {
      int n_present = 0;

      g_usleep (5000);
      tf_team_run (team, N_WORKERS, meet, &n_present);
      g_assert_cmpint (n_present, ==, N_WORKERS);
    }
  tf_team_free (team);
}

static TfPuzzle
deal (TfSize size)
{
  TfRandom random = tf_random_from_text ("jobs");
  TfPuzzle puzzle;

  tf_puzzle_deal (&puzzle, tf_modes_find ("classic"), size, &random);
  puzzle.board.start = tf_board_tile_at_place (&puzzle.board, TF_PLACE_CENTER);
  return puzzle;
}

static void
test_jobs_change_nothing (void)
{
  static const struct
  {
    TfSize size;
    TfBudget budget;
    gboolean is_proven;
  } cases[] = {
    { { 20, 20, 6 }, { 0 }, TRUE },
    { { 18, 18, 10 }, { .work = 23 * MILLISECOND } },
    { { 18, 18, 10 }, { .work = 71 * MILLISECOND } },
    { { 18, 18, 10, TF_TILING_HEXAGON, TRUE }, { .bytes = 1500000 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TfPuzzle puzzle = deal (cases[i].size);
      TfBudget budget = cases[i].budget;
      g_autoptr (TfSolution) alone = puzzle.mode->solve (&puzzle.board, &budget);

      tf_oracle_replay (&puzzle, alone);
      g_assert_cmpint (tf_solution_is_proven (alone), ==, cases[i].is_proven);
      for (budget.jobs = 2; budget.jobs <= 5; budget.jobs += 3)
        {
          g_autoptr (TfSolution) shared = puzzle.mode->solve (&puzzle.board, &budget);

          tf_oracle_assert_same (alone, shared);
        }
    }
}

static void
test_workers_stop_in_time (void)
{
  TfPuzzle puzzle = deal ((TfSize){ 30, 30, 10 });
  TfBudget budget = { .microseconds = 200000, .jobs = N_WORKERS };
  g_autoptr (TfSolution) solution = puzzle.mode->solve (&puzzle.board, &budget);

  tf_oracle_replay (&puzzle, solution);
  g_assert_false (tf_solution_is_proven (solution));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/each-task-runs-once", test_each_task_runs_once);
  g_test_add_func ("/jobs/sleeping-workers-wake", test_sleeping_workers_wake);
  g_test_add_func ("/jobs/change-nothing", test_jobs_change_nothing);
  g_test_add_func ("/jobs/workers-stop-in-time", test_workers_stop_in_time);
  return g_test_run ();
}
