#include "game/packs/tf-levels.h"
#include "modes/tf-modes.h"
#include "tf-rating.h"

enum
{
  MAX_LESSON_LENGTH = 70,
  N_SYMMETRIES = 8,
};

typedef struct
{
  const char *mode;
  int min_levels;
  int n_lessons;
  int max_side; /* so that tiles are easy to hit in the narrowest window */
} LevelSet;

static const LevelSet sets[] = {
  { "free", 60, 5, 12 },
  { "classic", 30, 5, 16 },
  { "cross", 30, 6, 12 },
};

static void
test_contents (gconstpointer data)
{
  const LevelSet *set = data;
  const TfMode *mode = tf_modes_find (set->mode);

  g_assert_cmpint (tf_levels_count (mode), >=, set->min_levels);
  for (int i = 0; i < tf_levels_count (mode); i++)
    {
      const TfListedLevel *level = tf_levels_get (mode, i);
      const TfBoard *board = &level->puzzle.board;

      g_test_message ("Level %d", i + 1);
      g_assert_true (level->puzzle.mode == mode);
      g_assert_cmpint (tf_levels_find (&level->puzzle), ==, i);
      g_assert_cmpint (MAX (board->width, board->height), <=, set->max_side);
      for (int color = 0; color < board->n_colors; color++)
        g_assert_cmpint (tf_board_count_color (board, color), >, 0);

      g_assert_cmpint (level->lesson != NULL, ==, i < set->n_lessons);
      if (level->lesson != NULL)
        g_assert_cmpint (g_utf8_strlen (level->lesson, -1), <=, MAX_LESSON_LENGTH);
    }
}

static void
test_pars_and_order (gconstpointer data)
{
  const LevelSet *set = data;
  const TfMode *mode = tf_modes_find (set->mode);
  TfRating previous = { 0 };

  for (int i = 0; i < tf_levels_count (mode); i++)
    {
      const TfListedLevel *level = tf_levels_get (mode, i);
      TfRating rating;

      g_test_message ("Level %d", i + 1);
      g_assert_true (tf_rating_measure (&level->puzzle, &rating));
      g_assert_cmpint (rating.par, ==, level->par);
      if (i > set->n_lessons)
        g_assert_cmpint (tf_rating_compare (previous, rating), <=, 0);
      previous = rating;
    }
}

/* The board as seen through one symmetry, with its colors named in order of appearance. */
static char *
describe (const TfBoard *board, int symmetry)
{
  gboolean transposed = symmetry & 1;
  int n_rows = transposed ? board->width : board->height;
  int n_columns = transposed ? board->height : board->width;
  GString *text = g_string_new (NULL);
  char names[TF_MAX_COLORS] = { 0 };
  char next_name = 'a';

  for (int row = 0; row < n_rows; row++, g_string_append_c (text, '/'))
    for (int column = 0; column < n_columns; column++)
      {
        int x = symmetry & 2 ? n_columns - 1 - column : column;
        int y = symmetry & 4 ? n_rows - 1 - row : row;
        int color = board->tiles[transposed ? x * board->width + y : y * board->width + x];

        if (names[color] == 0)
          names[color] = next_name++;
        g_string_append_c (text, names[color]);
      }
  return g_string_free (text, FALSE);
}

/* Across all modes, and whatever the start tile. */
static void
test_all_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    for (int i = 0; i < tf_levels_count (*mode); i++)
      {
        const TfBoard *board = &tf_levels_get (*mode, i)->puzzle.board;

        g_test_message ("%s level %d", (*mode)->id, i + 1);
        g_assert_true (g_hash_table_add (seen, describe (board, 0)));
        for (int symmetry = 1; symmetry < N_SYMMETRIES; symmetry++)
          g_hash_table_add (seen, describe (board, symmetry));
      }
}

static gboolean
needs_several_tiles (const TfListedLevel *level)
{
  int from_one_tile = tf_rating_count_from_one_tile (&level->puzzle.board);

  g_assert_cmpint (from_one_tile, >=, level->par);
  return from_one_tile > level->par;
}

static void
test_free_needs_several_tiles (void)
{
  const TfMode *mode = tf_modes_find ("free");
  int n_found = 0;

  /* The last lesson says so. */
  g_assert_true (needs_several_tiles (tf_levels_get (mode, sets[0].n_lessons - 1)));

  for (int i = tf_levels_count (mode) / 2; i < tf_levels_count (mode); i++)
    n_found += needs_several_tiles (tf_levels_get (mode, i));
  g_test_message ("%d levels in the second half", n_found);
  g_assert_cmpint (n_found, >=, 8);
}

static void
test_other_boards (void)
{
  TfPuzzle puzzle = tf_levels_get (tf_modes_find ("classic"), 0)->puzzle;

  puzzle.board.start++;
  g_assert_cmpint (tf_levels_find (&puzzle), ==, -1);

  puzzle = tf_levels_get (tf_modes_find ("cross"), 0)->puzzle;
  puzzle.mode = tf_modes_find ("flip");
  g_assert_cmpint (tf_levels_count (puzzle.mode), ==, 0);
  g_assert_cmpint (tf_levels_find (&puzzle), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autofree char *contents = g_strdup_printf ("/levels/%s/contents", sets[i].mode);
      g_autofree char *order = g_strdup_printf ("/levels/%s/pars-and-order", sets[i].mode);

      g_test_add_data_func (contents, &sets[i], test_contents);
      g_test_add_data_func (order, &sets[i], test_pars_and_order);
    }
  g_test_add_func ("/levels/free/needs-several-tiles", test_free_needs_several_tiles);
  g_test_add_func ("/levels/all-differ", test_all_differ);
  g_test_add_func ("/levels/other-boards", test_other_boards);
  return g_test_run ();
}
