#pragma once

#include "solve/free/tf-free-graph.h"
#include "solve/tf-search.h"

typedef enum
{
  TF_FREE_FOUND, /* a line was offered */
  TF_FREE_NONE,
  TF_FREE_GAVE_UP, /* out of time, work or memory */
} TfFreeOutcome;

/* Looks for a line of at most limit moves. The board is not solved yet. */
TfFreeOutcome tf_free_exact_search (const TfFreeGraph *graph, TfSearch *search, int limit);
