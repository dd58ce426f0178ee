#pragma once

#include "ui/paint/tf-appearance.h"
#include "ui/paint/tf-geometry.h"
#include "ui/paint/tf-scene.h"

/* Where the board overflows the view, paints a small map of it with a frame around the part in
 * view. It keeps clear of the board's corners and of the cursor, which may be TF_NO_TILE. */
void tf_overview_paint (cairo_t *cr, const TfAppearance *appearance, const TfGeometry *geometry,
                        const TfScene *scene, int cursor);
