#include "solve/free/tf-free-index.h"

#include "solve/free/tf-free-column.h"

#include <string.h>

enum
{
  NO_CHILD = 0,
  COLUMNS_AT_ONCE = 8,
  WORK_PER_CALL = 30,
  WORK_PER_REGION = 2,
};

/* A node of a tree, with a block of sets. Once that is full, later sets go to one child or the
 * other by whether they hold the pivot region. */
typedef struct
{
  int n_sets;
  int pivot;
  int children[2];
} Node;

void
tf_free_index_init (TfFreeIndex *index, const TfFreeGraph *graph, TfSearch *search,
                    gboolean vectors)
{
  *index = (TfFreeIndex){ .graph = graph, .search = search, .vectors = vectors };
}

void
tf_free_index_clear (TfFreeIndex *index)
{
  tf_free_buffer_clear (&index->nodes, index->search);
  tf_free_buffer_clear (&index->blocks, index->search);
  tf_free_index_empty (index);
}

void
tf_free_index_empty (TfFreeIndex *index)
{
  index->n_nodes = 0;
  index->n_sets = 0;
}

gboolean
tf_free_index_fit (TfFreeIndex *index, int n_more)
{
  /* Only a full node has children. */
  int n_nodes = 2 * ((index->n_sets + n_more) / TF_COLUMN_SETS) + 1;

  return n_more == 0
         || (tf_free_buffer_fit (&index->nodes, index->search, n_nodes, sizeof (Node))
             && tf_free_buffer_fit (&index->blocks, index->search, n_nodes,
                                    index->graph->n_regions * sizeof (TfFreeColumn)));
}

static Node *
get_node (const TfFreeIndex *index, int id)
{
  return (Node *) index->nodes.data + id;
}

static TfFreeColumn *
get_block (const TfFreeIndex *index, int id)
{
  return (TfFreeColumn *) index->blocks.data + id * index->graph->n_regions;
}

static int
add_node (TfFreeIndex *index)
{
  *get_node (index, index->n_nodes) = (Node){ 0 };
  memset (get_block (index, index->n_nodes), 0, index->graph->n_regions * sizeof (TfFreeColumn));
  return index->n_nodes++;
}

static int
choose_pivot (const TfFreeIndex *index, int id)
{
  const TfFreeColumn *block = get_block (index, id);
  int least_skew = G_MAXINT;
  int pivot = 0;

  for (int region = 0; region < index->graph->n_regions; region++)
    {
      int n_holders = tf_bits_count ((const guint64 *) &block[region], TF_COLUMN_WORDS);
      int skew = ABS (n_holders - TF_COLUMN_SETS / 2);

      if (skew < least_skew)
        {
          least_skew = skew;
          pivot = region;
        }
    }
  return pivot;
}

void
tf_free_index_add (TfFreeIndex *index, const guint64 *set, guint64 *work)
{
  int id = 0;
  int size;
  Node *node;

  if (index->n_sets++ == 0)
    add_node (index);

  while (get_node (index, id)->n_sets == TF_COLUMN_SETS)
    {
      int side = tf_bits_has (set, get_node (index, id)->pivot);

      if (get_node (index, id)->children[side] == NO_CHILD)
        get_node (index, id)->children[side] = add_node (index);
      id = get_node (index, id)->children[side];
    }

  node = get_node (index, id);
  size = tf_free_columns_add (get_block (index, id), node->n_sets++, set, index->graph->n_words);
  if (node->n_sets == TF_COLUMN_SETS)
    node->pivot = choose_pivot (index, id);
  *work += WORK_PER_CALL + WORK_PER_REGION * size;
}

/* Whether one of a block's sets holds all the regions, whose list is padded with repeats. */
TF_KERNEL gboolean
block_covers (const TfFreeColumn *block, const guint16 *regions, int n_regions, guint64 *work)
{
  TfFreeColumn holders = block[regions[0]];

  for (int i = 1; i < n_regions; i += COLUMNS_AT_ONCE)
    {
#pragma GCC unroll 8
      for (int j = 0; j < COLUMNS_AT_ONCE; j++)
        holders &= block[regions[i + j]];
      *work += WORK_PER_REGION * COLUMNS_AT_ONCE;
      if (tf_free_column_is_empty (&holders))
        return FALSE;
    }
  return !tf_free_column_is_empty (&holders);
}

TF_KERNEL gboolean
covers (const TfFreeIndex *index, const guint64 *set, guint64 *work)
{
  guint16 regions[TF_MAX_TILES + COLUMNS_AT_ONCE];
  int pending[TF_MAX_TILES + 2]; /* no path has the same pivot twice */
  int n_pending = index->n_nodes > 0;
  int n_regions = 0;
  guint64 spent = WORK_PER_CALL;
  gboolean covered = FALSE;

  for (int w = 0; w < index->graph->n_words; w++)
    for (guint64 bits = set[w]; bits != 0;)
      regions[n_regions++] = (guint16) tf_bits_pop (&bits, w);
  g_assert (n_regions > 0);
  for (int i = 0; i < COLUMNS_AT_ONCE; i++)
    regions[n_regions + i] = regions[0];

  pending[0] = 0;
  while (n_pending > 0 && !covered)
    {
      int id = pending[--n_pending];
      const Node *node = get_node (index, id);

      /* These branches would be hard to predict, so they are written as sums. */
      pending[n_pending] = node->children[FALSE];
      n_pending += (node->children[FALSE] != NO_CHILD) & !tf_bits_has (set, node->pivot);
      pending[n_pending] = node->children[TRUE];
      n_pending += node->children[TRUE] != NO_CHILD;
      covered = block_covers (get_block (index, id), regions, n_regions, &spent);
    }
  *work += spent + n_regions;
  return covered;
}

TF_VECTOR_TARGET static gboolean
covers_with_vectors (const TfFreeIndex *index, const guint64 *set, guint64 *work)
{
  return covers (index, set, work);
}

gboolean
tf_free_index_covers (const TfFreeIndex *index, const guint64 *set, guint64 *work)
{
  return index->vectors ? covers_with_vectors (index, set, work) : covers (index, set, work);
}
