#pragma once

#include "core/tf-board.h"
#include "solve/tf-search.h"

enum
{
  TF_LINK_GROUP = 4,
  TF_MAX_SET_WORDS = TF_MAX_TILES / 64,
};

/* The board as a graph of one-color regions, numbered outward from the start.
 *
 * A position is the set of regions that the flood has touched: those in it and those next to it.
 * Playing a color touches the neighbors of every touched region of that color. Once all regions of
 * a color are touched, one move finishes the color. Every solution finishes each color exactly
 * once, so the search makes those moves unasked, and counts only the others, which it calls steps.
 *
 * Finishing at once cannot lose the optimum: moving a color's last move forward to that point
 * floods the same regions sooner, and touching more never makes a later move do less.
 *
 * A goal color is the exception. It is finished by the last move, even if it has no region, and
 * every earlier move in that color is a step. */
typedef struct
{
  int n_regions;
  int n_words; /* of 64 bits, in a set of regions */
  int n_colors;
  int start_tile;
  int goal;       /* or TF_NO_COLOR */
  int n_finishes; /* how many colors there are to finish */
  guint8 colors[TF_MAX_TILES];

  /* The first n regions border only regions among the first horizon[n]. */
  guint16 horizon[TF_MAX_TILES + 1];

  /* Each color's regions, the farthest first. The start needs no finishing, and is left out. */
  guint16 first_member[TF_MAX_COLORS + 1];
  guint16 members[TF_MAX_TILES];

  /* Each region's neighbors, padded with the region itself to a multiple of TF_LINK_GROUP. */
  guint16 first_link[TF_MAX_TILES + 1];
  guint16 links[];
} TfRegions;

gsize tf_regions_measure (const TfBoard *board);

/* The regions have to be of the measured size. */
void tf_regions_init (TfRegions *regions, const TfBoard *board);

/* Plays the steps, with each finishing move as it falls due, then plays on greedily if the board is
 * not yet solved, and offers the line. */
void tf_regions_offer_line (const TfRegions *regions, const guint8 *steps, int n_steps,
                            TfSearch *search);

static inline gboolean
tf_regions_has_color (const TfRegions *regions, int color)
{
  return regions->first_member[color + 1] > regions->first_member[color];
}

/* Whether the color is finished as soon as all its regions are touched. */
static inline gboolean
tf_regions_finishes_early (const TfRegions *regions, int color)
{
  return tf_regions_has_color (regions, color) && color != regions->goal;
}

static inline gboolean
tf_position_has (const guint64 *position, guint region)
{
  return position[region / 64] >> region % 64 & 1;
}
