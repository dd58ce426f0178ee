#include "vision/tf-survey.h"

#include "core/tf-board.h"

enum
{
  MIN_SIDE = 3,
  MAX_TRIMMED = 3,
  SAME_COLOR = 20,
  MAX_STOP = 256,
};

/* A narrow ring is more often of one color by chance. */
static const double ring_weights[TF_N_RINGS] = { 1, 0.85, 0.7 };

typedef struct
{
  int size[TF_N_AXES];
  TfCell *cells;
} Survey;

static void
keep_within_picture (const TfRaster *raster, TfGrid *grid)
{
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      double origin = grid->lattice.origin[axis], pitch = grid->lattice.pitch[axis];
      int first = (int) ceil (-origin / pitch - TF_OVERHANG);
      int end = (int) floor ((raster->size[axis] - origin) / pitch + TF_OVERHANG);

      grid->tiles.from[axis] = MAX (grid->tiles.from[axis], first);
      grid->tiles.to[axis] = MAX (grid->tiles.from[axis], MIN (grid->tiles.to[axis], end));
    }
}

static void
set_score (TfGrid *grid, double gain)
{
  grid->gain = MAX (0, gain);
  grid->score = grid->gain * ring_weights[grid->ring] * pow (grid->lattice.pitch[TF_AXIS_X], 1.25);
}

void
tf_survey_probe (const TfRaster *raster, TfGrid *grid)
{
  double gain = 0;

  keep_within_picture (raster, grid);
  for (int row = grid->tiles.from[TF_AXIS_Y]; row < grid->tiles.to[TF_AXIS_Y]; row++)
    for (int column = grid->tiles.from[TF_AXIS_X]; column < grid->tiles.to[TF_AXIS_X]; column++)
      {
        TfCell cell = tf_cell_measure (raster, &grid->lattice, grid->ring, column, row);
        float own = tf_cell_get_gain (&cell);

        /* Some of these are likely to lie beside the board. */
        gain += own > 0 ? own : own / 8;
      }
  set_score (grid, gain);
}

static TfCell *
get_cell (const Survey *survey, TfAxis axis, int along, int across)
{
  return axis == TF_AXIS_X ? &survey->cells[across * survey->size[TF_AXIS_X] + along]
                           : &survey->cells[along * survey->size[TF_AXIS_X] + across];
}

/* What a box of the rows so far would earn by a column, and lose by starting or ending there. */
typedef struct
{
  float gain;
  float left_leak;
  float right_leak;
  float start; /* the gain of all earlier columns, and the cost of starting at this one */
} Column;

/* Finds the best columns for the rows that the box has. */
static float
find_columns (const Survey *survey, Column *columns, int shortest, int longest, TfBox *box)
{
  float best = 0, total = 0;
  int first = 0;

  for (int x = 0; x < survey->size[TF_AXIS_X]; x++)
    {
      const TfCell *top = get_cell (survey, TF_AXIS_X, x, box->from[TF_AXIS_Y]);
      const TfCell *bottom = get_cell (survey, TF_AXIS_X, x, box->to[TF_AXIS_Y] - 1);
      int latest = x + 1 - shortest, earliest = latest;
      float gain;

      columns[x].start = total + columns[x].left_leak;
      total += columns[x].gain
               - (tf_cell_get_leak (top, TF_SIDE_TOP) + tf_cell_get_leak (bottom, TF_SIDE_BOTTOM));
      if (latest < 0)
        continue;

      if (first < x + 1 - longest)
        first = earliest = x + 1 - longest;
      for (int i = earliest; i <= latest; i++)
        if (columns[i].start < columns[first].start)
          first = i;

      gain = total - columns[first].start - columns[x].right_leak;
      if (gain > best)
        {
          best = gain;
          box->from[TF_AXIS_X] = first;
          box->to[TF_AXIS_X] = x + 1;
        }
    }
  return best;
}

/* The box whose cells gain most, less what leaks through its outline. It may be too large for a
 * board, so that a part of a larger grid is not taken for one. */
static float
find_box (const Survey *survey, const int *size, TfBox *best_box)
{
  int shortest[TF_N_AXES], longest[TF_N_AXES];
  float best = 0;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      shortest[axis] = size[axis] > 0 ? size[axis] : MIN_SIDE;
      longest[axis] = size[axis] > 0 ? size[axis] : TF_MAX_SIDE + 1;
    }
  for (int top = 0; top < survey->size[TF_AXIS_Y]; top++)
    {
      g_autofree Column *columns = g_new0 (Column, survey->size[TF_AXIS_X]);

      for (int y = top; y < MIN (survey->size[TF_AXIS_Y], top + longest[TF_AXIS_Y]); y++)
        {
          TfBox box = { { 0, top }, { 0, y + 1 } };
          float gain;

          for (int x = 0; x < survey->size[TF_AXIS_X]; x++)
            {
              const TfCell *cell = get_cell (survey, TF_AXIS_X, x, y);

              columns[x].gain += tf_cell_get_gain (cell);
              columns[x].left_leak += tf_cell_get_leak (cell, TF_SIDE_LEFT);
              columns[x].right_leak += tf_cell_get_leak (cell, TF_SIDE_RIGHT);
            }
          if (y + 1 - top < shortest[TF_AXIS_Y])
            continue;

          gain = find_columns (survey, columns, shortest[TF_AXIS_X], longest[TF_AXIS_X], &box);
          if (gain > best)
            {
              best = gain;
              *best_box = box;
            }
        }
    }
  return best;
}

/* Whether one color runs along a line of the box and out at both ends, as the background does
 * between a board and its buttons. */
static gboolean
is_corridor (const Survey *survey, TfBox box, TfAxis axis, int line)
{
  TfSide forward = (TfSide) axis, backward = forward + TF_SIDE_LEFT;
  float edges = 0;

  for (int i = box.from[axis]; i < box.to[axis]; i++)
    edges += get_cell (survey, axis, i, line)->edges[forward];
  return edges < 0.1F * (float) tf_box_get_length (box, axis)
         && tf_cell_get_leak (get_cell (survey, axis, box.from[axis], line), backward) > 0.7F
         && tf_cell_get_leak (get_cell (survey, axis, box.to[axis] - 1, line), forward) > 0.7F;
}

static void
bar_corridors (Survey *survey, TfBox box)
{
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    for (int line = box.from[!axis]; line < box.to[!axis]; line++)
      if (is_corridor (survey, box, axis, line))
        for (int i = box.from[axis]; i < box.to[axis]; i++)
          get_cell (survey, axis, i, line)->evenness = -1;
}

/* The mean leak through the outline of the box. */
static float
measure_leak (const Survey *survey, TfBox box)
{
  float leak = 0;
  int length = 0;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    for (int line = box.from[!axis]; line < box.to[!axis]; line++, length += 2)
      leak += tf_cell_get_leak (get_cell (survey, axis, box.from[axis], line), axis + TF_SIDE_LEFT)
              + tf_cell_get_leak (get_cell (survey, axis, box.to[axis] - 1, line), (TfSide) axis);
  return leak / (float) length;
}

static int
count_alike (const Survey *survey, TfBox box, TfRgb color)
{
  int count = 0;

  for (int y = box.from[TF_AXIS_Y]; y < box.to[TF_AXIS_Y]; y++)
    for (int x = box.from[TF_AXIS_X]; x < box.to[TF_AXIS_X]; x++)
      count += tf_rgb_distance (get_cell (survey, TF_AXIS_X, x, y)->color, color) < SAME_COLOR;
  return count;
}

static float
get_evenness (const TfCell *cell)
{
  return cell->evenness;
}

static float
average (const Survey *survey, TfBox box, float (*get) (const TfCell *cell))
{
  float sum = 0;

  for (int y = box.from[TF_AXIS_Y]; y < box.to[TF_AXIS_Y]; y++)
    for (int x = box.from[TF_AXIS_X]; x < box.to[TF_AXIS_X]; x++)
      sum += get (get_cell (survey, TF_AXIS_X, x, y));
  return sum / (float) tf_box_get_area (box);
}

/* Whether the line is less like tiles than the rest of the box, and either makes the outline leak
 * more or is mostly of a color that the rest lacks. */
static gboolean
is_margin (const Survey *survey, TfBox line, TfBox rest, float leak_with_line)
{
  gboolean is_poor =
      average (survey, line, tf_cell_get_gain) < 0.5F * average (survey, rest, tf_cell_get_gain);
  TfRgb samples[TF_MAX_SAMPLES], color;
  float extra_leak = leak_with_line - measure_leak (survey, rest);
  TfBox core = rest;

  if (is_poor && extra_leak > 0.04F)
    return TRUE;

  for (int i = 0; i < TF_MAX_SAMPLES; i++)
    samples[i] = get_cell (survey, TF_AXIS_X,
                           line.from[0] + tf_box_get_length (line, 0) * i / TF_MAX_SAMPLES,
                           line.from[1] + tf_box_get_length (line, 1) * i / TF_MAX_SAMPLES)
                     ->color;
  color = tf_rgb_find_median (samples, TF_MAX_SAMPLES);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    if (tf_box_get_length (rest, axis) > 2 * MIN_SIDE)
      {
        core.from[axis]++;
        core.to[axis]--;
      }
  return 2 * count_alike (survey, line, color) >= tf_box_get_area (line)
         && count_alike (survey, core, color) == 0 && (is_poor || extra_leak > 0.01F);
}

/* Words or a window's border beside the board can pass for a few corners. */
static void
trim_margin (const Survey *survey, TfBox *box, TfSide side)
{
  TfAxis axis = side % TF_N_AXES;
  float leak = measure_leak (survey, *box);

  for (int depth = MIN (MAX_TRIMMED, tf_box_get_length (*box, axis) - MIN_SIDE); depth > 0; depth--)
    {
      TfBox rest = *box, line = *box;

      if (side < TF_SIDE_LEFT)
        line.from[axis] = rest.to[axis] -= depth;
      else
        line.from[axis] = (rest.from[axis] += depth) - 1;
      line.to[axis] = line.from[axis] + 1;
      if (measure_leak (survey, rest) < MAX (0.15F, leak) && is_margin (survey, line, rest, leak))
        {
          *box = rest;
          return;
        }
    }
}

/* Whether the picture is nothing but flat tiles, from edge to edge, and so has no margin. */
static gboolean
is_cropped (const Survey *survey, TfBox box, const TfRaster *raster, const TfLattice *lattice)
{
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    if (fabs (raster->size[axis] / lattice->pitch[axis] - tf_box_get_length (box, axis)) > 0.05)
      return FALSE;
  return average (survey, box, get_evenness) > 0.99F;
}

/* All the tiles of a board end at the same distance from their middles. */
static void
expect_usual_stops (Survey *survey, TfBox box, double pitch)
{
  float stops[TF_N_SIDES];

  for (TfSide side = 0; side < TF_N_SIDES; side++)
    {
      float weights[MAX_STOP] = { 0 }, half = 0;
      int stop = 0;

      for (int y = box.from[TF_AXIS_Y]; y < box.to[TF_AXIS_Y]; y++)
        for (int x = box.from[TF_AXIS_X]; x < box.to[TF_AXIS_X]; x++)
          {
            const TfCell *cell = get_cell (survey, TF_AXIS_X, x, y);

            weights[(int) MIN (cell->stops[side][0], MAX_STOP - 1)] += cell->edges[side];
            half += cell->edges[side] / 2;
          }
      while (stop < MAX_STOP - 1 && weights[stop] < half)
        half -= weights[stop++];
      stops[side] = (float) stop;
    }
  for (int i = 0; i < survey->size[TF_AXIS_X] * survey->size[TF_AXIS_Y]; i++)
    tf_cell_expect_stops (&survey->cells[i], stops, (float) pitch);
}

/* A photo may have a few corners in line by chance, so a board with few has to be clearer. */
static gboolean
is_sound (const Survey *survey, TfBox box, float gain, double pitch)
{
  gboolean is_all = tf_box_get_area (box) == survey->size[TF_AXIS_X] * survey->size[TF_AXIS_Y];
  float evenness = average (survey, box, get_evenness), leak = measure_leak (survey, box);

  if (gain >= 18)
    return evenness > 0.8F && leak < 0.3F;
  return (is_all ? gain >= 3 : gain >= 6 && pitch >= 16) && evenness > 0.88F && leak < 0.21F;
}

void
tf_survey_find_board (const TfRaster *raster, TfGrid *grid, const int size[TF_N_AXES])
{
  g_autofree TfCell *cells = NULL;
  TfBox box = { 0 };
  Survey survey;
  float gain;

  keep_within_picture (raster, grid);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    survey.size[axis] = tf_box_get_length (grid->tiles, axis);
  cells = g_new0 (TfCell, survey.size[TF_AXIS_X] * survey.size[TF_AXIS_Y]);
  survey.cells = cells;
  for (int y = 0; y < survey.size[TF_AXIS_Y]; y++)
    for (int x = 0; x < survey.size[TF_AXIS_X]; x++)
      *get_cell (&survey, TF_AXIS_X, x, y) =
          tf_cell_measure (raster, &grid->lattice, grid->ring, grid->tiles.from[TF_AXIS_X] + x,
                           grid->tiles.from[TF_AXIS_Y] + y);

  gain = find_box (&survey, size, &box);
  if (gain > 0)
    {
      if (size[TF_AXIS_X] == 0)
        bar_corridors (&survey, box);
      expect_usual_stops (&survey, box, grid->lattice.pitch[TF_AXIS_X]);
      gain = find_box (&survey, size, &box);
    }
  set_score (grid, gain);
  grid->is_sound = FALSE;
  if (gain <= 0)
    return;

  if (size[TF_AXIS_X] == 0 && !is_cropped (&survey, box, raster, &grid->lattice))
    for (TfSide side = 0; side < TF_N_SIDES; side++)
      trim_margin (&survey, &box, side);
  grid->is_sound = is_sound (&survey, box, gain, grid->lattice.pitch[TF_AXIS_X]);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      grid->tiles.to[axis] = grid->tiles.from[axis] + box.to[axis];
      grid->tiles.from[axis] += box.from[axis];
    }
}
