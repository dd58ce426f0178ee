#pragma once

#include <glib.h>

enum
{
  TF_TILE_PHASES = 12,
  TF_TILE_GLOWS = 8,
  TF_ALL_JOINS = 0x7fff,
};

/* Whether a tile is inside the outline of a move. */
typedef enum
{
  TF_LIT_NOT,
  TF_LIT_PLAIN,
  TF_LIT_MIXED, /* among tiles of other colors */
} TfLit;

/* All that sets one tile of a board apart from another. Equal faces are painted once and then
 * copied. */
typedef union
{
  struct
  {
    guint32 color : 4; /* or TF_HOLE */
    guint32 old_color : 4;
    guint32 phase : 4;  /* from old_color (1) to color (TF_TILE_PHASES − 1); 0 when at rest */
    guint32 joins : 15; /* how the shape goes on around it; each tiling has its own bits */
    guint32 glow : 3;
    guint32 lit : 2;
  };
  guint32 bits;
} TfFace;
