#pragma once

#include "core/tf-board.h"
#include "solve/tf-search.h"

/* The board as a graph of one-color regions, numbered outward from the start.
 *
 * A position is the set of regions that the flood has touched: those in it and those next to it.
 * Playing a color touches the neighbors of every touched region of that color. Once all regions of
 * a color are touched, one move finishes the color. Every solution finishes each color exactly
 * once, so the search makes those moves unasked, and counts only the others, which it calls steps.
 *
 * Finishing at once cannot lose the optimum: moving a color's last move forward to that point
 * floods the same regions sooner, and touching more never makes a later move do less. */
typedef struct
{
  int n_regions;
  int n_words; /* of 64 bits, in a set of regions */
  int n_colors;
  int start_tile;
  int n_finishes; /* how many colors there are to finish */
  guint8 colors[TF_MAX_TILES];
  guint16 first_link[TF_MAX_TILES + 1]; /* where each region's neighbors begin in links */
  guint16 links[TF_MAX_TILES * TF_MAX_NEIGHBORS];
  guint16 horizon[TF_MAX_TILES + 1]; /* the first n regions border only the first horizon[n] */
  guint16 first_member[TF_MAX_COLORS + 1]; /* where each color's regions begin in members */
  guint16 members[TF_MAX_TILES];           /* all but the start, which needs no finishing */
  guint16 border_colors[TF_MAX_TILES];     /* a bit for each color next to the region */
} TfRegions;

void tf_regions_init (TfRegions *regions, const TfBoard *board);

/* Plays the steps, with each finishing move as it falls due, then plays on greedily if the board is
 * not yet solved, and offers the line. */
void tf_regions_offer_line (const TfRegions *regions, const guint8 *steps, int n_steps,
                            TfSearch *search);
