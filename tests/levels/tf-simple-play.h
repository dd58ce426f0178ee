#pragma once

#include "core/tf-mode.h"

enum
{
  TF_SIMPLE_PLAY_GAMES = 2000,
  TF_SIMPLE_PLAY_MAX_TILES = 256,
};

/* How many of TF_SIMPLE_PLAY_GAMES are solved in par moves by a player who never looks ahead, but
 * draws each move by lot, favoring those that gain the most. The same on every machine. */
int tf_simple_play_count_wins (const TfPuzzle *puzzle, int par);
