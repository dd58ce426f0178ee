#pragma once

#include "core/tf-mode.h"

typedef struct
{
  TfPuzzle puzzle;
  int par;
  const char *lesson; /* translated, or NULL */
} TfListedLevel;

/* Levels are read on first use and live as long as the program. Main thread only. */

/* 0 where a mode has none. */
int tf_levels_count (const TfMode *mode);
const TfListedLevel *tf_levels_get (const TfMode *mode, int index);

/* The index of the level that starts from this board, or -1. */
int tf_levels_find (const TfPuzzle *puzzle);
