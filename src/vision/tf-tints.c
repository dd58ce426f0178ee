#include "vision/tf-tints.h"

#include "vision/tf-clusters.h"

enum
{
  SAME_COLOR = 32,
  VERY_SAME_COLOR = 20,
  BLURRED_COLOR = 56,
  SPOTS_ACROSS = 7,
  N_SPOTS = SPOTS_ACROSS * SPOTS_ACROSS,
  FEW_TILES = 2,
};

#define AMPLE_CLARITY 3.0
#define MAX_SPREAD 12.0
#define MIN_PURITY 0.7

/* Where a game may show a tile's color: around a mark, inside a bevel, or in a lamp. */
static const struct
{
  double radii[2];
  double weight;
} zones[] = {
  { { 0.39, 0.35 }, 1 },
  { { 0.32, 0.28 }, 0.95 },
  { { 0.25, 0.21 }, 0.9 },
  { { 0.16, 0.09 }, 0.8 },
};

typedef struct
{
  TfRgb colors[TF_MAX_TILES];
  double purity; /* the share of samples that have their tile's color */
} Samples;

static void
start_board (TfTints *self, const TfGrid *grid)
{
  tf_board_init (&self->board,
                 (TfSize){ tf_box_get_length (grid->tiles, TF_AXIS_X),
                           tf_box_get_length (grid->tiles, TF_AXIS_Y), TF_MIN_COLORS });
}

static TfRgb
sample_tile (const TfRaster *raster, const TfGrid *grid, int tile, const double *offset,
             double side)
{
  const TfLattice *lattice = &grid->lattice;
  int width = tf_box_get_length (grid->tiles, TF_AXIS_X);
  int column = grid->tiles.from[TF_AXIS_X] + tile % width;
  int row = grid->tiles.from[TF_AXIS_Y] + tile / width;

  return tf_raster_sample (raster, tf_lattice_locate (lattice, TF_AXIS_X, column + 0.5 + offset[0]),
                           tf_lattice_locate (lattice, TF_AXIS_Y, row + 0.5 + offset[1]),
                           side * lattice->pitch[TF_AXIS_X], side * lattice->pitch[TF_AXIS_Y]);
}

/* The mean of the samples that agree with their median. Returns how many do. */
static int
find_main_color (const TfRgb *samples, TfRgb *color)
{
  TfRgb median = tf_rgb_find_median (samples, TF_MAX_SAMPLES), sum = median;
  int count = 0;

  for (int i = 0; i < TF_MAX_SAMPLES; i++)
    if (tf_rgb_distance (samples[i], median) < SAME_COLOR)
      {
        for (int c = 0; c < TF_N_CHANNELS; c++)
          sum.channels[c] += samples[i].channels[c];
        count++;
      }
  for (int c = 0; c < TF_N_CHANNELS; c++)
    color->channels[c] = sum.channels[c] / (float) (count + 1);
  return count;
}

static Samples *
sample_zone (const TfRaster *raster, const TfGrid *grid, int n_tiles, const double *radii)
{
  Samples *zone = g_new0 (Samples, 1);
  double offsets[TF_MAX_SAMPLES][TF_N_AXES];

  for (int i = 0; i < TF_MAX_SAMPLES; i++)
    {
      offsets[i][TF_AXIS_X] = radii[i % 2] * cos (2 * G_PI * (i + 0.5) / TF_MAX_SAMPLES);
      offsets[i][TF_AXIS_Y] = radii[i % 2] * sin (2 * G_PI * (i + 0.5) / TF_MAX_SAMPLES);
    }
  for (int tile = 0; tile < n_tiles; tile++)
    {
      TfRgb samples[TF_MAX_SAMPLES];

      for (int i = 0; i < TF_MAX_SAMPLES; i++)
        samples[i] = sample_tile (raster, grid, tile, offsets[i], 0.06);
      zone->purity +=
          (double) find_main_color (samples, &zone->colors[tile]) / (TF_MAX_SAMPLES * n_tiles);
    }
  return zone;
}

/* How many colors the board has in effect, where a rare one counts for little. */
static double
measure_variety (const TfBoard *board)
{
  double entropy = 0;

  for (int color = 0; color < TF_MAX_COLORS; color++)
    {
      double share = (double) tf_board_count_color (board, color) / tf_board_count_tiles (board);

      entropy -= share > 0 ? share * log (share) : 0;
    }
  return exp (entropy);
}

/* On how many spots all over the tile the color shows. */
static int
count_spots (const TfRaster *raster, const TfGrid *grid, int tile, TfRgb color, float tolerance)
{
  int count = 0;

  for (int i = 0; i < N_SPOTS; i++)
    {
      int column = i % SPOTS_ACROSS - SPOTS_ACROSS / 2, row = i / SPOTS_ACROSS - SPOTS_ACROSS / 2;
      const double offset[] = { 0.125 * column, 0.125 * row };

      count += tf_rgb_distance (sample_tile (raster, grid, tile, offset, 0.04), color) < tolerance;
    }
  return count;
}

/* A cursor, a start mark or a pointer may hide a tile's color just where it was sampled. Such a
 * tile shows unusually little of the color that it was given, and more of another tile's. */
static void
look_past_cursors (const TfRaster *raster, const TfGrid *grid, const TfBoard *board, TfRgb *colors)
{
  int n_tiles = tf_board_count_tiles (board), n_common = 0, least_usual = N_SPOTS;
  int sizes[TF_MAX_COLORS] = { 0 }, totals[TF_MAX_COLORS] = { 0 }, models[TF_MAX_COLORS] = { 0 };
  g_autofree int *spots = g_new0 (int, n_tiles);

  for (int tile = 0; tile < n_tiles; tile++)
    {
      int color = board->tiles[tile];

      spots[tile] = count_spots (raster, grid, tile, colors[tile], VERY_SAME_COLOR);
      totals[color] += spots[tile];
      if (sizes[color]++ == 0 || spots[tile] > spots[models[color]])
        models[color] = tile;
    }
  for (int color = 0; color < TF_MAX_COLORS; color++)
    if (sizes[color] > FEW_TILES)
      {
        least_usual = MIN (least_usual, totals[color] / sizes[color]);
        n_common++;
      }

  for (int tile = 0; tile < n_tiles && n_common >= TF_MIN_COLORS; tile++)
    {
      int own = board->tiles[tile], most = spots[tile];
      int usual = sizes[own] > FEW_TILES ? totals[own] / sizes[own] : least_usual;
      float tolerance = sizes[own] > FEW_TILES ? VERY_SAME_COLOR : BLURRED_COLOR;

      for (int color = 0; color < TF_MAX_COLORS && 5 * spots[tile] < 3 * usual; color++)
        {
          int count = sizes[color] > 0 && color != own
                          ? count_spots (raster, grid, tile, colors[models[color]], tolerance)
                          : 0;

          if (count > most && 4 * count > spots[models[color]])
            {
              most = count;
              colors[tile] = colors[models[color]];
            }
        }
    }
}

/* Gives each color of the board the mean of its tiles, and those without tiles a gray. */
static void
name_colors (TfTints *self, const TfRgb *colors, int n_wanted)
{
  double sums[TF_MAX_COLORS][TF_N_CHANNELS] = { 0 };
  int counts[TF_MAX_COLORS] = { 0 };

  self->board.n_colors = MAX (TF_MIN_COLORS, n_wanted);
  for (int tile = 0; tile < tf_board_count_tiles (&self->board); tile++)
    {
      int color = self->board.tiles[tile];

      self->board.n_colors = MAX (self->board.n_colors, color + 1);
      counts[color]++;
      for (int c = 0; c < TF_N_CHANNELS; c++)
        sums[color][c] += colors[tile].channels[c];
    }
  for (int color = 0; color < TF_MAX_COLORS; color++)
    {
      self->colors[color] = 0;
      for (int c = 0; c < TF_N_CHANNELS; c++)
        {
          double value = counts[color] > 0 ? sums[color][c] / counts[color] : 255 - 24 * color;

          self->colors[color] = self->colors[color] << 8 | (guint32) (value + 0.5);
        }
    }
}

gboolean
tf_tints_read_tiles (TfTints *self, const TfRaster *raster, const TfGrid *grid, int n_colors)
{
  g_autofree Samples *best = NULL;
  TfClustering found, wanted;
  double best_score = 0;
  int n_tiles;

  start_board (self, grid);
  n_tiles = tf_board_count_tiles (&self->board);
  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    {
      g_autofree Samples *zone = sample_zone (raster, grid, n_tiles, zones[i].radii);
      TfClustering clustering = tf_clusters_split (zone->colors, n_tiles, 0, self->board.tiles);
      double score = zones[i].weight * pow (zone->purity, 3) * sqrt (measure_variety (&self->board))
                     * sqrt (MIN (clustering.clarity, AMPLE_CLARITY));

      if (best == NULL || score > best_score)
        {
          g_free (best);
          best = g_steal_pointer (&zone);
          best_score = score;
        }
    }

  tf_clusters_split (best->colors, n_tiles, 0, self->board.tiles);
  look_past_cursors (raster, grid, &self->board, best->colors);
  found = tf_clusters_split (best->colors, n_tiles, 0, self->board.tiles);
  wanted = tf_clusters_split (best->colors, n_tiles, n_colors, self->board.tiles);
  if (n_colors > found.n_clusters && wanted.clarity > 0 && wanted.clarity < 1)
    tf_clusters_quantize (best->colors, n_tiles, n_colors, self->board.tiles);
  name_colors (self, best->colors, n_colors);
  return found.clarity >= TF_CLEAR_CLUSTERS && found.spread <= MAX_SPREAD
         && best->purity >= MIN_PURITY;
}

void
tf_tints_read_mosaic (TfTints *self, const TfRaster *raster, const TfGrid *grid, int n_colors)
{
  g_autofree Samples *means = g_new0 (Samples, 1);
  int n_tiles;

  start_board (self, grid);
  n_tiles = tf_board_count_tiles (&self->board);
  for (int tile = 0; tile < n_tiles; tile++)
    means->colors[tile] = sample_tile (raster, grid, tile, (const double[]){ 0, 0 }, 0.7);
  tf_clusters_quantize (means->colors, n_tiles, n_colors, self->board.tiles);
  name_colors (self, means->colors, n_colors);
}
