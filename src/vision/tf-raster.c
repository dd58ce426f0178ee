#include "vision/tf-raster.h"

enum
{
  MAX_PIXELS = 2400 * 1000,
  MAX_SIDE = 4096,
  TINY_ZOOM = 8, /* for a picture so small that each pixel may be a tile */
  TINY_SIDE = 64,
  BAND = 4,          /* edges are measured over this many pixels of their length */
  HALF_AN_EDGE = 24, /* a faint line should count nearly as much as a bold one */
};

static const guint32 *
get_sums (const TfRaster *self, int x, int y)
{
  return self->sums + ((gsize) y * (self->size[TF_AXIS_X] + 1) + x) * TF_N_CHANNELS;
}

static inline TfRgb
average (const TfRaster *self, int left, int top, int right, int bottom)
{
  const guint32 *a = get_sums (self, left, top), *b = get_sums (self, right, top);
  const guint32 *c = get_sums (self, left, bottom), *d = get_sums (self, right, bottom);
  float share = 1.0F / (float) ((right - left) * (bottom - top));
  TfRgb mean;

  for (int i = 0; i < TF_N_CHANNELS; i++)
    mean.channels[i] = (float) (gint32) (d[i] - c[i] - b[i] + a[i]) * share;
  return mean;
}

/* White shows through a transparent picture, unless that would hide more of it than black. */
static guint32
choose_backdrop (GdkPixbuf *picture)
{
  const guint8 *pixels = gdk_pixbuf_read_pixels (picture);
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  int balance = 0;

  if (!gdk_pixbuf_get_has_alpha (picture))
    return 0;
  for (int y = 0; y < height; y += 1 + height / 100)
    for (int x = 0; x < width; x += 1 + width / 100)
      {
        const guint8 *pixel = pixels + (gsize) y * gdk_pixbuf_get_rowstride (picture) + 4 * x;
        int light = pixel[0] + pixel[1] + pixel[2];

        if (pixel[3] > 127)
          balance += (light > 3 * 230) - (light < 3 * 25);
      }
  return balance > 0 ? 0 : 255;
}

/* Adds a row of the picture to totals, where each total takes step pixels. */
static void
add_row (GdkPixbuf *picture, int y, int step, guint32 backdrop, guint64 *totals)
{
  const guint8 *pixel =
      gdk_pixbuf_read_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture);
  int n_channels = gdk_pixbuf_get_n_channels (picture);
  int width = gdk_pixbuf_get_width (picture);

  for (int x = 0; x < width; x += step, totals += TF_N_CHANNELS)
    for (int i = MIN (step, width - x); i > 0; i--, pixel += n_channels)
      {
        guint32 alpha = n_channels > TF_N_CHANNELS ? pixel[TF_N_CHANNELS] : 255;
        guint32 behind = backdrop * (255 - alpha);

        totals[0] += pixel[0] * alpha + behind;
        totals[1] += pixel[1] * alpha + behind;
        totals[2] += pixel[2] * alpha + behind;
      }
}

static void
sum_pixels (TfRaster *self, GdkPixbuf *picture, int step, int zoom)
{
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  gsize stride = (gsize) (self->size[TF_AXIS_X] + 1) * TF_N_CHANNELS;
  guint32 backdrop = choose_backdrop (picture);

  self->sums = g_new0 (guint32, stride * (self->size[TF_AXIS_Y] + 1));
  for (int y = 0; y < self->size[TF_AXIS_Y]; y++)
    {
      g_autofree guint64 *totals = g_new0 (guint64, stride);
      guint32 *sums = self->sums + (y + 1) * stride;
      const guint32 *above = sums - stride;
      guint32 running[TF_N_CHANNELS] = { 0 };
      int top = y / zoom * step, n_rows = MIN (step, height - top);

      for (int row = 0; row < n_rows; row++)
        add_row (picture, top + row, step, backdrop, totals);
      for (int x = 0; x < self->size[TF_AXIS_X]; x++)
        {
          int column = x / zoom;
          double share = 1 / (255.0 * n_rows * MIN (step, width - column * step));

          for (int c = 0; c < TF_N_CHANNELS; c++)
            {
              int at = (x + 1) * TF_N_CHANNELS + c;

              running[c] += (guint32) ((double) totals[column * TF_N_CHANNELS + c] * share + 0.5);
              sums[at] = above[at] + running[c];
            }
        }
    }
}

static float *
sum_edges (const TfRaster *self, TfAxis axis)
{
  int length = self->size[axis], n_bands = self->size[!axis] / BAND;
  float *edges = g_new0 (float, (gsize) length *(n_bands + 1));

  for (int band = 0; band < n_bands; band++)
    {
      TfRgb before = { 0 };

      for (int i = 0; i < length; i++)
        {
          TfRgb here = axis == TF_AXIS_X ? average (self, i, band * BAND, i + 1, (band + 1) * BAND)
                                         : average (self, band * BAND, i, (band + 1) * BAND, i + 1);
          float step = i > 0 ? tf_rgb_distance (before, here) : 0;

          edges[(band + 1) * length + i] = edges[band * length + i] + step / (step + HALF_AN_EDGE);
          before = here;
        }
    }
  return edges;
}

void
tf_raster_init (TfRaster *self, GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  double excess =
      MAX (sqrt ((double) width * height / MAX_PIXELS), (double) MAX (width, height) / MAX_SIDE);
  int step = (int) ceil (excess);
  int zoom = MAX (width, height) <= TINY_SIDE ? TINY_ZOOM : 1;

  self->size[TF_AXIS_X] = (width + step - 1) / step * zoom;
  self->size[TF_AXIS_Y] = (height + step - 1) / step * zoom;
  self->scale = (double) step / zoom;
  sum_pixels (self, picture, step, zoom);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    self->edges[axis] = sum_edges (self, axis);
}

void
tf_raster_clear (TfRaster *self)
{
  g_free (self->sums);
  for (TfAxis axis = 0; axis < TF_N_AXES; axis++)
    g_free (self->edges[axis]);
}

TfRgb
tf_raster_sample (const TfRaster *self, double x, double y, double width, double height)
{
  int n_columns = MAX (1, (int) (width + 0.5)), n_rows = MAX (1, (int) (height + 0.5));
  int left = (int) (x - 0.5 * n_columns + 0.5), top = (int) (y - 0.5 * n_rows + 0.5);

  return average (self, CLAMP (left, 0, self->size[TF_AXIS_X] - 1),
                  CLAMP (top, 0, self->size[TF_AXIS_Y] - 1),
                  CLAMP (left + n_columns, 1, self->size[TF_AXIS_X]),
                  CLAMP (top + n_rows, 1, self->size[TF_AXIS_Y]));
}

int
tf_raster_sample_row (const TfRaster *self, TfBox first, TfAxis axis, int step, int n_boxes,
                      TfRgb *colors)
{
  int from = CLAMP (first.from[!axis], 0, self->size[!axis] - 1);
  int to = CLAMP (first.to[!axis], from + 1, self->size[!axis]);
  int thickness = tf_box_get_length (first, axis), count = 0;

  for (int at = first.from[axis]; count < n_boxes && at >= 0 && at + thickness <= self->size[axis];
       at += step)
    colors[count++] = axis == TF_AXIS_X ? average (self, at, from, at + thickness, to)
                                        : average (self, from, at, to, at + thickness);
  return count;
}

void
tf_raster_project_edges (const TfRaster *self, TfBox box, TfAxis axis, float *profile)
{
  const float *first = self->edges[axis] + (gsize) (box.from[!axis] / BAND) * self->size[axis];
  const float *last = self->edges[axis] + (gsize) (box.to[!axis] / BAND) * self->size[axis];

  for (int i = box.from[axis]; i < box.to[axis]; i++)
    profile[i - box.from[axis]] = last[i] - first[i];
}

/* Counting ranks in a loop of fixed length has no branches, and is far quicker than sorting. */
float
tf_find_median (const float *values, int n_values)
{
  float padded[TF_MAX_SAMPLES], median = -G_MAXFLOAT;

  if (n_values == 3)
    return CLAMP (values[2], MIN (values[0], values[1]), MAX (values[0], values[1]));

  for (int i = 0; i < TF_MAX_SAMPLES; i++)
    padded[i] = i < n_values ? values[i] : G_MAXFLOAT;
  for (int i = 0; i < n_values; i++)
    {
      int rank = 0;
      float candidate;

      for (int j = 0; j < TF_MAX_SAMPLES; j++)
        rank += padded[j] < values[i];
      candidate = rank <= n_values / 2 ? values[i] : -G_MAXFLOAT;
      median = MAX (median, candidate);
    }
  return median;
}

TfRgb
tf_rgb_find_median (const TfRgb *samples, int n_samples)
{
  TfRgb median;

  for (int c = 0; c < TF_N_CHANNELS; c++)
    {
      float values[TF_MAX_SAMPLES] = { 0 };

      for (int i = 0; i < n_samples; i++)
        values[i] = samples[i].channels[c];
      median.channels[c] = tf_find_median (values, n_samples);
    }
  return median;
}
