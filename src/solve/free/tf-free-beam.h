#pragma once

#include "solve/free/tf-free-guide.h"

/* Looks for a shorter line that grows a single flood, and keeps only the width most promising
 * floods after each move. It proves nothing. FALSE if the budget ran out. */
gboolean tf_free_beam_search (const TfFreeGraph *graph, const TfFreeQuestion *question,
                              const TfFreeGaps *gaps, int width);
