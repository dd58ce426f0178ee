#pragma once

#include "core/tf-board.h"

/* Where the tiles of a board lie in a view, for both painting and hit-testing. Lengths are whole
 * device pixels, which is why tiles meet without seams. */
typedef struct
{
  int columns;
  int rows;
  int scale; /* device pixels to an application pixel */
  int view_width;
  int view_height;
  int cell;
  int x; /* of the top left tile; negative when the board is panned */
  int y;
} TfGeometry;

typedef struct
{
  double x;
  double y;
  double size;
} TfSquare;

/* Fits the board into a view that is measured in application pixels, enlarges it by zoom, and
 * centers it. Along a side where it overflows, it starts at the edge, ready to be panned. */
TfGeometry tf_geometry_fit (const TfBoard *board, int width, int height, int scale, double zoom);

/* These are in application pixels. */
int tf_geometry_find_tile (const TfGeometry *geometry, double x, double y);
TfSquare tf_geometry_get_tile (const TfGeometry *geometry, int tile);
double tf_geometry_get_extent (const TfGeometry *geometry, int n_tiles);
