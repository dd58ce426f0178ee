#pragma once

#include "solve/free/tf-free-graph.h"
#include "solve/tf-search.h"

/* Asks whether the search's lower bound can be met. If so it offers a line, and if not it raises
 * the bound and asks again. */
typedef struct _TfFreeExact TfFreeExact;

/* The board is not solved yet. */
TfFreeExact *tf_free_exact_new (const TfFreeGraph *graph, const TfFreeQuestion *question,
                                gboolean vectors);
void tf_free_exact_free (TfFreeExact *exact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfFreeExact, tf_free_exact_free)

/* Does a piece of that work. FALSE if there is no more that it can do. */
gboolean tf_free_exact_advance (TfFreeExact *exact);
