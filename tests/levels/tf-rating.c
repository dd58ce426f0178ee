#include "tf-rating.h"

#include "tf-simple-play.h"

gboolean
tf_rating_measure (const TfPuzzle *puzzle, TfRating *rating)
{
  const TfBudget budget = { .work = TF_RATING_WORK };
  g_autoptr (TfSolution) solution = puzzle->mode->solve (&puzzle->board, &budget);

  if (!tf_solution_is_proven (solution))
    return FALSE;

  rating->par = tf_solution_count_moves (solution);
  rating->n_wins = tf_simple_play_count_wins (puzzle, rating->par);
  return TRUE;
}

int
tf_rating_compare (TfRating a, TfRating b)
{
  return a.n_wins != b.n_wins ? b.n_wins - a.n_wins : a.par - b.par;
}
