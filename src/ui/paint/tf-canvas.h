#pragma once

#include "ui/paint/tf-appearance.h"
#include "ui/paint/tf-geometry.h"
#include "ui/paint/tf-scene.h"

/* An image of the tiles in view. From one frame to the next it repaints only those that differ. */
typedef struct _TfCanvas TfCanvas;

TfCanvas *tf_canvas_new (void);
void tf_canvas_free (TfCanvas *canvas);

/* Frees the image and every painted face; needed whenever the appearance changes. */
void tf_canvas_clear (TfCanvas *canvas);

/* The context is in application pixels. */
void tf_canvas_paint (TfCanvas *canvas, cairo_t *cr, const TfAppearance *appearance,
                      const TfGeometry *geometry, const TfScene *scene, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfCanvas, tf_canvas_free)
