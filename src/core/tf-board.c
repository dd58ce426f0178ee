#include "core/tf-board.h"

#include <string.h>

void
tf_board_init (TfBoard *board, TfSize size)
{
  g_assert (size.width >= 1 && size.width <= TF_MAX_SIDE);
  g_assert (size.height >= 1 && size.height <= TF_MAX_SIDE);
  g_assert (size.width * size.height >= TF_MIN_TILES);
  g_assert (size.n_colors >= TF_MIN_COLORS && size.n_colors <= TF_MAX_COLORS);

  *board = (TfBoard){ .width = size.width, .height = size.height, .n_colors = size.n_colors };
}

TfSize
tf_board_get_size (const TfBoard *board)
{
  return (TfSize){ board->width, board->height, board->n_colors };
}

gboolean
tf_board_equal (const TfBoard *a, const TfBoard *b)
{
  return tf_size_equal (tf_board_get_size (a), tf_board_get_size (b)) && a->start == b->start
         && memcmp (a->tiles, b->tiles, tf_board_count_tiles (a)) == 0;
}

gboolean
tf_board_is_solved (const TfBoard *board)
{
  return memcmp (board->tiles, board->tiles + 1, tf_board_count_tiles (board) - 1) == 0;
}

int
tf_board_count_color (const TfBoard *board, int color)
{
  int count = 0;

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    count += board->tiles[tile] == color;
  return count;
}

int
tf_board_tile_at_place (const TfBoard *board, TfPlace place)
{
  switch (place)
    {
    case TF_PLACE_TOP_RIGHT:
      return board->width - 1;
    case TF_PLACE_BOTTOM_LEFT:
      return (board->height - 1) * board->width;
    case TF_PLACE_BOTTOM_RIGHT:
      return tf_board_count_tiles (board) - 1;
    case TF_PLACE_CENTER:
      return board->height / 2 * board->width + board->width / 2;
    default:
      return 0;
    }
}

int
tf_board_list_neighbors (const TfBoard *board, int tile, int neighbors[TF_MAX_NEIGHBORS])
{
  int column = tile % board->width;
  int count = 0;

  if (tile >= board->width)
    neighbors[count++] = tile - board->width;
  if (column > 0)
    neighbors[count++] = tile - 1;
  if (column < board->width - 1)
    neighbors[count++] = tile + 1;
  if (tile + board->width < tf_board_count_tiles (board))
    neighbors[count++] = tile + board->width;
  return count;
}

void
tf_board_find_region (const TfBoard *board, int tile, TfRipple *region)
{
  guint64 seen[TF_MAX_TILES / 64] = { 0 };

  seen[tile / 64] |= (guint64) 1 << tile % 64;
  region->tiles[0] = (guint16) tile;
  region->distances[0] = 0;
  region->n_tiles = 1;

  for (int i = 0; i < region->n_tiles; i++)
    {
      int neighbors[TF_MAX_NEIGHBORS];
      int n_neighbors = tf_board_list_neighbors (board, region->tiles[i], neighbors);

      for (int n = 0; n < n_neighbors; n++)
        {
          int next = neighbors[n];
          guint64 bit = (guint64) 1 << next % 64;

          if (board->tiles[next] != board->tiles[tile] || (seen[next / 64] & bit) != 0)
            continue;
          seen[next / 64] |= bit;
          region->tiles[region->n_tiles] = (guint16) next;
          region->distances[region->n_tiles++] = region->distances[i] + 1;
        }
    }
}

void
tf_board_flood (TfBoard *board, int tile, int color, TfRipple *ripple)
{
  tf_board_find_region (board, tile, ripple);
  for (int i = 0; i < ripple->n_tiles; i++)
    board->tiles[ripple->tiles[i]] = (guint8) color;
}
