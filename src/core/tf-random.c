#include "core/tf-random.h"

TfRandom
tf_random_from_text (const char *seed)
{
  guint64 hash = 0xcbf29ce484222325U;

  for (const char *c = seed; *c != '\0'; c++)
    hash = (hash ^ (guchar) *c) * 0x100000001b3U;
  return (TfRandom){ hash };
}

TfRandom
tf_random_from_entropy (void)
{
  return (TfRandom){ (guint64) g_random_int () << 32 | g_random_int () };
}

guint64
tf_random_next (TfRandom *random)
{
  guint64 bits = random->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

int
tf_random_below (TfRandom *random, int limit)
{
  g_assert (limit > 0);

  return (int) (tf_random_next (random) % (guint64) limit);
}
