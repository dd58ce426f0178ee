#include "vision/tf-lattice.h"

enum
{
  MIN_PITCH = 5,
  MIN_WINDOW = 150,
  TILES_IN_A_WINDOW = 40, /* finer repeats are left to smaller windows */
  REPEATS_IN_A_WINDOW = 3,
  REPEATS_OF_A_SIZE = 40,
  MIN_BINS = 8,
  MAX_BINS = 48,
};

#define MIN_STRENGTH 0.04

/* Edges along the axis, less their mean within the radius, and a little blurred so that a pitch
 * need not be a whole number. */
static float *
build_profile (const TfRaster *raster, TfBox window, TfAxis axis, int radius)
{
  int length = tf_box_get_length (window, axis);
  g_autofree float *edges = g_new0 (float, length);
  g_autofree double *sums = g_new0 (double, length + 1);
  float *profile = g_new0 (float, length);

  tf_raster_project_edges (raster, window, axis, edges);
  for (int i = 0; i < length; i++)
    sums[i + 1] = sums[i] + edges[i];
  for (int i = 0; i < length; i++)
    {
      int from = MAX (0, i - radius), to = MIN (length, i + radius + 1);
      float blurred = (edges[MAX (0, i - 1)] + 2 * edges[i] + edges[MIN (length - 1, i + 1)]) / 4;

      profile[i] = blurred - (float) ((sums[to] - sums[from]) / (to - from));
    }
  return profile;
}

static float
correlate (const float *profile, int length, int lag)
{
  float sum = 0;

  for (int i = lag; i < length; i++)
    sum += profile[i] * profile[i - lag];
  return sum;
}

static int
compare_repeats (gconstpointer a, gconstpointer b)
{
  const TfRepeat *first = a, *second = b;

  return (first->strength < second->strength) - (first->strength > second->strength);
}

static void
append_strongest (GArray *repeats, GArray *more, guint limit)
{
  g_array_sort (more, compare_repeats);
  g_array_append_vals (repeats, more->data, MIN (more->len, limit));
}

static void
search_window (const TfRaster *raster, TfBox window, int min_pitch, GArray *repeats)
{
  int side = MIN (tf_box_get_length (window, TF_AXIS_X), tf_box_get_length (window, TF_AXIS_Y));
  int max_pitch = side * 2 / 5;
  g_autofree double *likeness = g_new0 (double, max_pitch + 2);
  g_autoptr (GArray) peaks = g_array_new (FALSE, FALSE, sizeof (TfRepeat));

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      int length = tf_box_get_length (window, axis);
      g_autofree float *profile = build_profile (raster, window, axis, MAX (4, side / 30));
      double energy = correlate (profile, length, 0);

      if (energy < 1)
        return;

      /* The root makes a repeat along both axes count for more than lines of text do. */
      for (int lag = min_pitch - 1; lag <= max_pitch + 1; lag++)
        likeness[lag] += sqrt (fmax (0, correlate (profile, length, lag) / energy + 0.02)) / 2;
    }

  for (int lag = min_pitch; lag <= max_pitch; lag++)
    {
      double before = likeness[lag - 1], here = likeness[lag], after = likeness[lag + 1];
      TfRepeat peak = { window, lag, here * here };

      if (here <= before || here < after || peak.strength < MIN_STRENGTH)
        continue;

      /* Every multiple of a pitch repeats about as well as the pitch itself. */
      peak.strength *= pow (lag, -0.25);
      peak.pitch += (after - before) / (2 * (2 * here - before - after));
      g_array_append_val (peaks, peak);
    }
  append_strongest (repeats, peaks, REPEATS_IN_A_WINDOW);
}

static void
search_windows (const TfRaster *raster, TfBox area, int side, int min_pitch, GArray *repeats)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (TfRepeat));
  int slack[TF_N_AXES], n_steps[TF_N_AXES];

  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    {
      slack[axis] = MAX (0, tf_box_get_length (area, axis) - side);
      n_steps[axis] = (2 * slack[axis] + side - 1) / side;
    }
  for (int row = 0; row <= n_steps[TF_AXIS_Y]; row++)
    for (int column = 0; column <= n_steps[TF_AXIS_X]; column++)
      {
        const int steps[] = { column, row };
        TfBox window = area;

        for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
          {
            window.from[axis] += slack[axis] * steps[axis] / MAX (1, n_steps[axis]);
            window.to[axis] = MIN (area.to[axis], window.from[axis] + side);
          }
        search_window (raster, window, min_pitch, found);
      }
  append_strongest (repeats, found, REPEATS_OF_A_SIZE);
}

GArray *
tf_lattice_find_repeats (const TfRaster *raster, TfBox area)
{
  GArray *repeats = g_array_new (FALSE, FALSE, sizeof (TfRepeat));
  int width = tf_box_get_length (area, TF_AXIS_X), height = tf_box_get_length (area, TF_AXIS_Y);
  gboolean is_last = MIN (width, height) < 2 * MIN_PITCH;

  for (int side = MAX (width, height); !is_last; side = side * 3 / 5)
    {
      is_last = side * 3 / 5 < MIN_WINDOW;
      search_windows (raster, area, side,
                      is_last ? MIN_PITCH : MAX (MIN_PITCH, side / TILES_IN_A_WINDOW), repeats);
    }
  return repeats;
}

/* Lays every period of the profile on top of the others. Returns how well they agree. */
static double
fold (const float *profile, int length, double pitch, int n_bins, float *bins)
{
  float sharp[MAX_BINS] = { 0 };
  double step = n_bins / pitch, place = 0, energy = 0;

  for (int i = 0; i < length; i++)
    {
      int bin = (int) place;
      float share = (float) (place - bin);

      sharp[bin] += profile[i] * (1 - share);
      sharp[bin + 1 < n_bins ? bin + 1 : 0] += profile[i] * share;
      place += step;
      while (place >= n_bins)
        place -= n_bins;
    }
  for (int i = 0; i < n_bins; i++)
    {
      bins[i] = sharp[(i + n_bins - 1) % n_bins] + 2 * sharp[i] + sharp[(i + 1) % n_bins];
      energy += bins[i] * bins[i];
    }
  return energy;
}

/* A tile is much the same on both sides of its middle, and so is the gap between two. Returns the
 * place of one of these, as a share of the period. */
static double
find_mirror (const float *bins, int n_bins)
{
  double best = -G_MAXDOUBLE, place = 0;

  for (int twice = 0; twice < n_bins; twice++)
    {
      double likeness = 0;

      for (int i = 0; i < n_bins; i++)
        likeness += bins[i] * bins[(twice + n_bins - i) % n_bins];
      if (likeness > best)
        {
          best = likeness;
          place = 0.5 * twice / n_bins;
        }
    }
  return place;
}

static void
fit_axis (TfLattice *self, const TfRaster *raster, TfBox window, TfAxis axis)
{
  int length = tf_box_get_length (window, axis);
  double guess = self->pitch[axis], pitch = guess, best = 0;
  int n_bins = CLAMP ((int) (1.5 * guess), MIN_BINS, MAX_BINS);
  g_autofree float *profile = build_profile (raster, window, axis, (int) (guess / 2));
  double step = guess * guess / (2.0 * n_bins * length); /* half a bin of drift */
  int n_steps = (int) (fmax (0.03 * guess, 0.4) / step);
  double middle = window.from[axis] + 0.5 * length, mirror;
  float bins[MAX_BINS];

  for (int i = -n_steps; i <= n_steps; i++)
    {
      double energy = fold (profile, length, guess + i * step, n_bins, bins);

      if (energy > best)
        {
          best = energy;
          pitch = guess + i * step;
        }
    }
  if (best <= 0 || pitch < MIN_PITCH - 1)
    return;

  fold (profile, length, pitch, n_bins, bins);
  mirror = window.from[axis] + find_mirror (bins, n_bins) * pitch;

  /* The tile in the middle of the window keeps its number. */
  self->origin[axis] = middle - (middle - self->origin[axis]) * pitch / guess;
  self->origin[axis] += remainder (mirror - self->origin[axis], pitch / 2);
  self->pitch[axis] = pitch;
}

void
tf_lattice_fit (TfLattice *self, const TfRaster *raster, TfBox window)
{
  if (tf_box_get_length (window, TF_AXIS_X) > 0 && tf_box_get_length (window, TF_AXIS_Y) > 0)
    for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
      fit_axis (self, raster, window, axis);
}
