#pragma once

#include "core/tf-solution.h"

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
