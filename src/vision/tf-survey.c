#include "vision/tf-survey.h"

#include "core/tf-board.h"

enum
{
  N_SAMPLES = 16,
  MIN_SIDE = 3,
};

/* Clockwise, as the samples of a ring run. */
typedef enum
{
  SIDE_RIGHT,
  SIDE_BOTTOM,
  SIDE_LEFT,
  SIDE_TOP,
  N_SIDES,
} Side;

/* In tiles. */
static const double ring_radii[TF_N_RINGS] = { 0.39, 0.31, 0.23 };
#define SIDE_REACH 0.6
#define OVERHANG 0.2

/* A narrow ring is more often of one color by chance. */
static const double ring_weights[TF_N_RINGS] = { 1, 0.85, 0.7 };

/* A corner, where a tile's color ends on two adjacent sides, earns 1. The background beside a board
 * has edges too, but no corners. */
#define CELL_COST 0.02F
#define UNEVEN_COST 2.5F
#define LEAK_COST 1.0F
#define PICTURE_BORDER_LEAK 0.2F
#define BARRED (-100.0F)

typedef struct
{
  float evenness;       /* 1 where the ring is of one color */
  float edges[N_SIDES]; /* 1 where that color plainly ends */
  float leaks[N_SIDES]; /* 1 where the board cannot end */
  float gain;
} Cell;

typedef struct
{
  int size[TF_N_AXES];
  Cell *cells;
} Survey;

static float
ramp (float value, float low, float high)
{
  return CLAMP ((value - low) / (high - low), 0, 1);
}

/* The greatest difference from the color, from the ring out to just inside the next tile. */
static float
measure_side (const TfRaster *raster, const TfGrid *grid, const double *middle, Side side,
              TfRgb color)
{
  TfAxis axis = side % TF_N_AXES;
  double pitch = grid->lattice.pitch[axis], direction = side < SIDE_LEFT ? 1 : -1;
  double point[] = { middle[TF_AXIS_X], middle[TF_AXIS_Y] }, strip[TF_N_AXES];
  int n_strips = (int) ((SIDE_REACH - ring_radii[grid->ring]) * pitch + 1.5);
  float contrast = 0;

  strip[axis] = 1;
  strip[!axis] = 0.3 * grid->lattice.pitch[!axis];
  for (int i = 1; i <= n_strips; i++)
    {
      float distance;

      point[axis] = middle[axis] + direction * (ring_radii[grid->ring] * pitch + i);
      distance = tf_rgb_distance (
          color, tf_raster_sample (raster, point[0], point[1], strip[0], strip[1]));
      contrast = MAX (contrast, distance);
    }
  return contrast;
}

static Cell
measure_cell (const TfRaster *raster, const TfGrid *grid, int column, int row)
{
  static const double cosines[N_SAMPLES] = { 1,  0.924,  0.707,  0.383,  0, -0.383, -0.707, -0.924,
                                             -1, -0.924, -0.707, -0.383, 0, 0.383,  0.707,  0.924 };
  const double *pitch = grid->lattice.pitch;
  const double middle[] = { tf_lattice_locate (&grid->lattice, TF_AXIS_X, column + 0.5),
                            tf_lattice_locate (&grid->lattice, TF_AXIS_Y, row + 0.5) };
  double radius = ring_radii[grid->ring];
  float deviations[N_SAMPLES], contrasts[N_SIDES], tolerance, strays = 0, corners = 0;
  TfRgb ring[N_SAMPLES], color;
  Cell cell;

  for (int i = 0; i < N_SAMPLES; i++)
    ring[i] = tf_raster_sample (
        raster, middle[0] + radius * pitch[0] * cosines[i],
        middle[1] + radius * pitch[1] * cosines[(i + 3 * N_SAMPLES / 4) % N_SAMPLES],
        0.06 * pitch[0], 0.06 * pitch[1]);
  color = tf_rgb_find_median (ring, N_SAMPLES);
  for (int i = 0; i < N_SAMPLES; i++)
    deviations[i] = tf_rgb_distance (ring[i], color);
  tf_sort_few (deviations, N_SAMPLES);

  for (Side side = 0; side < N_SIDES; side++)
    {
      int at = (int) side * N_SAMPLES / N_SIDES;
      TfRgb near[] = { ring[(at + N_SAMPLES - 1) % N_SAMPLES], ring[at], ring[at + 1] };
      TfAxis axis = side % TF_N_AXES;
      double room = side < SIDE_LEFT ? raster->size[axis] - middle[axis] : middle[axis];

      contrasts[side] = measure_side (raster, grid, middle, side, tf_rgb_find_median (near, 3));
      cell.edges[side] = ramp (contrasts[side] - deviations[N_SAMPLES / 2], 4, 16);
      cell.leaks[side] = 1 - cell.edges[side];
      if (room < (0.5 + OVERHANG) * pitch[axis])
        cell.leaks[side] = MIN (cell.leaks[side], PICTURE_BORDER_LEAK);
    }
  for (Side side = 0; side < N_SIDES; side++)
    corners += MIN (cell.edges[side], cell.edges[(side + 1) % N_SIDES]);

  /* The more a tile stands out, the more shading it may have. */
  tf_sort_few (contrasts, N_SIDES);
  tolerance = MIN (14 + 0.2F * contrasts[N_SIDES - 2], 42);
  for (int i = 0; i < N_SAMPLES; i++)
    strays += ramp (deviations[i], tolerance, 1.5F * tolerance) / N_SAMPLES;
  cell.evenness = 1 - ramp (strays, 0.1F, 0.3F);
  cell.gain = cell.evenness * corners - (1 - cell.evenness) * UNEVEN_COST - CELL_COST;
  return cell;
}

static void
keep_within_picture (const TfRaster *raster, TfGrid *grid)
{
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      double origin = grid->lattice.origin[axis], pitch = grid->lattice.pitch[axis];
      int first = (int) ceil (-origin / pitch - OVERHANG);
      int end = (int) floor ((raster->size[axis] - origin) / pitch + OVERHANG);

      grid->tiles.from[axis] = MAX (grid->tiles.from[axis], first);
      grid->tiles.to[axis] = MAX (grid->tiles.from[axis], MIN (grid->tiles.to[axis], end));
    }
}

static void
set_score (TfGrid *grid, double gain)
{
  grid->score = MAX (0, gain) * ring_weights[grid->ring] * grid->lattice.pitch[TF_AXIS_X];
}

void
tf_survey_probe (const TfRaster *raster, TfGrid *grid)
{
  double gain = 0;

  keep_within_picture (raster, grid);
  for (int row = grid->tiles.from[TF_AXIS_Y]; row < grid->tiles.to[TF_AXIS_Y]; row++)
    for (int column = grid->tiles.from[TF_AXIS_X]; column < grid->tiles.to[TF_AXIS_X]; column++)
      {
        Cell cell = measure_cell (raster, grid, column, row);

        /* Some of these are likely to lie beside the board. */
        gain += cell.gain > 0 ? cell.gain : cell.gain / 8;
      }
  set_score (grid, gain);
}

static Cell *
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
      const Cell *top = get_cell (survey, TF_AXIS_X, x, box->from[TF_AXIS_Y]);
      const Cell *bottom = get_cell (survey, TF_AXIS_X, x, box->to[TF_AXIS_Y] - 1);
      int latest = x + 1 - shortest, earliest = latest;
      float gain;

      columns[x].start = total + LEAK_COST * columns[x].left_leak;
      total += columns[x].gain - LEAK_COST * (top->leaks[SIDE_TOP] + bottom->leaks[SIDE_BOTTOM]);
      if (latest < 0)
        continue;

      if (first < x + 1 - longest)
        first = earliest = x + 1 - longest;
      for (int i = earliest; i <= latest; i++)
        if (columns[i].start < columns[first].start)
          first = i;

      gain = total - columns[first].start - LEAK_COST * columns[x].right_leak;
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
              const Cell *cell = get_cell (survey, TF_AXIS_X, x, y);

              columns[x].gain += cell->gain;
              columns[x].left_leak += cell->leaks[SIDE_LEFT];
              columns[x].right_leak += cell->leaks[SIDE_RIGHT];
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
  Side forward = (Side) axis, backward = forward + SIDE_LEFT;
  float edges = 0;

  for (int i = box.from[axis]; i < box.to[axis]; i++)
    edges += get_cell (survey, axis, i, line)->edges[forward];
  return edges < 0.1F * (float) tf_box_get_length (box, axis)
         && get_cell (survey, axis, box.from[axis], line)->leaks[backward] > 0.7F
         && get_cell (survey, axis, box.to[axis] - 1, line)->leaks[forward] > 0.7F;
}

static gboolean
bar_corridors (Survey *survey, TfBox box)
{
  gboolean has_any = FALSE;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    for (int line = box.from[!axis]; line < box.to[!axis]; line++)
      if (is_corridor (survey, box, axis, line))
        {
          for (int i = box.from[axis]; i < box.to[axis]; i++)
            get_cell (survey, axis, i, line)->gain = BARRED;
          has_any = TRUE;
        }
  return has_any;
}

/* The mean leak through the outline of the box. */
static float
measure_leak (const Survey *survey, TfBox box)
{
  float leak = 0;
  int length = 0;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    for (int line = box.from[!axis]; line < box.to[!axis]; line++, length += 2)
      leak += get_cell (survey, axis, box.from[axis], line)->leaks[axis + SIDE_LEFT]
              + get_cell (survey, axis, box.to[axis] - 1, line)->leaks[axis];
  return leak / (float) length;
}

/* A plain panel that is one tile wider than the board all around passes for tiles of one color. */
static void
trim_panel (const Survey *survey, TfBox *box)
{
  TfBox inner = { { box->from[0] + 1, box->from[1] + 1 }, { box->to[0] - 1, box->to[1] - 1 } };
  float edges = 0;

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      if (tf_box_get_length (inner, axis) < MIN_SIDE)
        return;
      for (int i = box->from[axis]; i < inner.to[axis]; i++)
        edges += get_cell (survey, axis, i, box->from[!axis])->edges[axis]
                 + get_cell (survey, axis, i, inner.to[!axis])->edges[axis];
    }
  if (edges < 1 && measure_leak (survey, inner) < 0.05F)
    *box = inner;
}

static float
measure_evenness (const Survey *survey, TfBox box)
{
  float evenness = 0;

  for (int y = box.from[TF_AXIS_Y]; y < box.to[TF_AXIS_Y]; y++)
    for (int x = box.from[TF_AXIS_X]; x < box.to[TF_AXIS_X]; x++)
      evenness += get_cell (survey, TF_AXIS_X, x, y)->evenness;
  return evenness
         / (float) (tf_box_get_length (box, TF_AXIS_X) * tf_box_get_length (box, TF_AXIS_Y));
}

void
tf_survey_find_board (const TfRaster *raster, TfGrid *grid, const int size[TF_N_AXES])
{
  g_autofree Cell *cells = NULL;
  TfBox box = { 0 };
  Survey survey;
  float gain;

  keep_within_picture (raster, grid);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    survey.size[axis] = tf_box_get_length (grid->tiles, axis);
  survey.cells = cells = g_new0 (Cell, survey.size[TF_AXIS_X] * survey.size[TF_AXIS_Y]);
  for (int y = 0; y < survey.size[TF_AXIS_Y]; y++)
    for (int x = 0; x < survey.size[TF_AXIS_X]; x++)
      *get_cell (&survey, TF_AXIS_X, x, y) = measure_cell (
          raster, grid, grid->tiles.from[TF_AXIS_X] + x, grid->tiles.from[TF_AXIS_Y] + y);

  gain = find_box (&survey, size, &box);
  if (gain > 0 && size[TF_AXIS_X] == 0 && bar_corridors (&survey, box))
    gain = find_box (&survey, size, &box);
  set_score (grid, gain);
  grid->is_sound = FALSE;
  if (gain <= 0)
    return;

  if (size[TF_AXIS_X] == 0)
    trim_panel (&survey, &box);
  grid->is_sound =
      gain >= 4 && measure_evenness (&survey, box) > 0.75F && measure_leak (&survey, box) < 0.4F;
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      grid->tiles.to[axis] = grid->tiles.from[axis] + box.to[axis];
      grid->tiles.from[axis] += box.from[axis];
    }
}
