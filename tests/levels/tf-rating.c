#include "tf-rating.h"

#include "modes/tf-modes.h"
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

int
tf_rating_count_from_one_tile (const TfBoard *board)
{
  guint8 is_tried[TF_MAX_TILES] = { 0 };
  TfBoard classic = *board;
  int fewest = G_MAXINT;

  for (classic.start = 0; classic.start < tf_board_count_tiles (board); classic.start++)
    if (!is_tried[classic.start])
      {
        g_autoptr (TfSolution) solution = NULL;
        TfRipple region;

        tf_board_find_region (board, classic.start, &region);
        for (int i = 0; i < region.n_tiles; i++)
          is_tried[region.tiles[i]] = TRUE;

        solution = tf_modes_find ("classic")->solve (&classic, &(TfBudget){ 0 });
        g_assert (tf_solution_is_proven (solution));
        fewest = MIN (fewest, tf_solution_count_moves (solution));
      }
  return fewest;
}
