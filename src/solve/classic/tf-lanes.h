#pragma once

#include "solve/tf-cpu.h"

#include <glib.h>

enum
{
  TF_LANE_WORDS = 4,
  TF_N_LANES = 64 * TF_LANE_WORDS,
};

/* One bit for each of 256 positions. The compiler maps it to whatever vectors the target has. */
typedef guint64 TfLanes __attribute__ ((vector_size (TF_N_LANES / 8)));

/* Kernels take lanes by pointer, since the vector and portable paths would pass them by value in
 * different ways. */
#define TF_NO_LANES ((TfLanes){ 0 })
#define TF_ALL_LANES (~TF_NO_LANES)

TF_KERNEL gboolean
tf_lanes_any (const TfLanes *lanes)
{
  return ((*lanes)[0] | (*lanes)[1] | (*lanes)[2] | (*lanes)[3]) != 0;
}

TF_KERNEL gboolean
tf_lanes_all (const TfLanes *lanes)
{
  return ((*lanes)[0] & (*lanes)[1] & (*lanes)[2] & (*lanes)[3]) == G_MAXUINT64;
}

TF_KERNEL void
tf_lanes_set (TfLanes *lanes, guint lane)
{
  ((guint64 *) lanes)[lane / 64] |= (guint64) 1 << lane % 64;
}

/* Where a lane keeps a word of its own, so that tf_lanes_transpose () spreads it over that lane's
 * bits. */
TF_KERNEL guint64 *
tf_lanes_get_word (const TfLanes *entries, guint lane, gsize word)
{
  return (guint64 *) &entries[word * 64 + lane % 64] + lane / 64;
}

TF_KERNEL gboolean
tf_lanes_get (const TfLanes *lanes, guint lane)
{
  return ((const guint64 *) lanes)[lane / 64] >> lane % 64 & 1;
}

/* Transposes each 64×64 matrix of bits, of which every 64 entries hold four side by side. */
void tf_lanes_transpose (TfLanes *to, const TfLanes *from, int n_words, gboolean vectors);
