#pragma once

#include <glib.h>

/* In a mode with a start tile, tile is that tile. In a mode that takes no color, color is 0. */
typedef struct
{
  int tile;
  int color;
} TfMove;

typedef struct
{
  GArray *moves;   /* of TfMove; the shortest line found */
  int lower_bound; /* no solution is shorter than this */
  gboolean unsolvable;
  guint64 work; /* what the search cost, in the units of TfBudget */
} TfSolution;

/* Called on the thread that began the search, when the line or the bound improves. */
typedef void (*TfProgressFunc) (const TfSolution *best, gpointer user_data);

/* Roughly a second of one core. Work is counted, not timed, so a search that is limited only by
 * work and memory gives the same answer on every machine. */
#define TF_WORK_PER_SECOND G_GUINT64_CONSTANT (1000000000)

/* What a search may spend. A zero field sets no limit. However small the budget, and even when
 * stopped, a search returns a valid solution with an honest bound. */
typedef struct
{
  gint64 microseconds;
  guint64 work;
  gsize bytes;
  const int *stop; /* read atomically; once nonzero, the search returns within 50 ms */
  TfProgressFunc progress;
  gpointer user_data;
  int jobs; /* threads for this one board, where 0 is 1; they change only how soon it is done */
} TfBudget;

TfSolution *tf_solution_new (void);
TfSolution *tf_solution_copy (const TfSolution *solution);
void tf_solution_free (TfSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfSolution, tf_solution_free)

static inline int
tf_solution_count_moves (const TfSolution *solution)
{
  return (int) solution->moves->len;
}

static inline TfMove
tf_solution_get_move (const TfSolution *solution, int index)
{
  return g_array_index (solution->moves, TfMove, index);
}

static inline gboolean
tf_solution_is_proven (const TfSolution *solution)
{
  return !solution->unsolvable && solution->lower_bound == tf_solution_count_moves (solution);
}
