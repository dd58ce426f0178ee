#include "ui/paint/tf-polygon.h"

#include <math.h>

/* Corners count clockwise from the point, so a triangle that points down is one that points up,
 * turned around. The joins are a bit for each edge, and then four for each corner: those of the
 * other edges that meet there which the shape crosses. */
#define N_SPOKES 6
#define ALL_SPOKES 0x3fU
#define CORNER_SHIFT(corner) (3 + 4 * (corner))

static const guint16 corner_joins[] = { 0x5 | 0xf << CORNER_SHIFT (0),
                                        0x3 | 0xf << CORNER_SHIFT (1),
                                        0x6 | 0xf << CORNER_SHIFT (2) };

/* For each cell and corner: the columns and rows from the top left of the tile's box, and the way
 * that the corner's edge leaves, in sixths of a turn clockwise from the right. */
static const struct
{
  int x;
  int y;
  int direction;
} places[2][3] = {
  { { 1, 0, 1 }, { 2, 1, 3 }, { 0, 1, 5 } },
  { { 1, 1, 4 }, { 0, 0, 0 }, { 2, 0, 2 } },
};

static TfLattice
measure (int height)
{
  int half = (int) lround (height / sqrt (3));
  TfLattice lattice = {
    2 * half, height, half, height, .columns_alternate = TRUE, .rows_alternate = TRUE
  };

  for (int down = 0; down < 2; down++)
    {
      TfCell *cell = &lattice.cells[down];

      *cell = (TfCell){
        .n_corners = 3,
        .center = { half, height * (2 - down) / 3.0 },
        .size = height * 0.72,
        .reach = height * 0.69,
        .inset = height < 8    ? 0
                 : height < 22 ? 0.5
                               : round (height * 0.025),
        .radius = height < 8 ? 0 : height * 0.07,
      };
      for (int i = 0; i < 3; i++)
        cell->corners[i] = (TfPoint){ places[down][i].x * half, places[down][i].y * height };
    }
  return lattice;
}

/* Keeps the spokes that can be reached from between the first two without leaving the shape. */
static guint
keep_reachable (guint spokes)
{
  guint kept = 0;

  for (guint bit = 1 << 1; spokes & bit; bit <<= 1)
    kept |= bit;
  if (spokes & 1)
    {
      kept |= 1;
      for (guint bit = 1 << (N_SPOKES - 1); spokes & bit; bit >>= 1)
        kept |= bit;
    }
  return kept;
}

static void
join (const TfBoard *board, TfFace *faces, TfJoinTest test, gconstpointer data)
{
  guint8 rings[TF_MAX_SIDE + 1][TF_MAX_SIDE + 2] = { { 0 } }; /* joined spokes, by direction */
  guint8 reachable[ALL_SPOKES + 1];
  int width = board->width;

  for (guint spokes = 0; spokes <= ALL_SPOKES; spokes++)
    reachable[spokes] = (guint8) keep_reachable (spokes);

  for (int row = 0, tile = 0; row < board->height; row++)
    for (int column = 0; column < width; column++, tile++)
      {
        int down = (column + row) % 2;

        if (column > 0 && test (data, faces, tile, tile - 1))
          {
            rings[row][column + 1 - down] |= down ? 1 << 1 : 1 << 2;
            rings[row + 1][column + down] |= down ? 1 << 4 : 1 << 5;
          }
        if (down && row > 0 && test (data, faces, tile, tile - width))
          {
            rings[row][column] |= 1 << 0;
            rings[row][column + 2] |= 1 << 3;
          }
      }

  for (int row = 0, tile = 0; row < board->height; row++)
    for (int column = 0; column < width; column++, tile++)
      {
        int down = (column + row) % 2;
        guint joins = 0;

        for (int i = 0; i < 3; i++)
          {
            guint ring = rings[row + places[down][i].y][column + places[down][i].x];
            guint spokes =
                reachable[(ring | ring << N_SPOKES) >> places[down][i].direction & ALL_SPOKES];

            joins |= (spokes & 1) << i | spokes >> 2 << CORNER_SHIFT (i);
          }
        faces[tile].joins = joins & TF_ALL_JOINS;
      }
}

static void
add_shape (cairo_t *cr, const TfCell *cell, guint joins)
{
  TfVertex vertices[3];

  for (int i = 0; i < 3; i++)
    {
      int previous = (i + 2) % 3;
      TfPoint a = tf_point_subtract (cell->corners[(i + 1) % 3], cell->corners[i]);
      TfPoint b = tf_point_subtract (cell->corners[previous], cell->corners[i]);

      vertices[i] = (TfVertex){
        .n_spokes = N_SPOKES,
        .spokes = { a,
                    b,
                    tf_point_subtract (b, a),
                    { -a.x, -a.y },
                    { -b.x, -b.y },
                    tf_point_subtract (a, b) },
        .joined = (joins >> i & 1) | (joins >> previous & 1) << 1
                  | (joins >> CORNER_SHIFT (i) & 0xf) << 2,
      };
    }
  tf_polygon_add_shape (cr, cell, vertices);
}

const TfTilingPainter tf_triangles = { measure, join, add_shape, tf_polygon_add_stitches,
                                       corner_joins };
