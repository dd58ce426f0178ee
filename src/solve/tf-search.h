#pragma once

#include "core/tf-solution.h"
#include "solve/tf-team.h"

enum
{
  TF_MAX_WORKERS = 32,
};

/* What every solver shares: the best answer so far, and the accounts of its budget. */
typedef struct
{
  TfBudget budget;
  TfSolution *best;
  gboolean has_line;
  gint64 deadline;
  guint64 work;
  guint64 next_check;
  gsize bytes;
  gboolean spent;
  TfTeam *team; /* once there has been something to share */
} TfSearch;

void tf_search_begin (TfSearch *search, const TfBudget *budget);
TfSolution *tf_search_end (TfSearch *search);

/* Keeps a line that solves the board, if it is the shortest so far. */
void tf_search_offer (TfSearch *search, const TfMove *moves, int n_moves);

/* Records a proof that no solution is shorter than bound. */
void tf_search_raise_bound (TfSearch *search, int bound);

/* Whether the best line is proven, or the time or work is spent, or the caller said to stop. */
gboolean tf_search_is_over (const TfSearch *search);

/* Books memory before it is allocated. Books nothing and returns FALSE if that would pass the cap.
 */
gboolean tf_search_reserve (TfSearch *search, gsize bytes);
void tf_search_release (TfSearch *search, gsize bytes);

/* From 1 to TF_MAX_WORKERS. */
int tf_search_count_workers (const TfSearch *search);

/* Runs tasks on every worker, and returns when all have ended. For the answer to be the same with
 * any number of workers, no task may depend on another of the same call, or on its worker. A task
 * leaves the search alone, except for the next function: book its work and memory from outside. */
void tf_search_share (TfSearch *search, int n_tasks, TfTaskFunc func, gpointer data);

/* The same for short tasks that return their work, on at most n_workers. Returns FALSE if the
 * budget ran out, and then it is left to chance which tasks ran. */
typedef guint64 (*TfWorkFunc) (gpointer data, int task, int worker);
gboolean tf_search_share_work (TfSearch *search, int n_workers, int n_tasks, TfWorkFunc func,
                               gpointer data);

/* Whether time is up or the caller said to stop. Any thread may ask; it reads the clock. */
gboolean tf_search_is_interrupted (const TfSearch *search);

void tf_search_check_budget (TfSearch *search);

/* Books work, and returns whether the search may go on. Cheap enough for inner loops. */
static inline gboolean
tf_search_spend (TfSearch *search, guint64 work)
{
  search->work += work;
  if (G_UNLIKELY (search->work >= search->next_check))
    tf_search_check_budget (search);
  return !search->spent;
}
