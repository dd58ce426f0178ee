/* Presses commute and undo themselves, so a solution is a set of tiles, and the sets that reach one
 * picture differ by quiet patterns: sets of presses that change nothing. Elimination over GF(2)
 * finds one set per picture and a basis of the quiet patterns. What is left is to choose the blend
 * of quiet patterns that leaves the fewest presses.
 *
 * Holes make many patterns, but most are small. Patterns that overlap form a cluster, and each
 * cluster is blended by itself. */

#include "solve/cross/tf-cross-block.h"
#include "solve/cross/tf-cross-system.h"
#include "solve/tf-search.h"
#include "solve/tf-solve.h"

enum
{
  MAX_PATTERNS = 64, /* that are blended at once */
  NO_CLUSTER = 0,
  WORK_PER_TILE = 100,
};

/* The way to one picture. */
typedef struct
{
  guint64 blend[TF_MAX_TILES / 64 + 1]; /* the best so far, with a bit for each set */
  int n_settled; /* presses that no blend saves, outside the clusters still to be searched */
  int bound;     /* G_MAXINT for a picture that does not win */
} Way;

typedef struct
{
  TfSearch search;
  const TfBoard *board;
  const TfCrossSystem *system;
  Way ways[TF_N_PICTURES];

  /* A cluster is named after one of its patterns. */
  guint16 *cluster_of_set;
  guint16 *cluster_of_tile;
  guint16 *cluster_sizes;
} Solver;

/* Patterns of one cluster that are blended together, with a bit for each in a blend. */
typedef struct
{
  const guint16 *sets;
  int n_sets;
  GArray *groups;
  int n_tiles;
  guint64 blends[TF_N_PICTURES];
  int scores[TF_N_PICTURES];
} Part;

static guint16
find_cluster (const Solver *solver, int set)
{
  guint16 *parents = solver->cluster_of_set;

  while (parents[set] != set)
    set = parents[set] = parents[parents[set]];
  return (guint16) set;
}

static void
find_clusters (Solver *solver)
{
  const TfCrossSystem *system = solver->system;

  for (int set = 0; set < system->n_sets; set++)
    solver->cluster_of_set[set] = (guint16) set;

  for (int tile = 0; tile < system->n_tiles; tile++)
    for (int word = 0; word < system->n_words; word++)
      for (guint64 bits = tf_cross_system_get_sets (system, tile)[word]
                          & G_MAXUINT64 << (word == 0 ? TF_N_PICTURES : 0);
           bits != 0; bits &= bits - 1)
        {
          guint16 cluster = find_cluster (solver, word * 64 + __builtin_ctzll (bits));

          if (solver->cluster_of_tile[tile] == NO_CLUSTER)
            solver->cluster_of_tile[tile] = cluster;
          solver->cluster_of_set[cluster] = solver->cluster_of_tile[tile];
        }

  for (int set = 0; set < system->n_sets; set++)
    solver->cluster_sizes[solver->cluster_of_set[set] = find_cluster (solver, set)]++;
  for (int tile = 0; tile < system->n_tiles; tile++)
    solver->cluster_of_tile[tile] = solver->cluster_of_set[solver->cluster_of_tile[tile]];
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const TfCrossGroup *) a)->patterns;
  guint64 second = ((const TfCrossGroup *) b)->patterns;

  return (first > second) - (first < second);
}

static void
group_tiles (const Solver *solver, Part *part)
{
  const TfCrossSystem *system = solver->system;
  TfCrossGroup *groups;
  int last = 0;

  for (int tile = 0; tile < system->n_tiles; tile++)
    if (solver->cluster_of_tile[tile] == solver->cluster_of_set[part->sets[0]])
      {
        TfCrossGroup group = { 0 };

        for (int i = 0; i < part->n_sets; i++)
          group.patterns |= (guint64) tf_cross_system_holds (system, part->sets[i], tile) << i;
        for (int picture = 0; picture < TF_N_PICTURES; picture++)
          {
            group.scores[picture] =
                tf_cross_system_presses (system, solver->ways[picture].blend, tile) ? -1 : 1;
            part->scores[picture] += group.scores[picture];
          }
        g_array_append_val (part->groups, group);
      }

  part->n_tiles = (int) part->groups->len;
  g_array_sort (part->groups, compare_groups);
  groups = (TfCrossGroup *) (gpointer) part->groups->data;
  for (int i = 1; i < part->n_tiles; i++)
    if (groups[i].patterns != groups[last].patterns)
      groups[++last] = groups[i];
    else
      for (int picture = 0; picture < TF_N_PICTURES; picture++)
        groups[last].scores[picture] =
            (gint16) (groups[last].scores[picture] + groups[i].scores[picture]);
  g_array_set_size (part->groups, last + 1);
}

static int
count_presses (const Part *part, int score)
{
  return (part->n_tiles - score) / 2;
}

/* No blend does better than to suit every group. */
static int
bound_presses (const Part *part, int picture)
{
  int score = 0;

  for (guint i = 0; i < part->groups->len; i++)
    score += ABS (g_array_index (part->groups, TfCrossGroup, i).scores[picture]);
  return count_presses (part, score);
}

static void
raise_bound (Solver *solver, int picture, int bound)
{
  Way *ways = solver->ways;

  ways[picture].bound = MAX (ways[picture].bound, bound);
  tf_search_raise_bound (&solver->search, MIN (ways[0].bound, ways[1].bound));
}

static gboolean
can_shorten (const Solver *solver, int picture)
{
  return solver->ways[picture].bound < tf_solution_count_moves (solver->search.best);
}

/* Presses in reading order. A set that is not the smallest may solve the board early, and then the
 * line ends there. */
static void
offer_way (Solver *solver, int picture)
{
  const TfCrossSystem *system = solver->system;
  g_autofree TfMove *line = g_new (TfMove, system->n_tiles);
  g_autofree guint8 *tiles = g_memdup2 (solver->board->tiles, system->n_tiles);
  int n_wrong = tf_board_count_color (solver->board, !picture);
  int n_right = tf_board_count_color (solver->board, picture);
  int n_moves = 0;

  for (int tile = 0; n_wrong > 0 && (n_right > 0 || solver->board->goal != TF_NO_COLOR); tile++)
    if (tf_cross_system_presses (system, solver->ways[picture].blend, tile))
      {
        const TfCross *cross = &system->crosses[tile];

        for (int i = 0; i < cross->n_tiles; i++)
          {
            int gain = (tiles[cross->tiles[i]] ^= 1) == picture ? 1 : -1;

            n_right += gain;
            n_wrong -= gain;
          }
        line[n_moves++] = (TfMove){ tile, 0 };
      }
  tf_search_offer (&solver->search, line, n_moves);
}

/* Tries every blend with those high bits. Returns whether one is the best so far. */
static gboolean
search_block (Solver *solver, Part *part, int picture, guint64 high)
{
  guint64 blend = high << TF_BLOCK_BITS;
  guint64 work = 0;
  gboolean is_better =
      tf_cross_block_search (part->groups, picture, MIN (part->n_sets, TF_BLOCK_BITS), &blend,
                             &part->scores[picture], &work);

  tf_search_spend (&solver->search, work);
  if (!is_better)
    return FALSE;

  for (int i = 0; i < part->n_sets; i++)
    solver->ways[picture].blend[part->sets[i] / 64] ^= ((blend ^ part->blends[picture]) >> i & 1)
                                                       << part->sets[i] % 64;
  part->blends[picture] = blend;
  return TRUE;
}

/* The next number with as many bits set. */
static guint64
next_subset (guint64 subset)
{
  guint64 carried = subset + (subset & -subset);

  return carried | (subset ^ carried) >> 2 >> __builtin_ctzll (subset);
}

/* Each bit of a blend presses a tile of its own, so blends with few bits come first: they are the
 * likeliest to be short, and they hold the answer to a board that is nearly solved. */
static void
search_cluster (Solver *solver, const guint16 *sets, int n_sets)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (TfCrossGroup));
  Part part = { sets, n_sets, groups };
  int high_bits = MAX (0, n_sets - TF_BLOCK_BITS);
  int least[TF_N_PICTURES];

  group_tiles (solver, &part);
  for (int picture = 0; picture < TF_N_PICTURES; picture++)
    least[picture] = bound_presses (&part, picture);

  for (int n_bits = 0; n_bits <= high_bits; n_bits++)
    for (int picture = 0; picture < TF_N_PICTURES; picture++)
      {
        /* Every blend that is left presses at least n_bits tiles. */
        int bound = CLAMP (n_bits, least[picture], count_presses (&part, part.scores[picture]));

        raise_bound (solver, picture, solver->ways[picture].n_settled + bound);
        for (guint64 high = (G_GUINT64_CONSTANT (1) << n_bits) - 1;
             high >> high_bits == 0 && can_shorten (solver, picture)
                     && bound<count_presses (&part, part.scores[picture]); high = high> 0
                 ? next_subset (high)
                 : G_MAXUINT64)
          {
            if (tf_search_is_over (&solver->search))
              return;
            if (search_block (solver, &part, picture, high) && high_bits > 0)
              offer_way (solver, picture);
          }
      }

  for (int picture = 0; picture < TF_N_PICTURES; picture++)
    if (can_shorten (solver, picture))
      solver->ways[picture].n_settled += count_presses (&part, part.scores[picture]);
}

/* A cluster too large to search is improved a block at a time, which proves nothing. */
static void
improve_cluster (Solver *solver, const guint16 *sets, int n_sets)
{
  for (int first = 0, n_idle = 0; n_idle < n_sets && !tf_search_is_over (&solver->search);
       first = (first + 1) % n_sets)
    {
      g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (TfCrossGroup));
      Part part = { sets + first, MIN (n_sets - first, TF_BLOCK_BITS), groups };

      group_tiles (solver, &part);
      tf_search_spend (&solver->search, (guint64) WORK_PER_TILE * part.n_tiles);
      n_idle++;
      for (int picture = 0; picture < TF_N_PICTURES; picture++)
        if (can_shorten (solver, picture) && search_block (solver, &part, picture, 0))
          n_idle = 0;
    }
}

/* The smallest clusters first, so that a hard one does not hold up the easy ones. */
static int
compare_sets (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Solver *solver = user_data;
  int first = solver->cluster_of_set[*(const guint16 *) a];
  int second = solver->cluster_of_set[*(const guint16 *) b];
  int difference = solver->cluster_sizes[first] - solver->cluster_sizes[second];

  return difference != 0 ? difference : first - second;
}

static void
search_clusters (Solver *solver)
{
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (guint16 set = TF_N_PICTURES; set < solver->system->n_sets; set++)
    g_array_append_val (sets, set);
  g_array_sort_with_data (sets, compare_sets, solver);

  for (guint i = 0; i < sets->len && !tf_search_is_over (&solver->search);)
    {
      const guint16 *first = &g_array_index (sets, guint16, i);
      int size = solver->cluster_sizes[solver->cluster_of_set[*first]];

      if (size <= MAX_PATTERNS)
        search_cluster (solver, first, size);
      else
        improve_cluster (solver, first, size);
      tf_search_spend (&solver->search, solver->system->n_tiles);
      i += size;
    }
}

static void
begin_way (Solver *solver, int picture)
{
  const TfCrossSystem *system = solver->system;
  Way *way = &solver->ways[picture];
  int reach = 1; /* the most tiles that a press turns */

  way->blend[0] = 1U << picture;
  way->bound = G_MAXINT;
  if (solver->board->goal == !picture)
    return;

  for (int tile = 0; tile < system->n_tiles; tile++)
    {
      reach = MAX (reach, system->crosses[tile].n_tiles);
      if (solver->cluster_of_tile[tile] == NO_CLUSTER)
        way->n_settled += tf_cross_system_holds (system, picture, tile);
    }
  way->bound = (tf_board_count_color (solver->board, !picture) + reach - 1) / reach;
  offer_way (solver, picture);
}

static void
solve (Solver *solver)
{
  int n_sets = solver->system->n_sets;
  g_autofree guint16 *clusters = g_new0 (guint16, 2 * n_sets + solver->system->n_tiles);

  solver->cluster_of_set = clusters;
  solver->cluster_sizes = clusters + n_sets;
  solver->cluster_of_tile = solver->cluster_sizes + n_sets;
  find_clusters (solver);
  for (int picture = 0; picture < TF_N_PICTURES; picture++)
    begin_way (solver, picture);

  search_clusters (solver);
  for (int picture = 0; picture < TF_N_PICTURES; picture++)
    {
      raise_bound (solver, picture, solver->ways[picture].n_settled);
      if (can_shorten (solver, picture))
        offer_way (solver, picture);
    }
}

TfSolution *
tf_solve_cross (const TfBoard *board, const TfBudget *budget)
{
  g_autoptr (TfCrossSystem) system = tf_cross_system_new (board);
  Solver solver = { .board = board, .system = system };

  tf_search_begin (&solver.search, budget);
  if (system != NULL)
    solve (&solver);
  else
    solver.search.best->unsolvable = TRUE;
  return tf_search_end (&solver.search);
}
