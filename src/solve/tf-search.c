#include "solve/tf-search.h"

#include <stdatomic.h>

/* About 0.2 ms: often enough to stop promptly, and seldom enough to hide the clock's cost. */
#define WORK_BETWEEN_CHECKS (TF_WORK_PER_SECOND / 5000)

void
tf_search_begin (TfSearch *search, const TfBudget *budget)
{
  *search = (TfSearch){ .budget = *budget, .best = tf_solution_new () };
  if (budget->microseconds > 0)
    search->deadline = g_get_monotonic_time () + budget->microseconds;
}

TfSolution *
tf_search_end (TfSearch *search)
{
  g_assert (search->has_line || search->best->unsolvable);

  g_clear_pointer (&search->team, tf_team_free);
  search->best->work = search->work;
  return g_steal_pointer (&search->best);
}

static void
report_progress (TfSearch *search)
{
  if (!search->has_line)
    return;

  g_assert (search->best->lower_bound <= tf_solution_count_moves (search->best));

  search->best->work = search->work;
  if (search->budget.progress != NULL)
    search->budget.progress (search->best, search->budget.user_data);
}

void
tf_search_offer (TfSearch *search, const TfMove *moves, int n_moves)
{
  if (search->has_line && n_moves >= tf_solution_count_moves (search->best))
    return;

  search->has_line = TRUE;
  g_array_set_size (search->best->moves, 0);
  g_array_append_vals (search->best->moves, moves, n_moves);
  report_progress (search);
}

void
tf_search_raise_bound (TfSearch *search, int bound)
{
  if (bound <= search->best->lower_bound)
    return;

  search->best->lower_bound = bound;
  report_progress (search);
}

gboolean
tf_search_is_over (const TfSearch *search)
{
  return search->spent || (search->has_line && tf_solution_is_proven (search->best));
}

gboolean
tf_search_reserve (TfSearch *search, gsize bytes)
{
  if (search->budget.bytes > 0 && bytes > search->budget.bytes - search->bytes)
    return FALSE;

  search->bytes += bytes;
  return TRUE;
}

void
tf_search_release (TfSearch *search, gsize bytes)
{
  g_assert (bytes <= search->bytes);

  search->bytes -= bytes;
}

int
tf_search_count_workers (const TfSearch *search)
{
  return CLAMP (search->budget.jobs, 1, TF_MAX_WORKERS);
}

void
tf_search_share (TfSearch *search, int n_tasks, TfTaskFunc func, gpointer data)
{
  if (n_tasks < 2 || tf_search_count_workers (search) == 1)
    {
      for (int task = 0; task < n_tasks; task++)
        func (data, task, 0);
      return;
    }

  if (search->team == NULL)
    search->team = tf_team_new (tf_search_count_workers (search));
  tf_team_run (search->team, n_tasks, func, data);
}

typedef struct
{
  const TfSearch *search;
  TfWorkFunc func;
  gpointer data;
  int n_tasks;
  guint64 most_work;
  atomic_int next_task;
  atomic_bool is_cut_short;
  _Atomic guint64 work;
} Shift;

static void
work_shift (gpointer data, int worker, int thread)
{
  Shift *shift = data;
  guint64 unchecked = 0;

  for (int task; !shift->is_cut_short && (task = shift->next_task++) < shift->n_tasks;)
    {
      guint64 work = shift->func (shift->data, task, worker);

      unchecked += work;
      if (atomic_fetch_add (&shift->work, work) + work >= shift->most_work
          || (unchecked >= WORK_BETWEEN_CHECKS && tf_search_is_interrupted (shift->search)))
        shift->is_cut_short = TRUE;
      unchecked %= WORK_BETWEEN_CHECKS;
    }
}

gboolean
tf_search_share_work (TfSearch *search, int n_workers, int n_tasks, TfWorkFunc func, gpointer data)
{
  guint64 most_work = search->budget.work > 0 ? search->budget.work : G_MAXUINT64;
  Shift shift = { search, func, data, n_tasks, most_work, 0, search->spent, search->work };

  tf_search_share (search, MIN (n_workers, n_tasks), work_shift, &shift);

  /* How far the tasks overshot depends on the workers, so that is not booked. */
  search->spent = shift.is_cut_short;
  return tf_search_spend (search, MAX (MIN (shift.work, most_work), search->work) - search->work);
}

gboolean
tf_search_is_interrupted (const TfSearch *search)
{
  return (search->deadline > 0 && g_get_monotonic_time () >= search->deadline)
         || (search->budget.stop != NULL && g_atomic_int_get (search->budget.stop));
}

void
tf_search_check_budget (TfSearch *search)
{
  search->next_check = search->work + WORK_BETWEEN_CHECKS;
  if ((search->budget.work > 0 && search->work >= search->budget.work)
      || tf_search_is_interrupted (search))
    search->spent = TRUE;
}
