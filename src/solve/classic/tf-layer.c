#include "solve/classic/tf-layer.h"

#include <string.h>

enum
{
  SAMPLE_BITS = 5,
  N_SAMPLES = (1 << SAMPLE_BITS) - 1,
  COLUMN_GROUP = 8,
  WORK_PER_QUERY = 40,
  WORK_PER_COLUMN = 2,
  WORK_PER_GROUP = 8,
};

/* Odd, so that columns do not compete for the same cache sets. */
static guint
count_blocks (guint capacity)
{
  return (capacity + TF_N_LANES - 1) / TF_N_LANES | 1;
}

guint64
tf_layer_measure (const TfRegions *regions, guint capacity)
{
  return (guint64) count_blocks (capacity) * sizeof (TfLanes)
         * (regions->n_regions + 1 + 64 * regions->n_words);
}

void
tf_layer_init (TfLayer *layer, gpointer memory, const TfRegions *regions, guint capacity,
               gboolean vectors)
{
  *layer = (TfLayer){ regions, vectors, .columns = memory, .n_blocks = count_blocks (capacity) };
  layer->positions = (guint64 *) (layer->columns + layer->n_blocks * (regions->n_regions + 1));
}

void
tf_layer_reset (TfLayer *layer, const guint64 *candidates, guint n_candidates)
{
  int n_words = layer->regions->n_words;

  layer->n_positions = 0;
  for (int word = 0; word < n_words; word++)
    {
      guint64 digits[SAMPLE_BITS] = { 0 }; /* of how many samples have touched each region */
      guint64 half;
      guint64 quarter;

      for (guint64 i = 0; i < N_SAMPLES; i++)
        {
          guint64 carry = candidates[i * n_candidates / N_SAMPLES * n_words + word];

          for (int place = 0; place < SAMPLE_BITS; place++)
            {
              digits[place] ^= carry;
              carry &= ~digits[place];
            }
        }

      /* Regions in the top quarter tell too few positions apart to be worth a column. */
      half = digits[SAMPLE_BITS - 1];
      quarter = digits[SAMPLE_BITS - 2];
      layer->tiers[word][0] = ~half & ~quarter;
      layer->tiers[word][1] = ~half & quarter;
      layer->tiers[word][2] = half & ~quarter;
    }
}

/* Lists the columns that a superset has set, the most telling first, in whole groups. */
TF_KERNEL int
list_columns (const TfLayer *layer, const guint64 *position, TfLanes **columns)
{
  TfLanes *first = layer->columns;
  gsize length = layer->n_blocks;
  int count = 0;

  for (int tier = 0; tier < TF_LAYER_TIERS; tier++)
    for (int word = layer->regions->n_words - 1; word >= 0; word--)
      for (guint64 bits = position[word] & layer->tiers[word][tier]; bits != 0; bits &= bits - 1)
        columns[count++] = first + length * (word * 64 + __builtin_ctzll (bits));
  for (int i = 0; i < COLUMN_GROUP; i++)
    columns[count + i] = first + length * layer->regions->n_regions;
  return count + 1;
}

TF_KERNEL gboolean
has_superset_among (const TfLayer *layer, const guint64 *position, guint block,
                    const TfLanes *lanes, guint64 *work)
{
  int n_words = layer->regions->n_words;

  for (guint part = 0; part < TF_LANE_WORDS; part++)
    for (guint64 bits = (*lanes)[part]; bits != 0; bits &= bits - 1)
      {
        guint lane = part * 64 + __builtin_ctzll (bits);
        const guint64 *other = tf_layer_get (layer, block * TF_N_LANES + lane);
        guint64 missing = 0;

        for (int word = 0; word < n_words; word++)
          missing |= position[word] & ~other[word];
        *work += n_words;
        if (missing == 0)
          return TRUE;
      }
  return FALSE;
}

TF_KERNEL gboolean
admit (TfLayer *layer, const guint64 *position, guint64 *work)
{
  TfLanes *columns[TF_MAX_TILES + COLUMN_GROUP];
  int n_columns = list_columns (layer, position, columns);
  int n_words = layer->regions->n_words;
  guint index = layer->n_positions;

  *work += WORK_PER_QUERY + WORK_PER_COLUMN * (n_columns + n_words);
  for (guint block = (index + TF_N_LANES - 1) / TF_N_LANES; block-- > 0;)
    {
      TfLanes lanes = TF_ALL_LANES;
      int i = 0;

      do
        {
#pragma GCC unroll 8
          for (int j = 0; j < COLUMN_GROUP; j++)
            lanes &= columns[i + j][block];
          i += COLUMN_GROUP;
        }
      while (i < n_columns && tf_lanes_any (&lanes));
      *work += (guint) i / COLUMN_GROUP * WORK_PER_GROUP;
      if (tf_lanes_any (&lanes) && has_superset_among (layer, position, block, &lanes, work))
        return FALSE;
    }

  if (index % TF_N_LANES == 0)
    for (int column = 0; column <= layer->regions->n_regions; column++)
      layer->columns[column * layer->n_blocks + index / TF_N_LANES] = TF_NO_LANES;
  for (int i = 0; i < n_columns; i++)
    tf_lanes_set (&columns[i][index / TF_N_LANES], index % TF_N_LANES);
  memcpy (layer->positions + (gsize) index * n_words, position, sizeof (guint64) * n_words);
  layer->n_positions++;
  return TRUE;
}

TF_VECTOR_TARGET static gboolean
admit_with_vectors (TfLayer *layer, const guint64 *position, guint64 *work)
{
  return admit (layer, position, work);
}

gboolean
tf_layer_admit (TfLayer *layer, const guint64 *position, guint64 *work)
{
  return layer->vectors ? admit_with_vectors (layer, position, work)
                        : admit (layer, position, work);
}
