#pragma once

#include <glib.h>

/* Seeds and daily boards promise the same deal in every release, so this generator (SplitMix64,
 * seeded by FNV-1a) must never change. GRand makes no such promise. */
typedef struct
{
  guint64 state;
} TfRandom;

TfRandom tf_random_from_text (const char *seed);
TfRandom tf_random_from_entropy (void);

guint64 tf_random_next (TfRandom *random);
int tf_random_below (TfRandom *random, int limit);
