#include "ui/paint/tf-geometry.h"

#include <math.h>

/* Room for the frame around an edge tile. */
#define MARGIN 2

TfGeometry
tf_geometry_fit (const TfBoard *board, int width, int height, int scale, double zoom)
{
  TfGeometry geometry = { board->width, board->height, scale, width * scale, height * scale };
  int margin = MARGIN * scale;
  int fitting = MIN ((geometry.view_width - 2 * margin) / board->width,
                     (geometry.view_height - 2 * margin) / board->height);

  geometry.cell = (int) (MAX (fitting, 1) * zoom);
  geometry.x = MAX (margin, (geometry.view_width - board->width * geometry.cell) / 2);
  geometry.y = MAX (margin, (geometry.view_height - board->height * geometry.cell) / 2);
  return geometry;
}

int
tf_geometry_find_tile (const TfGeometry *geometry, double x, double y)
{
  double column = floor ((x * geometry->scale - geometry->x) / geometry->cell);
  double row = floor ((y * geometry->scale - geometry->y) / geometry->cell);

  if (column < 0 || column >= geometry->columns || row < 0 || row >= geometry->rows)
    return TF_NO_TILE;
  return (int) row * geometry->columns + (int) column;
}

TfSquare
tf_geometry_get_tile (const TfGeometry *geometry, int tile)
{
  int x = geometry->x + tile % geometry->columns * geometry->cell;
  int y = geometry->y + tile / geometry->columns * geometry->cell;
  double scale = geometry->scale;

  return (TfSquare){ x / scale, y / scale, geometry->cell / scale };
}

double
tf_geometry_get_extent (const TfGeometry *geometry, int n_tiles)
{
  return (double) n_tiles * geometry->cell / geometry->scale + 2 * MARGIN;
}
