#include "solve/free/tf-free.h"

#include "solve/free/tf-free-beam.h"
#include "solve/free/tf-free-exact.h"
#include "solve/free/tf-free-greedy.h"

enum
{
  FIRST_WIDTH = 4,
  WIDTH_GROWTH = 4,
  MAX_WIDTH = 1 << 20,
  EVEN_SHARE_DOUBT = 1500,
};

/* The beam's share of the work grows with the board, and with the gap between line and bound. Where
 * both are small, the beam soon has its best line and all that is left is the proof; where they are
 * large, there is no hope of one. */
static gboolean
is_beam_due (const TfFreeGraph *graph, const TfSearch *search, guint64 beam_work)
{
  int gap = tf_solution_count_moves (search->best) - search->best->lower_bound;
  guint64 doubt = (guint64) graph->n_regions * gap;
  guint64 exact_work = search->work - beam_work;

  return beam_work * EVEN_SHARE_DOUBT / doubt <= exact_work * doubt / EVEN_SHARE_DOUBT;
}

static void
improve (const TfFreeGraph *graph, TfSearch *search, int center, gboolean vectors)
{
  g_autoptr (TfFreeExact) exact = tf_free_exact_new (graph, search, vectors);
  TfFreeBuffer gaps = { 0 };
  gboolean beam_can_run = tf_free_guide_measure (graph, search, center, &gaps);
  guint64 beam_work = 0;
  int width = FIRST_WIDTH;

  while (!tf_search_is_over (search) && (beam_can_run || exact != NULL))
    if (beam_can_run && (exact == NULL || is_beam_due (graph, search, beam_work)))
      {
        guint64 work_before = search->work;

        beam_can_run = tf_free_beam_search (graph, search, gaps.data, width) && width < MAX_WIDTH;
        beam_work += search->work - work_before;
        width *= WIDTH_GROWTH;
      }
    else if (!tf_free_exact_advance (exact))
      g_clear_pointer (&exact, tf_free_exact_free);

  tf_free_buffer_clear (&gaps, search);
}

TfSolution *
tf_free_solve (const TfBoard *board, const TfBudget *budget, gboolean vectors)
{
  g_autofree TfFreeGraph *graph = NULL;
  TfSearch search;
  int center;

  tf_search_begin (&search, budget);
  graph = tf_free_graph_new (board);

  /* A move merges a region with some of its neighbors, which shortens the radius by at most one;
   * and it removes at most one color. */
  tf_search_raise_bound (&search, tf_free_graph_find_center (graph, &center));
  tf_search_raise_bound (&search, graph->n_colors_used - 1);

  tf_free_greedy_offer (graph, &search, center);
  if (!tf_search_is_over (&search))
    improve (graph, &search, center, vectors);
  return tf_search_end (&search);
}

TfSolution *
tf_solve_free (const TfBoard *board, const TfBudget *budget)
{
  return tf_free_solve (board, budget, TF_CPU_HAS_VECTORS);
}
