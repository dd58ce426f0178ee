#include "solve/free/tf-free-exact.h"
#include "solve/free/tf-free-greedy.h"
#include "solve/tf-solve.h"

TfSolution *
tf_solve_free (const TfBoard *board, const TfBudget *budget)
{
  g_autofree TfFreeGraph *graph = tf_free_graph_new (board);
  int center;
  int radius = tf_free_graph_find_center (graph, &center);
  TfSearch search;

  tf_search_begin (&search, budget);
  tf_search_raise_bound (&search, MAX (radius, graph->n_colors_used - 1));
  tf_free_greedy_offer (graph, &search, center);
  while (!tf_search_is_over (&search)
         && tf_free_exact_search (graph, &search, search.best->lower_bound) == TF_FREE_NONE)
    tf_search_raise_bound (&search, search.best->lower_bound + 1);
  return tf_search_end (&search);
}
