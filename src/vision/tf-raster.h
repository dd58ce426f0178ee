#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

typedef enum
{
  TF_AXIS_X,
  TF_AXIS_Y,
  TF_N_AXES,
} TfAxis;

enum
{
  TF_N_CHANNELS = 3,
  TF_MAX_SAMPLES = 24,
};

typedef struct
{
  float channels[TF_N_CHANNELS]; /* red, green and blue, from 0 to 255 */
} TfRgb;

/* Pixels or tiles along each axis, from the first to just after the last. */
typedef struct
{
  int from[TF_N_AXES];
  int to[TF_N_AXES];
} TfBox;

/* An opaque copy of a picture at a working size, kept as running sums so that a box of any size
 * costs the same. */
typedef struct
{
  int size[TF_N_AXES];
  double scale; /* the picture's pixels to one of these */
  guint32 *sums;
  float *edges[TF_N_AXES];
} TfRaster;

void tf_raster_init (TfRaster *self, GdkPixbuf *picture);
void tf_raster_clear (TfRaster *self);

/* The mean color of a box around a point. It takes in at least the nearest pixel. */
TfRgb tf_raster_sample (const TfRaster *self, double x, double y, double width, double height);

/* The mean colors of a row of boxes like the first, each a step further along the axis. Returns how
 * many of them lie within the picture. */
int tf_raster_sample_row (const TfRaster *self, TfBox first, TfAxis axis, int step, int n_boxes,
                          TfRgb *colors);

/* For each step along the axis within the box, how much edge there is just before that pixel. */
void tf_raster_project_edges (const TfRaster *self, TfBox box, TfAxis axis, float *profile);

/* Of up to TF_MAX_SAMPLES. Of two in the middle, it is the greater. */
float tf_find_median (const float *values, int n_values);
TfRgb tf_rgb_find_median (const TfRgb *samples, int n_samples);

static inline float
tf_rgb_distance (TfRgb a, TfRgb b)
{
  float distance = 0;

  for (int c = 0; c < TF_N_CHANNELS; c++)
    {
      float difference = fabsf (a.channels[c] - b.channels[c]);

      distance = MAX (distance, difference);
    }
  return distance;
}

static inline int
tf_box_get_length (TfBox box, TfAxis axis)
{
  return box.to[axis] - box.from[axis];
}

static inline int
tf_box_get_area (TfBox box)
{
  return tf_box_get_length (box, TF_AXIS_X) * tf_box_get_length (box, TF_AXIS_Y);
}
