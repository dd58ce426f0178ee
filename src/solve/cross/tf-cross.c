/* Presses commute and undo themselves, so a solution is a set of tiles, and the sets that reach one
 * picture differ by quiet patterns: sets of presses that change nothing. Elimination over GF(2)
 * finds one set per picture and a basis of the quiet patterns. What is left is to choose the blend
 * of quiet patterns that leaves the fewest presses. */

#include "solve/cross/tf-cross-system.h"
#include "solve/tf-search.h"
#include "solve/tf-solve.h"

/* A Walsh-Hadamard transform scores a whole block of blends for a few additions each. The low bits
 * of a blend choose a lane, the next ones a vector, and the rest a block. */
enum
{
  LANE_BITS = 3,
  N_LANES = 1 << LANE_BITS,
  MAX_VECTOR_BITS = 10,
  N_PICTURES = 2,
  WORK_PER_GROUP = 2,
  WORK_PER_BUTTERFLY = 2,
};

typedef gint16 Scores __attribute__ ((vector_size (N_LANES * sizeof (gint16))));

/* Tiles that lie in the same quiet patterns, and so are toggled together by any blend. */
typedef struct
{
  guint64 patterns;
  gint16 scores[N_PICTURES]; /* tiles left alone less tiles pressed, before any blend */
} Group;

typedef struct
{
  TfSearch search;
  const TfBoard *board;
  TfCrossSystem *system;
  GArray *groups;
  int vector_bits;
  Scores lane_signs[2 * N_LANES];
  Scores block[1 << MAX_VECTOR_BITS];
} Solver;

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Group *) a)->patterns;
  guint64 second = ((const Group *) b)->patterns;

  return (first > second) - (first < second);
}

static GArray *
group_tiles (const TfBoard *board, const TfCrossSystem *system)
{
  int n_tiles = tf_board_count_tiles (board);
  GArray *array = g_array_sized_new (FALSE, TRUE, sizeof (Group), n_tiles);
  Group *groups = (Group *) (gpointer) g_array_set_size (array, n_tiles)->data;
  int last = 0;

  for (int tile = 0; tile < n_tiles; tile++)
    {
      int row = tile / board->width;
      int column = tile % board->width;

      for (int i = 0; i < system->n_quiet; i++)
        groups[tile].patterns |= (system->quiet[i].rows[row] >> column & 1) << i;
      for (int picture = 0; picture < N_PICTURES; picture++)
        groups[tile].scores[picture] = system->presses[picture].rows[row] >> column & 1 ? -1 : 1;
    }

  g_array_sort (array, compare_groups);
  for (int i = 1; i < n_tiles; i++)
    if (groups[i].patterns != groups[last].patterns)
      groups[++last] = groups[i];
    else
      for (int picture = 0; picture < N_PICTURES; picture++)
        groups[last].scores[picture] =
            (gint16) (groups[last].scores[picture] + groups[i].scores[picture]);
  return g_array_set_size (array, last + 1);
}

/* No blend does better than to suit every group, and no press turns more than five tiles. */
static int
bound_presses (const Solver *solver, int picture)
{
  const int reach = 1 + TF_MAX_NEIGHBORS;
  int n_wrong = tf_board_count_color (solver->board, !picture);
  int score = 0;

  for (guint i = 0; i < solver->groups->len; i++)
    {
      const Group *group = &g_array_index (solver->groups, Group, i);

      score += group->patterns == 0 ? group->scores[picture] : ABS (group->scores[picture]);
    }
  return MAX ((tf_board_count_tiles (solver->board) - score) / 2, (n_wrong + reach - 1) / reach);
}

/* Presses in reading order. A set that is not the smallest may solve the board early, and then the
 * line ends there. */
static void
offer_blend (Solver *solver, int picture, guint64 blend)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (TfMove));
  TfCrossSet presses = tf_cross_system_blend (solver->system, picture, blend);
  TfBoard board = *solver->board;
  int n_tiles = tf_board_count_tiles (&board);
  int n_turned = tf_board_count_color (&board, 1);

  for (TfMove move = { 0, 0 }; move.tile < n_tiles && n_turned % n_tiles != 0; move.tile++)
    if (presses.rows[move.tile / board.width] >> (move.tile % board.width) & 1)
      {
        int cross[1 + TF_MAX_NEIGHBORS] = { move.tile };
        int n_cross = 1 + tf_board_list_neighbors (&board, move.tile, cross + 1);

        for (int i = 0; i < n_cross; i++)
          {
            board.tiles[cross[i]] ^= 1;
            n_turned += board.tiles[cross[i]] ? 1 : -1;
          }
        g_array_append_val (line, move);
      }
  tf_search_offer (&solver->search, (TfMove *) (gpointer) line->data, (int) line->len);
}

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

/* Tries every blend whose high bits are those of first_blend. */
static void
search_block (Solver *solver, int picture, guint64 first_blend)
{
  int n_vectors = 1 << solver->vector_bits;
  int n_moves = tf_solution_count_moves (solver->search.best);
  Scores *block = solver->block;
  int best = 0;

  memset (block, 0, n_vectors * sizeof *block);
  for (guint i = 0; i < solver->groups->len; i++)
    {
      const Group *group = &g_array_index (solver->groups, Group, i);
      int toggled = __builtin_parityll (group->patterns & first_blend);

      block[group->patterns >> LANE_BITS & (n_vectors - 1)] +=
          solver->lane_signs[toggled * N_LANES + group->patterns % N_LANES]
          * group->scores[picture];
    }
  transform (block, n_vectors);
  tf_search_spend (&solver->search, WORK_PER_GROUP * solver->groups->len
                                        + WORK_PER_BUTTERFLY * n_vectors * solver->vector_bits / 2);

  if (!has_score_above (block, n_vectors,
                        (gint16) (tf_board_count_tiles (solver->board) - 2 * n_moves)))
    return;

  for (int i = 1; i < n_vectors * N_LANES; i++)
    if (block[i / N_LANES][i % N_LANES] > block[best / N_LANES][best % N_LANES])
      best = i;
  offer_blend (solver, picture, first_blend | best);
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
search_blends (Solver *solver)
{
  TfSearch *search = &solver->search;
  int low_bits = LANE_BITS + solver->vector_bits;
  int high_bits = MAX (0, solver->system->n_quiet - low_bits);

  for (int n_bits = 0; n_bits <= high_bits; n_bits++)
    {
      /* Every blend that is left presses at least n_bits tiles. */
      tf_search_raise_bound (search, MIN (n_bits, tf_solution_count_moves (search->best)));

      for (guint64 high = (G_GUINT64_CONSTANT (1) << n_bits) - 1; high >> high_bits == 0;
           high = next_subset (high))
        {
          if (tf_search_is_over (search))
            return;
          for (int picture = 0; picture < N_PICTURES; picture++)
            search_block (solver, picture, high << low_bits);
          if (high == 0)
            break;
        }
    }
  tf_search_raise_bound (search, tf_solution_count_moves (search->best));
}

TfSolution *
tf_solve_cross (const TfBoard *board, const TfBudget *budget)
{
  g_autofree TfCrossSystem *system = tf_cross_system_new (board);
  Solver solver = { .board = board, .system = system };

  tf_search_begin (&solver.search, budget);
  if (system == NULL)
    {
      solver.search.best->unsolvable = TRUE;
      return tf_search_end (&solver.search);
    }

  solver.groups = group_tiles (board, system);
  solver.vector_bits = CLAMP (system->n_quiet - LANE_BITS, 0, MAX_VECTOR_BITS);
  for (int i = 0; i < 2 * N_LANES; i++)
    for (int lane = 0; lane < N_LANES; lane++)
      solver.lane_signs[i][lane] = __builtin_parity (i & (N_LANES | lane)) ? -1 : 1;

  for (int picture = 0; picture < N_PICTURES; picture++)
    offer_blend (&solver, picture, 0);
  tf_search_raise_bound (&solver.search,
                         MIN (bound_presses (&solver, 0), bound_presses (&solver, 1)));
  search_blends (&solver);
  g_array_unref (solver.groups);
  return tf_search_end (&solver.search);
}
