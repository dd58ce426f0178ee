#pragma once

#include "ui/paint/tf-appearance.h"
#include "ui/paint/tf-geometry.h"

/* What is drawn over the tiles. Each is a tile or TF_NO_TILE. All are drawn in both black and
 * white, so that they show on any color. */
typedef struct
{
  int start;
  int frame;
  int cursor;
  int badge;       /* a move that is advised */
  int badge_color; /* or TF_NO_COLOR, where a move has none */
} TfOverlays;

#define TF_NO_OVERLAYS ((TfOverlays){ TF_NO_TILE, TF_NO_TILE, TF_NO_TILE, TF_NO_TILE, TF_NO_COLOR })

void tf_overlays_paint (cairo_t *cr, const TfAppearance *appearance, const TfGeometry *geometry,
                        const TfOverlays *overlays);
