#pragma once

#include "ui/paint/tf-canvas.h"

/* All that a board view holds, with an image in place of the screen. */
typedef struct
{
  TfAppearance appearance;
  TfScene scene;
  TfGeometry geometry;
  TfCanvas *canvas;
  cairo_surface_t *image; /* the latest frame; transparent where no tile is */
} TfStage;

/* In the default palette, on a light background. */
TfStage *tf_stage_new (void);
void tf_stage_free (TfStage *stage);

/* Shows the board at rest, in a view that just fits cells of that many device pixels. */
void tf_stage_show (TfStage *stage, const TfBoard *board, TfLook look, int cell, int scale);
void tf_stage_paint (TfStage *stage, gint64 now);

/* These are in device pixels, and give 0xAARRGGBB. */
guint32 tf_stage_get_pixel (const TfStage *stage, int x, int y);
guint32 tf_stage_get_tile_pixel (const TfStage *stage, int tile, int x, int y);
gboolean tf_stage_looks_like (const TfStage *stage, const TfStage *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfStage, tf_stage_free)
