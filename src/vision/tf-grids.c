#include "vision/tf-grids.h"

#include "vision/tf-tints.h"

#include <string.h>

enum
{
  MAX_ROUNDS = 6,
  MAX_GROWN = 32,
  MAX_CELLS = 70 * 1000, /* surveyed in all, which bounds the time that any picture takes */
};

#define MIN_SEED_GAIN 1.0
#define RIVAL_SHARE 0.25 /* of the gain that the best board so far had as a seed */

typedef struct
{
  const TfRaster *raster;
  const int *size;
  int n_cells;
} Search;

/* Of the four ways to lay tiles on the repeat, and the rings, takes the best. */
static TfGrid
probe (const TfRaster *raster, const TfRepeat *repeat)
{
  TfLattice lattice = { .pitch = { repeat->pitch, repeat->pitch } };
  TfGrid best = { 0 };

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    lattice.origin[axis] = 0.5 * (repeat->window.from[axis] + repeat->window.to[axis]);
  tf_lattice_fit (&lattice, raster, repeat->window);

  for (int shifts = 0; shifts < 1 << TF_N_AXES; shifts++)
    for (int ring = 0; ring < TF_N_RINGS; ring++)
      {
        TfGrid grid = { lattice, ring, { { -2, -2 }, { 2, 2 } } };

        for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
          grid.lattice.origin[axis] += 0.5 * lattice.pitch[axis] * (shifts >> axis & 1);
        tf_survey_probe (raster, &grid);
        if (grid.score > best.score)
          best = grid;
      }

  best.tiles = (TfBox){ { -3, -3 }, { 3, 3 } };
  if (best.score > 0)
    tf_survey_probe (raster, &best);
  return best;
}

static TfBox
find_pixels (const TfRaster *raster, const TfGrid *grid, double margin)
{
  TfBox pixels;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      int from = (int) tf_lattice_locate (&grid->lattice, axis, grid->tiles.from[axis] - margin);
      int to = (int) tf_lattice_locate (&grid->lattice, axis, grid->tiles.to[axis] + margin) + 1;

      pixels.from[axis] = CLAMP (from, 0, raster->size[axis]);
      pixels.to[axis] = CLAMP (to, 0, raster->size[axis]);
    }
  return pixels;
}

/* Looks for the board up to a number of tiles further out. */
static TfGrid
survey_around (Search *search, TfGrid grid, int margin, const int *size)
{
  TfBox pixels;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      int length = tf_box_get_length (grid.tiles, axis);
      int more = CLAMP (TF_MAX_SIDE + 2 - length, 1, margin);

      grid.tiles.from[axis] -= more;
      grid.tiles.to[axis] += more;
    }
  pixels = find_pixels (search->raster, &grid, 0);
  search->n_cells += (int) (tf_box_get_area (pixels) / pow (grid.lattice.pitch[TF_AXIS_X], 2));
  tf_survey_find_board (search->raster, &grid, size);
  return grid;
}

static void
keep_better (TfGrid *best, TfGrid other)
{
  if (other.score > best->score)
    *best = other;
}

/* A lopsided mark or a shadow draws a fitted lattice aside. */
static TfGrid
nudge (const TfRaster *raster, TfGrid grid)
{
  static const double shifts[] = { -0.06, 0.06, -0.13, 0.13 };
  TfGrid best = grid;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      best.tiles.from[axis] += MAX (0, tf_box_get_length (grid.tiles, axis) - 6) / 2;
      best.tiles.to[axis] = MIN (grid.tiles.to[axis], best.tiles.from[axis] + 6);
    }
  tf_survey_probe (raster, &best);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++)
      {
        TfGrid other = best;

        other.lattice.origin[axis] = tf_lattice_locate (&grid.lattice, axis, shifts[i]);
        tf_survey_probe (raster, &other);
        if (other.gain > 1.15 * best.gain + 2)
          best = other;
      }
  grid.lattice = best.lattice;
  return grid;
}

/* A lattice holds only near where it was fitted, so it is fitted again as the board grows. */
static TfGrid
grow (Search *search, TfGrid grid)
{
  static const int any_size[TF_N_AXES] = { 0 };
  TfGrid best = survey_around (search, nudge (search->raster, grid), 4, any_size);

  for (int round = 0; round < MAX_ROUNDS && best.score > 0; round++)
    {
      TfBox before = best.tiles;
      int longer = MAX (tf_box_get_length (before, 0), tf_box_get_length (before, 1));

      grid = best;
      tf_lattice_fit (&grid.lattice, search->raster, find_pixels (search->raster, &grid, 0.2));
      keep_better (&best,
                   survey_around (search, nudge (search->raster, grid), MAX (4, longer), any_size));
      if (memcmp (&before, &best.tiles, sizeof before) == 0)
        break;
    }
  if (best.score <= 0)
    return best;

  grid = best;
  for (int i = 1; i < TF_N_RINGS; i++)
    {
      TfGrid other;

      grid.ring = (grid.ring + 1) % TF_N_RINGS;
      other = survey_around (search, grid, 3, any_size);

      /* A ring that grazes the rims of lamps may lose a row of them. */
      if (other.gain > best.gain && tf_box_get_area (other.tiles) > tf_box_get_area (best.tiles)
          && other.gain * tf_box_get_area (best.tiles) >= best.gain * tf_box_get_area (other.tiles))
        best = other;
      keep_better (&best, other);
    }

  /* Most of a board may be flooded, and show only by its outline. */
  if (best.score > 0 && (!best.is_sound || search->size[TF_AXIS_X] > 0))
    return survey_around (search, best, TF_MAX_SIDE, search->size);
  return best;
}

/* Whether growing the seed would only find the grid again. */
static gboolean
is_part_of (const TfGrid *seed, const TfGrid *grid)
{
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      double pitch = grid->lattice.pitch[axis];
      double place = (seed->lattice.origin[axis] - grid->lattice.origin[axis]) / pitch;

      if (fabs (seed->lattice.pitch[axis] / pitch - 1) > 0.02 || fabs (remainder (place, 1)) > 0.06
          || place < grid->tiles.from[axis] - 0.5 || place > grid->tiles.to[axis] + 0.5)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_known (const TfGrid *seed, const TfGrid *grown, int n_grown)
{
  for (int i = 0; i < n_grown; i++)
    if ((grown[i].score > 0 || grown[i].ring == seed->ring) && is_part_of (seed, &grown[i]))
      return TRUE;
  return FALSE;
}

static int
compare_seeds (gconstpointer a, gconstpointer b)
{
  const TfGrid *first = a, *second = b;
  double lead = first->gain * sqrt (first->lattice.pitch[TF_AXIS_X])
                - second->gain * sqrt (second->lattice.pitch[TF_AXIS_X]);

  return (lead < 0) - (lead > 0);
}

static gboolean
is_square (const TfGrid *grid)
{
  return fabs (grid->lattice.pitch[TF_AXIS_X] / grid->lattice.pitch[TF_AXIS_Y] - 1) < 0.06;
}

static gboolean
is_too_large (const TfGrid *grid)
{
  return tf_box_get_length (grid->tiles, TF_AXIS_X) > TF_MAX_SIDE
         || tf_box_get_length (grid->tiles, TF_AXIS_Y) > TF_MAX_SIDE;
}

/* A keyboard or a table is a grid too, but lacks a game's colors. */
static gboolean
has_colors (const TfRaster *raster, TfGrid grid)
{
  TfTints tints;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    grid.tiles.to[axis] = MIN (grid.tiles.to[axis], grid.tiles.from[axis] + TF_MAX_SIDE);
  return tf_tints_read_tiles (&tints, raster, &grid, 0);
}

gboolean
tf_grids_search (const TfRaster *raster, TfBox area, const int size[TF_N_AXES], TfGrid *best,
                 GCancellable *cancellable)
{
  g_autoptr (GArray) repeats = tf_lattice_find_repeats (raster, area);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (TfGrid));
  Search search = { raster, size };
  TfGrid grown[MAX_GROWN];
  double least_gain = MIN_SEED_GAIN;
  int n_grown = 0;

  for (guint i = 0; i < repeats->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      TfGrid seed = probe (raster, &g_array_index (repeats, TfRepeat, i));

      if (seed.score > 0)
        g_array_append_val (seeds, seed);
    }
  g_array_sort (seeds, compare_seeds);

  *best = (TfGrid){ 0 };
  for (guint i = 0; i < seeds->len && n_grown < MAX_GROWN && search.n_cells < MAX_CELLS; i++)
    {
      const TfGrid *seed = &g_array_index (seeds, TfGrid, i);
      TfGrid grid;

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      if (seed->gain < least_gain || is_known (seed, grown, n_grown))
        continue;

      grid = grown[n_grown++] = grow (&search, *seed);
      if (grid.is_sound && is_square (&grid) && grid.score > best->score
          && has_colors (raster, grid))
        {
          *best = grid;
          least_gain = MAX (least_gain, RIVAL_SHARE * seed->gain);
        }
    }
  return best->score > 0 && !is_too_large (best);
}
