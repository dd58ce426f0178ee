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
  MOST_DOUBT = 3000,
  MANY_REGIONS = 2000,
  FIRST_TURN = 1000000,
  WORK_PER_QUESTION = 2000,
  FEW_REGIONS = 64,
  FEW_REGIONS_PER_MOVE = 4,
};

/* The beam's share of the work grows with the board, and with the gap between line and bound. Where
 * both are small, the beam soon has its best line and all that is left is the proof; where they are
 * large, there is no hope of one, but the bound still gets a fifth, unless the board is too
 * large for even that to move. */
static gboolean
is_beam_due (const TfFreeGraph *graph, const TfFreeQuestion *question, guint64 beam_work,
             guint64 exact_work)
{
  int gap = tf_free_question_count_moves (question) - tf_free_question_get_bound (question);
  guint64 doubt = (guint64) graph->n_regions * gap;

  if (graph->n_regions <= MANY_REGIONS)
    doubt = MIN (doubt, MOST_DOUBT);
  return beam_work * EVEN_SHARE_DOUBT / doubt <= exact_work * doubt / EVEN_SHARE_DOUBT;
}

/* On a small or narrow island, the last round of the proof is too near to bother with others. */
static int
choose_first_limit (const TfFreeGraph *graph, const TfFreeQuestion *question)
{
  int bound = tf_free_question_get_bound (question);

  return graph->n_regions <= MAX (FEW_REGIONS, FEW_REGIONS_PER_MOVE * bound) ? G_MAXINT : bound;
}

static void
improve (const TfFreeGraph *graph, const TfFreeQuestion *question, int center, guint64 turn,
         gboolean vectors)
{
  TfSearch *search = question->search;
  guint64 start = search->work;
  int first_limit = choose_first_limit (graph, question);
  g_autoptr (TfFreeExact) exact = tf_free_exact_new (graph, question, center, first_limit, vectors);
  TfFreeBuffer gaps = { 0 };
  gboolean beam_can_run = tf_free_guide_measure (graph, search, center, &gaps);
  guint64 beam_work = 0;
  int width = FIRST_WIDTH;

  while (tf_free_question_is_open (question) && search->work - start < turn)
    {
      guint64 before = search->work;

      if (beam_can_run
          && (exact == NULL
              || is_beam_due (graph, question, beam_work, before - start - beam_work)))
        {
          beam_can_run =
              tf_free_beam_search (graph, question, gaps.data, width) && width < MAX_WIDTH;
          beam_work += search->work - before;
          width *= WIDTH_GROWTH;
        }
      else if (exact == NULL)
        tf_free_question_give_up (question);
      else if (!tf_free_exact_advance (exact))
        g_clear_pointer (&exact, tf_free_exact_free);
    }
  tf_free_buffer_clear (&gaps, search);
}

/* Gives a first line and bound, and then searches for about as much work as the turn allows. */
static void
ask (const TfBoard *board, const TfFreeQuestion *question, guint64 turn, gboolean vectors)
{
  g_autofree TfFreeGraph *graph = tf_free_graph_new (board, question);
  int center;

  /* A move merges a region with some of its neighbors, which shortens the radius by at most one;
   * and it removes at most one color. */
  tf_free_question_raise_bound (question, tf_free_graph_find_center (graph, &center));
  tf_free_question_raise_bound (question, graph->n_colors_used - 1);
  tf_free_greedy_offer (graph, question, center);

  if (turn == 0 || !tf_free_question_is_open (question))
    return;

  tf_free_question_raise_bound (question, tf_free_graph_bound_by_colors (graph, center));
  if (tf_search_spend (question->search, WORK_PER_QUESTION) && tf_free_question_is_open (question))
    improve (graph, question, center, turn, vectors);
}

/* Gives each open question a turn, and returns how many there were. */
static int
ask_around (const TfBoard *board, TfFreeQuestion question, guint64 turn, gboolean vectors)
{
  int n_open = 0;

  for (question.goal = TF_NO_COLOR; question.goal < board->n_colors; question.goal++)
    for (question.island = 0; question.island < tf_free_islands_count (question.islands);
         question.island++)
      if (tf_free_question_is_open (&question))
        {
          n_open++;
          ask (board, &question, turn, vectors);
        }
  return n_open;
}

TfSolution *
tf_free_solve (const TfBoard *board, const TfBudget *budget, gboolean vectors)
{
  TfSearch search;
  g_autoptr (TfFreeIslands) islands = tf_free_islands_new (board, &search);
  TfFreeQuestion question = { .islands = islands, .search = &search, .goal = TF_NO_COLOR };
  int n_open = tf_free_islands_count (islands);

  tf_search_begin (&search, budget);
  for (; question.island < n_open; question.island++)
    ask (board, &question, n_open > 1 ? 0 : G_MAXUINT64, vectors);

  /* Each turn starts afresh, so they grow fast. A question that is alone keeps its turn. */
  for (guint64 turn = FIRST_TURN; n_open > 0; turn = MIN (turn, G_MAXUINT64 / 4) * 4)
    n_open = ask_around (board, question, n_open > 1 ? turn : G_MAXUINT64, vectors);
  return tf_search_end (&search);
}

TfSolution *
tf_solve_free (const TfBoard *board, const TfBudget *budget)
{
  return tf_free_solve (board, budget, TF_CPU_HAS_VECTORS);
}
