/* Each tile is an equation over GF(2): the presses in its cross add up to whether it is wrong.
 *
 * Taken in reading order, most equations have a press that no earlier one had, which then follows
 * from the others. On squares, that is the tile below, and only the top row is left unknown. So
 * every press is a sum of a few unknowns, and only the remaining equations need elimination.
 *
 * A sum has a bit for each term: first a constant for either picture, and then the unknowns. */

#include "solve/cross/tf-cross-system.h"

#include <string.h>

typedef struct
{
  const TfBoard *board;
  TfCrossSystem *system;
  int n_terms;
  gint16 unknowns[TF_N_PICTURES + TF_MAX_TILES]; /* the press that each term stands for */
  gint16 menders[TF_MAX_TILES]; /* the press that follows from each tile, or TF_NO_TILE */
  guint64 *pivots;              /* for each term, a sum that is zero and ends in it, or nothing */
} Chase;

static void
plan (Chase *chase)
{
  guint8 is_known[TF_MAX_TILES];

  memset (is_known, 0, chase->system->n_tiles);
  chase->n_terms = TF_N_PICTURES;
  for (int tile = 0; tile < chase->system->n_tiles; tile++)
    {
      TfCross *cross = &chase->system->crosses[tile];
      int tiles[1 + TF_MAX_NEIGHBORS] = { tile };
      gint16 mender = TF_NO_TILE;

      cross->n_tiles =
          tf_board_is_hole (chase->board, tile)
              ? 0
              : (guint16) (1 + tf_board_list_neighbors (chase->board, tile, tiles + 1));
      for (int i = 0; i < cross->n_tiles; i++)
        {
          cross->tiles[i] = (guint16) tiles[i];
          if (is_known[tiles[i]])
            continue;
          if (mender != TF_NO_TILE)
            chase->unknowns[chase->n_terms++] = mender;
          mender = (gint16) tiles[i];
          is_known[mender] = TRUE;
        }
      chase->menders[tile] = mender;
    }
}

static void
add (guint64 *sum, const guint64 *other, int n_words)
{
  for (int word = 0; word < n_words; word++)
    sum[word] ^= other[word];
}

/* What is still wrong with the tile, after the presses in its cross other than its mender. */
static void
sum_cross (const Chase *chase, int tile, guint64 *sum)
{
  const TfCrossSystem *system = chase->system;
  const TfCross *cross = &system->crosses[tile];

  for (int word = 0; word < system->n_words; word++)
    {
      guint64 bits = word == 0 ? 1U << !chase->board->tiles[tile] : 0;

      for (int i = 0; i < cross->n_tiles; i++)
        if (cross->tiles[i] != chase->menders[tile])
          bits ^= tf_cross_system_get_sets (system, cross->tiles[i])[word];
      sum[word] = bits;
    }
}

static void
follow_unknowns (const Chase *chase)
{
  for (int tile = 0; tile < chase->system->n_tiles; tile++)
    if (chase->menders[tile] != TF_NO_TILE)
      sum_cross (chase, tile, tf_cross_system_get_sets (chase->system, chase->menders[tile]));
}

static gboolean
has_term (const guint64 *sum, guint term)
{
  return sum[term / 64] >> term % 64 & 1;
}

static guint64 *
get_pivot (const Chase *chase, int term)
{
  return chase->pivots + (gsize) term * chase->system->n_words;
}

/* Returns FALSE if the tile's equation contradicts the earlier ones. Some presses always turn the
 * whole board (Sutner, 1989), so the pictures fail together. */
static gboolean
eliminate (const Chase *chase, int tile)
{
  guint64 sum[TF_MAX_TILES / 64 + 1] = { 0 };

  sum_cross (chase, tile, sum);
  for (int word = chase->system->n_words - 1; word >= 0; word--)
    while (sum[word] != 0)
      {
        int term = word * 64 + 63 - __builtin_clzll (sum[word]);
        guint64 *pivot = get_pivot (chase, term);

        if (term < TF_N_PICTURES)
          return FALSE;
        if (!has_term (pivot, term))
          add (pivot, sum, word + 1);
        add (sum, pivot, word + 1);
      }
  return TRUE;
}

/* Makes the unknown's press a sum of that one bit. */
static void
set_free (const Chase *chase, int term, guint bit)
{
  guint64 *sum = tf_cross_system_get_sets (chase->system, chase->unknowns[term]);

  memset (sum, 0, sizeof *sum * chase->system->n_words);
  sum[bit / 64] = (guint64) 1 << bit % 64;
}

/* An unknown without a pivot may be chosen freely, which gives a quiet pattern. */
static void
settle_unknowns (const Chase *chase)
{
  TfCrossSystem *system = chase->system;

  system->n_sets = TF_N_PICTURES;
  for (int term = TF_N_PICTURES; term < chase->n_terms; term++)
    {
      const guint64 *pivot = get_pivot (chase, term);
      guint64 *sum = tf_cross_system_get_sets (system, chase->unknowns[term]);

      if (!has_term (pivot, term))
        {
          set_free (chase, term, system->n_sets++);
          continue;
        }

      memset (sum, 0, sizeof *sum * system->n_words);
      sum[0] = pivot[0] % (1 << TF_N_PICTURES);
      for (int other = TF_N_PICTURES; other < term; other++)
        if (has_term (pivot, other))
          add (sum, tf_cross_system_get_sets (system, chase->unknowns[other]), system->n_words);
    }
}

TfCrossSystem *
tf_cross_system_new (const TfBoard *board)
{
  g_autoptr (TfCrossSystem) system = g_new0 (TfCrossSystem, 1);
  g_autofree Chase *chase = g_new0 (Chase, 1);
  g_autofree guint64 *pivots = NULL;

  chase->board = board;
  chase->system = system;
  system->n_tiles = tf_board_count_tiles (board);
  system->crosses = g_new (TfCross, system->n_tiles);
  plan (chase);

  system->n_words = (chase->n_terms + 63) / 64;
  system->members = g_new0 (guint64, (gsize) system->n_tiles * system->n_words);
  pivots = g_new0 (guint64, (gsize) chase->n_terms * system->n_words);
  chase->pivots = pivots;
  for (int term = TF_N_PICTURES; term < chase->n_terms; term++)
    set_free (chase, term, term);
  follow_unknowns (chase);

  for (int tile = 0; tile < system->n_tiles; tile++)
    if (chase->menders[tile] == TF_NO_TILE && !tf_board_is_hole (board, tile)
        && !eliminate (chase, tile))
      return NULL;

  settle_unknowns (chase);
  follow_unknowns (chase);
  return g_steal_pointer (&system);
}

void
tf_cross_system_free (TfCrossSystem *system)
{
  g_free (system->crosses);
  g_free (system->members);
  g_free (system);
}
