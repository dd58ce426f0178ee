#include "solve/classic/tf-level.h"

#include <string.h>

enum
{
  GROUP = 8,
};

static gsize
count_blocks (guint capacity)
{
  return (capacity / TF_N_LANES + 1) | 1;
}

gsize
tf_level_measure (const TfRegions *regions, guint capacity)
{
  return count_blocks (capacity) * sizeof (TfLanes) * (regions->n_regions + 64 * regions->n_words);
}

void
tf_level_init (TfLevel *level, gpointer memory, const TfRegions *regions, guint capacity,
               gboolean vectors)
{
  *level = (TfLevel){ regions, vectors, .n_blocks = count_blocks (capacity), .columns = memory };
  level->positions = (guint64 *) (level->columns + level->n_blocks * regions->n_regions);
}

void
tf_level_reset (TfLevel *level, const guint64 *positions, guint n_positions)
{
  int n_words = level->regions->n_words;

  level->n_positions = 0;
  memset (level->common, 0xff, sizeof level->common);
  for (guint i = 0; i < n_positions; i++)
    for (int word = 0; word < n_words; word++)
      level->common[word] &= *positions++;
}

TF_KERNEL gboolean
covers (const TfLevel *level, const guint64 *position, guint64 *work)
{
  guint32 offsets[TF_MAX_TILES + GROUP];
  guint n_blocks = (level->n_positions + TF_N_LANES - 1) / TF_N_LANES;
  int count = 0;

  for (int word = level->regions->n_words - 1; word >= 0; word--)
    for (guint64 bits = position[word] & ~level->common[word]; bits != 0;)
      {
        int bit = 63 - __builtin_clzll (bits);

        bits ^= (guint64) 1 << bit;
        offsets[count++] = (guint32) ((word * 64 + bit) * level->n_blocks);
      }
  if (count == 0)
    return level->n_positions > 0;
  for (; count % GROUP != 0; count++)
    offsets[count] = offsets[0];

  *work += 50 + count;
  for (guint block = 0; block < n_blocks; block++)
    {
      const TfLanes *columns = level->columns + block;
      TfLanes lanes = TF_ALL_LANES;

      for (int i = 0; tf_lanes_any (&lanes); i += GROUP)
        {
          if (i == count)
            return TRUE;
          for (int j = 0; j < GROUP; j++)
            lanes &= columns[offsets[i + j]];
          *work += 5;
        }
    }
  return FALSE;
}

TF_VECTOR_TARGET static gboolean
covers_with_vectors (const TfLevel *level, const guint64 *position, guint64 *work)
{
  return covers (level, position, work);
}

gboolean
tf_level_covers (const TfLevel *level, const guint64 *position, guint64 *work)
{
  return level->vectors ? covers_with_vectors (level, position, work)
                        : covers (level, position, work);
}

void
tf_level_add (TfLevel *level, const guint64 *position)
{
  int n_words = level->regions->n_words;
  guint index = level->n_positions++;
  TfLanes *columns = level->columns + index / TF_N_LANES;

  if (index % TF_N_LANES == 0)
    for (int region = 0; region < level->regions->n_regions; region++)
      columns[region * level->n_blocks] = TF_NO_LANES;
  for (int word = 0; word < n_words; word++)
    {
      level->positions[(gsize) index * n_words + word] = position[word];
      for (guint64 bits = position[word] & ~level->common[word]; bits != 0; bits &= bits - 1)
        tf_lanes_set (&columns[(word * 64 + __builtin_ctzll (bits)) * level->n_blocks],
                      index % TF_N_LANES);
    }
}
