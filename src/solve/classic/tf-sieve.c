/* Each position that stays strikes out the later ones inside it. Those have touched none of the
 * regions that it has missed, so a few ORs clear all but a few suspects among 1,024 positions. */

#include "solve/classic/tf-sieve.h"

#include "solve/classic/tf-lanes.h"

enum
{
  N_TIERS = 3,
  STRIDE = 4, /* blocks that are tested at once */
  STRIDE_LANES = STRIDE * TF_N_LANES,
  CLUE_GROUP = 16, /* columns between two looks at the suspects */
  MOST_CLUES = 2 * CLUE_GROUP,
  PREFETCH_DISTANCE = 16,
  WORK_PER_WORD = 3,
  WORK_PER_POSITION = 40,
  WORK_PER_GROUP = 16,
  WORK_PER_SUSPECT = 10,
};

struct TfSieve
{
  gboolean vectors;
  guint capacity;
  TfPositions positions; /* those in the columns */

  /* The regions, from the often touched on. Those that few have touched tell too little. */
  guint64 tiers[N_TIERS][TF_MAX_SET_WORDS];

  /* A column has a bit for each position, in n_blocks blocks. */
  gsize n_blocks;
  TfLanes *settled; /* one column, set for those that have stayed or been struck out */
  TfLanes *columns; /* one for each region, set where it is touched */
  TfLanes block[];  /* 64 entries for each word of a set */
};

/* Padded, so that columns do not compete for the same cache sets. */
static gsize
count_blocks (guint n_positions)
{
  return (n_positions + STRIDE_LANES - 1) / STRIDE_LANES * STRIDE + 2;
}

gsize
tf_sieve_measure (const TfRegions *regions, guint capacity)
{
  return sizeof (TfSieve)
         + sizeof (TfLanes) * (1 + count_blocks (capacity)) * (1 + 64 * regions->n_words);
}

TfSieve *
tf_sieve_init (gpointer memory, const TfRegions *regions, guint capacity, gboolean vectors)
{
  TfSieve *sieve = memory;

  sieve->vectors = vectors;
  sieve->capacity = capacity;
  sieve->settled = sieve->block + 64 * regions->n_words;
  sieve->columns = sieve->settled + count_blocks (capacity);
  return sieve;
}

TF_KERNEL void
rank_regions (TfSieve *sieve)
{
  for (int word = 0; word < sieve->positions.n_words; word++)
    {
      guint64 digits[TF_SAMPLE_BITS];
      guint64 half;
      guint64 quarter;

      tf_positions_sample (&sieve->positions, word, digits);
      half = digits[TF_SAMPLE_BITS - 1];
      quarter = digits[TF_SAMPLE_BITS - 2];
      sieve->tiers[0][word] = half & quarter;
      sieve->tiers[1][word] = half & ~quarter;
      sieve->tiers[2][word] = ~half & quarter;
    }
}

TF_KERNEL void
fill_columns (TfSieve *sieve)
{
  TfPositions positions = sieve->positions;
  gsize n_blocks = sieve->n_blocks;
  guint64 *settled = (guint64 *) sieve->settled;

  memset (settled, 0xff, sizeof (TfLanes) * n_blocks);
  memset (settled, 0, sizeof *settled * (positions.count / 64));
  settled[positions.count / 64] <<= positions.count % 64;

  for (guint first = 0; first < positions.count; first += TF_N_LANES)
    {
      TfLanes *column = sieve->columns + first / TF_N_LANES;

      for (guint i = first; i < MIN (positions.count, first + TF_N_LANES); i++)
        {
          const guint64 *position = tf_positions_get (&positions, i);
          const guint64 *later =
              tf_positions_get (&positions, MIN (i + PREFETCH_DISTANCE, positions.count - 1));

          __builtin_prefetch (later);
          __builtin_prefetch (later + positions.n_words - 1);
          for (int word = 0; word < positions.n_words; word++)
            *tf_lanes_get_word (sieve->block, i - first, word) = position[word];
        }
      tf_lanes_transpose (sieve->block, sieve->block, positions.n_words, sieve->vectors);
      for (int region = 0; region < 64 * positions.n_words; region++, column += n_blocks)
        *column = sieve->block[region];
    }
}

/* Lists columns of regions that the position has missed, the most telling first, in whole groups.
 */
TF_KERNEL int
list_clues (const TfSieve *sieve, const guint64 *position, const TfLanes **clues)
{
  const TfLanes *columns = sieve->columns;
  gsize n_blocks = sieve->n_blocks;
  int most = sieve->positions.count > 2 * TF_N_LANES ? MOST_CLUES : CLUE_GROUP;
  int count = 0;

  for (int tier = 0; tier < N_TIERS; tier++)
    for (int word = 0; word < sieve->positions.n_words && count < most; word++)
      for (guint64 bits = ~position[word] & sieve->tiers[tier][word]; bits != 0; bits &= bits - 1)
        clues[count++] = columns + n_blocks * (word * 64 + __builtin_ctzll (bits));
  for (int i = 0; i < CLUE_GROUP; i++)
    clues[count + i] = sieve->settled;
  return MIN (count, most);
}

/* Clears what the clues can of the stride that begins at that block. Returns whether any are left.
 */
TF_KERNEL gboolean
find_suspects (const TfSieve *sieve, const TfLanes **clues, int n_clues, guint block,
               TfLanes cleared[STRIDE], guint64 *work)
{
  TfLanes lanes[STRIDE];

#pragma GCC unroll 4
  for (int k = 0; k < STRIDE; k++)
    lanes[k] = sieve->settled[block + k];
  for (int i = 0; i < n_clues; i += CLUE_GROUP)
    {
      TfLanes all;

#pragma GCC unroll 4
      for (int j = 0; j < CLUE_GROUP; j++)
#pragma GCC unroll 4
        for (int k = 0; k < STRIDE; k++)
          lanes[k] |= clues[i + j][block + k];

      *work += WORK_PER_GROUP;
      all = lanes[0] & lanes[1] & lanes[2] & lanes[3];
      if (tf_lanes_all (&all))
        return FALSE;
    }
#pragma GCC unroll 4
  for (int k = 0; k < STRIDE; k++)
    cleared[k] = lanes[k];
  return TRUE;
}

/* Tests a word of suspects, of which the first has that index. */
TF_KERNEL void
test_suspects (TfSieve *sieve, const guint64 *position, guint first, guint64 suspects,
               guint64 *work)
{
  for (; suspects != 0; suspects &= suspects - 1)
    {
      const guint64 *other =
          tf_positions_get (&sieve->positions, first + __builtin_ctzll (suspects));
      guint64 beyond = 0;

      for (int word = 0; word < sieve->positions.n_words; word++)
        beyond |= other[word] & ~position[word];
      ((guint64 *) sieve->settled)[first / 64] |= suspects & -suspects & -(guint64) (beyond == 0);
      *work += WORK_PER_SUSPECT;
    }
}

TF_KERNEL guint64
strike_out (TfSieve *sieve, guint index)
{
  const guint64 *position = tf_positions_get (&sieve->positions, index);
  const TfLanes *clues[MOST_CLUES + 64 + CLUE_GROUP];
  int n_clues = list_clues (sieve, position, clues);
  guint64 work = WORK_PER_POSITION;

  tf_lanes_set (sieve->settled, index);
  for (guint first = index - index % STRIDE_LANES; first < sieve->positions.count;
       first += STRIDE_LANES)
    {
      TfLanes cleared[STRIDE];
      const guint64 *words = (const guint64 *) cleared;
      guint busy = 0; /* the words with suspects, gathered first to spare branches */

      if (!find_suspects (sieve, clues, n_clues, first / TF_N_LANES, cleared, &work))
        continue;

      for (guint i = 0; i < STRIDE * TF_LANE_WORDS; i++)
        busy |= (guint) (words[i] != G_MAXUINT64) << i;
      for (; busy != 0; busy &= busy - 1)
        test_suspects (sieve, position, first + 64 * __builtin_ctz (busy),
                       ~words[__builtin_ctz (busy)], &work);
    }
  return work;
}

TF_KERNEL guint64
sift (TfSieve *sieve, TfPositions *positions, guint enough)
{
  TfPositions *part = &sieve->positions;
  guint64 work = 0;
  guint n_kept = 0;

  *part = *positions;
  for (guint first = 0; first < positions->count; first += part->count)
    {
      part->indexes = positions->indexes + first;
      part->count = MIN (positions->count - first, sieve->capacity);
      sieve->n_blocks = count_blocks (part->count);
      fill_columns (sieve);
      rank_regions (sieve);
      work += (guint64) WORK_PER_WORD * (part->count + TF_N_LANES) * part->n_words;

      for (guint i = 0; i < part->count; i++)
        if (!tf_lanes_get (sieve->settled, i))
          {
            if (n_kept < enough)
              work += strike_out (sieve, i);
            positions->indexes[n_kept++] = part->indexes[i];
          }
    }
  positions->count = n_kept;
  return work;
}

TF_VECTOR_TARGET static guint64
sift_with_vectors (TfSieve *sieve, TfPositions *positions, guint enough)
{
  return sift (sieve, positions, enough);
}

guint64
tf_sieve_run (TfSieve *sieve, TfPositions *positions, guint enough)
{
  if (positions->count < 2)
    return 0;
  return sieve->vectors ? sift_with_vectors (sieve, positions, enough)
                        : sift (sieve, positions, enough);
}
