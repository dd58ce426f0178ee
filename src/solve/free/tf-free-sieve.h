#pragma once

#include "solve/free/tf-free-patches.h"
#include "solve/free/tf-free-queue.h"

/* Goes through the parts and joins of one cost, and queues those that may be finished in time. */
typedef struct _TfFreeSieve TfFreeSieve;

/* There is a queue for each color. */
TfFreeSieve *tf_free_sieve_new (const TfFreePatches *patches, TfFreeQueue *queues);
void tf_free_sieve_free (TfFreeSieve *sieve);

/* Costs rise from 1, and the patches of each are listed before the next begins. This and
 * tf_free_sieve_advance() return FALSE if the budget ran out. */
gboolean tf_free_sieve_begin (TfFreeSieve *sieve, int cost, int limit);
gboolean tf_free_sieve_is_done (const TfFreeSieve *sieve);

/* Sifts a batch. */
gboolean tf_free_sieve_advance (TfFreeSieve *sieve);
