#include "solve/classic/tf-groups.h"

#include <string.h>

enum
{
  NO_REGION = -1,
};

typedef struct
{
  TfFork *forks;
  int n_forks;
  int most_forks;
  int n_groups;
} Tree;

void
tf_positions_sample (const TfPositions *positions, int word, guint64 digits[TF_SAMPLE_BITS])
{
  guint64 sums[TF_SAMPLE_BITS] = { 0 };

  for (guint64 i = 0; i < TF_N_SAMPLES; i++)
    {
      guint64 carry =
          tf_positions_get (positions, (guint) (i * positions->count / TF_N_SAMPLES))[word];

#pragma GCC unroll 5
      for (int place = 0; place < TF_SAMPLE_BITS; place++)
        {
          sums[place] ^= carry;
          carry &= ~sums[place];
        }
    }
  memcpy (digits, sums, sizeof sums);
}

/* The region that comes nearest to halving the samples. Far ones part fewer positions from those
 * that outdo them. */
static int
choose_region (const TfPositions *samples)
{
  guint64 digits[TF_MAX_SET_WORDS][TF_SAMPLE_BITS];

  for (int word = 0; word < samples->n_words; word++)
    tf_positions_sample (samples, word, digits[word]);

  for (int count = TF_N_SAMPLES / 2; count > 0; count--)
    for (int word = samples->n_words - 1; word >= 0; word--)
      {
        guint64 touched_by_count = G_MAXUINT64;
        guint64 missed_by_count = G_MAXUINT64;

        for (int place = 0; place < TF_SAMPLE_BITS; place++)
          {
            guint64 matches = count >> place & 1 ? digits[word][place] : ~digits[word][place];

            touched_by_count &= matches;
            missed_by_count &= ~matches;
          }
        if ((touched_by_count | missed_by_count) != 0)
          return word * 64 + __builtin_ctzll (touched_by_count | missed_by_count);
      }
  return NO_REGION;
}

static int
grow (Tree *tree, TfPositions samples)
{
  int region = samples.count > TF_N_SAMPLES && tree->n_forks < tree->most_forks
                   ? choose_region (&samples)
                   : NO_REGION;
  TfPositions rest = samples;
  int fork = tree->n_forks;

  if (region == NO_REGION)
    return ~tree->n_groups++;

  for (guint i = 0; i < samples.count; i++)
    if (tf_position_has (tf_positions_get (&samples, i), region))
      {
        guint32 index = samples.indexes[i];

        samples.indexes[i] = *rest.indexes;
        *rest.indexes++ = index;
        rest.count--;
      }
  samples.count -= rest.count;

  tree->n_forks++;
  tree->forks[fork].region = region;
  tree->forks[fork].next[TRUE] = grow (tree, samples);
  tree->forks[fork].next[FALSE] = grow (tree, rest);
  return fork;
}

int
tf_groups_plan (TfFork *forks, int most_groups, TfPositions samples)
{
  Tree tree = { .forks = forks, .most_forks = most_groups - 1 };

  grow (&tree, samples);
  return tree.n_groups;
}
