#include "vision/tf-cell.h"

enum
{
  N_SAMPLES = 16,
  MAX_STRIPS = 24,
  FAINTEST_EDGE = 4, /* these are in levels of a channel */
  PLAIN_EDGE = 16,
  PLAIN_STEP = 25,
  MAX_SHADING = 42,
};

/* In tiles. */
static const double ring_radii[TF_N_RINGS] = { 0.39, 0.31, 0.23 };
#define REACH 0.6

#define PLAIN_COST 0.02F
#define UNEVEN_COST 2.5F
#define BORDER_LEAK 0.2F

static float
ramp (float value, float low, float high)
{
  return CLAMP ((value - low) / (high - low), 0, 1);
}

/* Walks from the ring to just inside the next tile. Returns the greatest difference from the color
 * on the way, and says where the color ends. */
static float
walk_out (const TfRaster *raster, const TfLattice *lattice, const double *start, TfSide side,
          double distance, TfRgb color, float *stop)
{
  TfAxis axis = side % TF_N_AXES;
  int thickness = 1 + (int) (lattice->pitch[axis] / 64);
  int step = side < TF_SIDE_LEFT ? thickness : -thickness;
  int n_strips = MIN (MAX_STRIPS, (int) (distance / thickness + 1.5)), first = 0;
  double length = MAX (1, 0.18 * lattice->pitch[!axis]);
  float differences[MAX_STRIPS] = { 0 }, contrast = 0;
  TfRgb strips[MAX_STRIPS];
  TfBox box;

  box.from[axis] = (int) (start[axis] + 0.5 * (1 - thickness)) + step;
  box.to[axis] = box.from[axis] + thickness;
  box.from[!axis] = (int) (start[!axis] + 0.5 * (1 - length));
  box.to[!axis] = box.from[!axis] + (int) (length + 0.5);
  n_strips = tf_raster_sample_row (raster, box, axis, step, n_strips, strips);
  for (int i = 0; i < n_strips; i++)
    {
      differences[i] = tf_rgb_distance (color, strips[i]);
      contrast = MAX (contrast, differences[i]);
    }
  while (differences[first] < MIN (contrast * 0.6F, PLAIN_STEP + contrast / 10))
    first++;
  *stop = (float) (first * thickness);
  return contrast;
}

/* A tile's edge runs along both halves of its side, which a mark or a letter seldom does. */
static float
measure_side (const TfRaster *raster, const TfLattice *lattice, const double *middle, double radius,
              TfSide side, TfRgb color, float *stops)
{
  TfAxis axis = side % TF_N_AXES;
  float contrast = G_MAXFLOAT;

  for (int half = 0; half < 2 && contrast > FAINTEST_EDGE; half++)
    {
      double start[TF_N_AXES];
      float found;

      start[axis] = middle[axis] + (side < TF_SIDE_LEFT ? radius : -radius) * lattice->pitch[axis];
      start[!axis] = middle[!axis] + (half - 0.5) * 0.22 * lattice->pitch[!axis];
      found = walk_out (raster, lattice, start, side, (REACH - radius) * lattice->pitch[axis],
                        color, &stops[half]);
      contrast = MIN (contrast, found);
    }
  return contrast;
}

static float
measure_evenness (const float *deviations, float tolerance)
{
  float strays = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    strays += ramp (deviations[i], tolerance, 1.5F * tolerance);
  return 1 - ramp (strays / N_SAMPLES, 0.1F, 0.3F);
}

TfCell
tf_cell_measure (const TfRaster *raster, const TfLattice *lattice, int ring, int column, int row)
{
  static const double cosines[N_SAMPLES] = { 1,  0.924,  0.707,  0.383,  0, -0.383, -0.707, -0.924,
                                             -1, -0.924, -0.707, -0.383, 0, 0.383,  0.707,  0.924 };
  const double *pitch = lattice->pitch;
  const double middle[] = { tf_lattice_locate (lattice, TF_AXIS_X, column + 0.5),
                            tf_lattice_locate (lattice, TF_AXIS_Y, row + 0.5) };
  double radius = ring_radii[ring];
  float deviations[N_SAMPLES], contrasts[TF_N_SIDES], noise, tolerance;
  TfRgb samples[N_SAMPLES];
  TfCell cell = { 0 };

  for (int i = 0; i < N_SAMPLES; i++)
    samples[i] = tf_raster_sample (
        raster, middle[0] + radius * pitch[0] * cosines[i],
        middle[1] + radius * pitch[1] * cosines[(i + 3 * N_SAMPLES / 4) % N_SAMPLES],
        0.06 * pitch[0], 0.06 * pitch[1]);
  cell.color = tf_rgb_find_median (samples, N_SAMPLES);
  for (int i = 0; i < N_SAMPLES; i++)
    deviations[i] = tf_rgb_distance (samples[i], cell.color);
  if (measure_evenness (deviations, MAX_SHADING) <= 0)
    return cell;

  noise = tf_find_median (deviations, N_SAMPLES);

  for (TfSide side = 0; side < TF_N_SIDES; side++)
    {
      int at = (int) side * N_SAMPLES / TF_N_SIDES;
      TfRgb near[] = { samples[(at + N_SAMPLES - 1) % N_SAMPLES], samples[at], samples[at + 1] };
      TfAxis axis = side % TF_N_AXES;
      double room = side < TF_SIDE_LEFT ? raster->size[axis] - middle[axis] : middle[axis];

      contrasts[side] = measure_side (raster, lattice, middle, radius, side,
                                      tf_rgb_find_median (near, 3), cell.stops[side]);
      cell.edges[side] = ramp (contrasts[side] - 1.5F * noise, FAINTEST_EDGE, PLAIN_EDGE);
      cell.is_at_border[side] = room < (0.5 + TF_OVERHANG) * pitch[axis];
    }

  /* The more a tile stands out, the more shading it may have. */
  tolerance = 14 + 0.2F * tf_find_median (contrasts, TF_N_SIDES);
  cell.evenness = measure_evenness (deviations, MIN (tolerance, MAX_SHADING));
  return cell;
}

void
tf_cell_expect_stops (TfCell *self, const float stops[TF_N_SIDES], float pitch)
{
  for (TfSide side = 0; side < TF_N_SIDES; side++)
    {
      float miss = MAX (fabsf (self->stops[side][0] - stops[side]),
                        fabsf (self->stops[side][1] - stops[side]));

      self->edges[side] *= 1 - ramp (miss, 1.5F + 0.03F * pitch, 2.5F + 0.07F * pitch);
    }
}

/* A corner, where the color ends on two adjacent sides, earns 1. The background beside a board has
 * edges too, but no corners. */
float
tf_cell_get_gain (const TfCell *self)
{
  float corners = 0;

  for (TfSide side = 0; side < TF_N_SIDES; side++)
    corners += MIN (self->edges[side], self->edges[(side + 1) % TF_N_SIDES]);
  return self->evenness * corners - (1 - self->evenness) * UNEVEN_COST - PLAIN_COST;
}

float
tf_cell_get_leak (const TfCell *self, TfSide side)
{
  return (1 - self->edges[side]) * (self->is_at_border[side] ? BORDER_LEAK : 1);
}
