#include "solve/free/tf-free-index.h"

#include "solve/free/tf-free-bits.h"

#include <string.h>

enum
{
  SETS_PER_BLOCK = 256,
  WORDS_PER_COLUMN = SETS_PER_BLOCK / 64,
};

/* Which of a block's sets hold one region. */
typedef struct
{
  guint64 words[WORDS_PER_COLUMN];
} Column;

void
tf_free_index_init (TfFreeIndex *index, TfSearch *search, int n_regions)
{
  *index = (TfFreeIndex){ .search = search, .n_regions = n_regions };
}

void
tf_free_index_clear (TfFreeIndex *index)
{
  tf_free_buffer_clear (&index->blocks, index->search);
  index->n_sets = 0;
}

gboolean
tf_free_index_add (TfFreeIndex *index, const guint64 *set)
{
  gsize block_size = index->n_regions * sizeof (Column);
  int n_full = index->n_sets / SETS_PER_BLOCK;
  int slot = index->n_sets % SETS_PER_BLOCK;
  Column *block;

  if (!tf_free_buffer_fit (&index->blocks, index->search, n_full + 1, block_size))
    return FALSE;

  block = (Column *) index->blocks.data + n_full * index->n_regions;
  if (slot == 0)
    memset (block, 0, block_size);
  for (int w = 0; w * 64 < index->n_regions; w++)
    for (guint64 bits = set[w]; bits != 0;)
      tf_bits_add (block[tf_bits_pop (&bits, w)].words, slot);
  index->n_sets++;
  return TRUE;
}

gboolean
tf_free_index_covers (const TfFreeIndex *index, const guint64 *set)
{
  guint16 regions[TF_MAX_TILES];
  int n_regions = 0;
  guint64 work = 0;
  gboolean covered = FALSE;

  for (int w = 0; w * 64 < index->n_regions; w++)
    for (guint64 bits = set[w]; bits != 0;)
      regions[n_regions++] = (guint16) tf_bits_pop (&bits, w);

  for (int b = (index->n_sets + SETS_PER_BLOCK - 1) / SETS_PER_BLOCK - 1; b >= 0 && !covered; b--)
    {
      const Column *block = (const Column *) index->blocks.data + b * index->n_regions;
      Column holders;
      guint64 any = 1;

      memset (&holders, 0xff, sizeof holders);
      for (int i = 0; i < n_regions && any != 0; i++, work++)
        {
          any = 0;
          for (int w = 0; w < WORDS_PER_COLUMN; w++)
            any |= holders.words[w] &= block[regions[i]].words[w];
        }
      covered = any != 0;
    }
  tf_search_spend (index->search, 2 * work + 2 * n_regions);
  return covered;
}
