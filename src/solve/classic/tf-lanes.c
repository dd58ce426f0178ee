#include "solve/classic/tf-lanes.h"

/* Half of a transposition: three rounds of swapping corners, among eight rows at a time that lie
 * `apart` from each other and stay in registers. */
TF_KERNEL void
swap_corners (TfLanes *to, const TfLanes *from, int apart)
{
  for (int first = 0; first < 64 / apart; first += 8 / apart)
    {
      TfLanes rows[8];

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        rows[i] = from[first + i * apart];
#pragma GCC unroll 3
      for (int round = 0; round < 3; round++)
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
          if ((i & 4 >> round) == 0)
            {
              int size = 4 >> round;
              int shift = size * apart;
              guint64 low_halves = G_MAXUINT64 / (((guint64) 1 << shift) + 1);
              TfLanes change = ((rows[i] >> shift) ^ rows[i + size]) & low_halves;

              rows[i] ^= change << shift;
              rows[i + size] ^= change;
            }
#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        to[first + i * apart] = rows[i];
    }
}

TF_KERNEL void
transpose (TfLanes *to, const TfLanes *from, int n_words)
{
  for (int word = 0; word < n_words; word++, to += 64, from += 64)
    {
      swap_corners (to, from, 8);
      swap_corners (to, to, 1);
    }
}

TF_VECTOR_TARGET static void
transpose_with_vectors (TfLanes *to, const TfLanes *from, int n_words)
{
  transpose (to, from, n_words);
}

void
tf_lanes_transpose (TfLanes *to, const TfLanes *from, int n_words, gboolean vectors)
{
  if (vectors)
    transpose_with_vectors (to, from, n_words);
  else
    transpose (to, from, n_words);
}
