/* A Walsh-Hadamard transform scores a whole block of blends for a few additions each. The low bits
 * of a blend choose a lane, and the next ones a vector. */

#include "solve/cross/tf-cross-block.h"

#include <string.h>

enum
{
  LANE_BITS = 3,
  N_LANES = 1 << LANE_BITS,
  WORK_PER_GROUP = 2,
  WORK_PER_BUTTERFLY = 2,
};

typedef gint16 Scores __attribute__ ((vector_size (N_LANES * sizeof (gint16))));

/* Negative where the row and the lane share an odd number of bits. */
static const Scores lane_signs[N_LANES] = {
  { 1, 1, 1, 1, 1, 1, 1, 1 },     { 1, -1, 1, -1, 1, -1, 1, -1 }, { 1, 1, -1, -1, 1, 1, -1, -1 },
  { 1, -1, -1, 1, 1, -1, -1, 1 }, { 1, 1, 1, 1, -1, -1, -1, -1 }, { 1, -1, 1, -1, -1, 1, -1, 1 },
  { 1, 1, -1, -1, -1, -1, 1, 1 }, { 1, -1, -1, 1, -1, 1, 1, -1 },
};

static void
transform (Scores *block, int n_vectors)
{
  int step = 1;

  for (; 4 * step <= n_vectors; step *= 4)
    for (Scores *first = block; first < block + n_vectors; first += 4 * step)
      for (Scores *at = first; at < first + step; at++)
        {
          Scores a = at[0] + at[step];
          Scores b = at[0] - at[step];
          Scores c = at[2 * step] + at[3 * step];
          Scores d = at[2 * step] - at[3 * step];

          at[0] = a + c;
          at[step] = b + d;
          at[2 * step] = a - c;
          at[3 * step] = b - d;
        }

  if (step < n_vectors)
    for (Scores *at = block; at < block + step; at++)
      {
        Scores difference = at[0] - at[step];

        at[0] += at[step];
        at[step] = difference;
      }
}

static gboolean
has_score_above (const Scores *block, int n_vectors, gint16 score)
{
  Scores above = { 0 };

  for (int i = 0; i < n_vectors; i++)
    above |= block[i] > score;
  for (int lane = 0; lane < N_LANES; lane++)
    if (above[lane])
      return TRUE;
  return FALSE;
}

gboolean
tf_cross_block_search (const GArray *groups, int picture, int n_bits, guint64 *blend, int *score,
                       guint64 *work)
{
  Scores block[1 << (TF_BLOCK_BITS - LANE_BITS)];
  int vector_bits = MAX (n_bits - LANE_BITS, 0);
  int n_vectors = 1 << vector_bits;
  guint64 high = *blend;

  memset (block, 0, n_vectors * sizeof *block);
  for (guint i = 0; i < groups->len; i++)
    {
      const TfCrossGroup *group = &g_array_index (groups, TfCrossGroup, i);
      int sign = 1 - 2 * __builtin_parityll (group->patterns & high);

      block[group->patterns >> LANE_BITS & (n_vectors - 1)] +=
          lane_signs[group->patterns % N_LANES] * (gint16) (sign * group->scores[picture]);
    }
  transform (block, n_vectors);
  *work += WORK_PER_GROUP * groups->len + WORK_PER_BUTTERFLY * n_vectors * vector_bits / 2;
  if (!has_score_above (block, n_vectors, (gint16) *score))
    return FALSE;

  for (int low = 0; low < 1 << n_bits; low++)
    if (block[low / N_LANES][low % N_LANES] > *score)
      {
        *score = block[low / N_LANES][low % N_LANES];
        *blend = high | low;
      }
  return TRUE;
}
