#include "ui/words/tf-survey.h"

/* Returns the size of the tile's region, or 0 if that is marked already or is a hole. */
static int
mark_region (const TfBoard *board, int tile, guint8 *marks, TfRipple *region)
{
  region->n_tiles = 0;
  if (!marks[tile] && !tf_board_is_hole (board, tile))
    tf_board_find_region (board, tile, region);
  for (int i = 0; i < region->n_tiles; i++)
    marks[region->tiles[i]] = TRUE;
  return region->n_tiles;
}

static void
add_region (TfRegionCount *tally, int n_tiles)
{
  tally->n_tiles += n_tiles;
  tally->n_regions += n_tiles > 0;
}

TfSurroundings
tf_survey_region (const TfBoard *board, int tile)
{
  guint8 marks[TF_MAX_TILES] = { 0 };
  TfRipple region;
  TfRipple other;
  TfSurroundings surroundings = { mark_region (board, tile, marks, &region) };

  for (int i = 0; i < region.n_tiles; i++)
    {
      int neighbors[TF_MAX_NEIGHBORS];
      int count = tf_board_list_neighbors (board, region.tiles[i], neighbors);

      for (int j = 0; j < count; j++)
        add_region (&surroundings.borders[board->tiles[neighbors[j]]],
                    mark_region (board, neighbors[j], marks, &other));
    }
  return surroundings;
}

TfRegionCount
tf_survey_board (const TfBoard *board)
{
  guint8 marks[TF_MAX_TILES] = { 0 };
  TfRegionCount tally = { 0 };
  TfRipple region;

  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    add_region (&tally, mark_region (board, tile, marks, &region));
  return tally;
}

gboolean
tf_survey_are_joined (const TfBoard *board, int tile, int other)
{
  guint8 marks[TF_MAX_TILES] = { 0 };
  TfRipple region;

  mark_region (board, tile, marks, &region);
  return marks[other];
}

int
tf_survey_find_next_region (const TfBoard *board, int tile, int step)
{
  guint8 marks[TF_MAX_TILES] = { 0 };
  guint16 firsts[TF_MAX_TILES];
  TfRipple region;
  int n_regions = 0;
  int n_before = 0; /* regions before the tile's, or before the hole */

  for (int first = 0; first < tf_board_count_tiles (board); first++)
    {
      if (first <= tile && !marks[tile])
        n_before = n_regions;
      if (mark_region (board, first, marks, &region) > 0)
        firsts[n_regions++] = (guint16) first;
    }
  if (n_regions == 0)
    return tile;
  if (step > 0 && tf_board_is_hole (board, tile))
    step = 0;
  return firsts[(n_before + step + n_regions) % n_regions];
}
