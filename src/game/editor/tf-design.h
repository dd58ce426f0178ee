#pragma once

#include "core/tf-mode.h"
#include "game/editor/tf-photo.h"

typedef enum
{
  TF_MIRROR_NONE = 0,
  TF_MIRROR_ACROSS = 1 << 0, /* left and right */
  TF_MIRROR_DOWN = 1 << 1,   /* top and bottom */
  TF_MIRROR_BOTH = TF_MIRROR_ACROSS | TF_MIRROR_DOWN,
} TfMirror;

enum
{
  TF_MAX_REFLECTIONS = 4,
};

/* A picture's colors, in place of the palette's. */
typedef struct
{
  int count;                  /* 0 where there are none */
  guint32 rgb[TF_MAX_COLORS]; /* 0xRRGGBB */
} TfOwnColors;

/* A board in the making, as a plain value. It need not be playable, but its colors and its goal
 * always suit its mode. */
typedef struct
{
  TfPuzzle puzzle;
  TfOwnColors colors;

  TfPhoto *photo; /* borrowed, or NULL; the rest tells how it was read */
  TfFinderHints hints;
  TfArea frame;
  gboolean is_mosaic;
} TfDesign;

void tf_design_init (TfDesign *self, const TfMode *mode, TfSize size);

/* Lists the tile and then its mirror images, each once, and returns how many that makes. Where the
 * tiling is not symmetric at that size, the last row or column has no image. */
int tf_design_reflect (const TfDesign *self, TfMirror mirror, int tile,
                       int tiles[TF_MAX_REFLECTIONS]);

/* The color may be TF_HOLE. The start tile makes way for a hole. */
void tf_design_paint (TfDesign *self, TfMirror mirror, int tile, int color);

/* Keeps each tile in its row and column, and wraps colors around that are no longer there. */
void tf_design_reshape (TfDesign *self, const TfMode *mode, TfSize size);

/* Takes the board and the colors that were found. Unless it is new, the design keeps its mode, its
 * goal and its start as far as they fit. */
void tf_design_trace (TfDesign *self, const TfFinding *finding, gboolean is_new);
