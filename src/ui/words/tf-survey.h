#pragma once

#include "core/tf-board.h"

/* What a glance at a board tells, worked out for a player who cannot glance. */

typedef struct
{
  int n_tiles;
  int n_regions;
} TfRegionCount;

typedef struct
{
  int n_tiles;
  TfRegionCount borders[TF_MAX_COLORS]; /* the whole regions that it touches, by their color */
} TfSurroundings;

TfSurroundings tf_survey_region (const TfBoard *board, int tile);

/* Of the whole board, without its holes. */
TfRegionCount tf_survey_board (const TfBoard *board);

/* Whether two tiles are in one region. A hole is in none. */
gboolean tf_survey_are_joined (const TfBoard *board, int tile, int other);

/* Puts the regions in the reading order of their first tiles, and returns the first tile of the one
 * after the tile's (step 1) or before it (step -1), going round. */
int tf_survey_find_next_region (const TfBoard *board, int tile, int step);
