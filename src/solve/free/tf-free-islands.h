#pragma once

#include "core/tf-board.h"
#include "solve/tf-search.h"

/* Islands share nothing but the color that they end on. This holds the lines and bounds of each,
 * and passes the best sum on to the search. Most boards are one island. */
typedef struct _TfFreeIslands TfFreeIslands;

/* How few moves make one island a given color, or any for TF_NO_COLOR. */
typedef struct
{
  TfFreeIslands *islands;
  TfSearch *search;
  int island;
  int goal;
} TfFreeQuestion;

TfFreeIslands *tf_free_islands_new (const TfBoard *board, TfSearch *search);
void tf_free_islands_free (TfFreeIslands *islands);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfFreeIslands, tf_free_islands_free)

int tf_free_islands_count (const TfFreeIslands *islands);
const guint16 *tf_free_islands_get_tiles (const TfFreeIslands *islands, int island, int *n_tiles);

/* Takes a line that makes the island one color, even if that is not the goal. The search hears of
 * a line once every island has one. */
void tf_free_question_offer (const TfFreeQuestion *question, const TfMove *moves, int n_moves);
void tf_free_question_raise_bound (const TfFreeQuestion *question, int bound);

/* The others need a line for every island. */
int tf_free_question_count_moves (const TfFreeQuestion *question);
int tf_free_question_get_bound (const TfFreeQuestion *question);

/* Whether the board's par may still depend on the answer, and it is this question's turn. */
gboolean tf_free_question_is_open (const TfFreeQuestion *question);

/* Closes a question that no search has the memory for. */
void tf_free_question_give_up (const TfFreeQuestion *question);
