#pragma once

#include "solve/free/tf-free-graph.h"

/* Asks whether a number of moves, the limit, is enough. If so it offers a shortest line, and if not
 * it raises the bound and asks again. */
typedef struct _TfFreeExact TfFreeExact;

/* The question is open. The center is any region, and best a central one. The first limit
 * is brought to between the bound and the line. */
TfFreeExact *tf_free_exact_new (const TfFreeGraph *graph, const TfFreeQuestion *question,
                                int center, int first_limit, gboolean vectors);
void tf_free_exact_free (TfFreeExact *exact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfFreeExact, tf_free_exact_free)

/* Does a piece of that work. FALSE if there is no more that it can do. */
gboolean tf_free_exact_advance (TfFreeExact *exact);
