#pragma once

#include "solve/free/tf-free-graph.h"

/* Offers a line that floods from one region. Takes next to no time or memory, and never fails. */
void tf_free_greedy_offer (const TfFreeGraph *graph, const TfFreeQuestion *question, int start);
