#pragma once

#include "ui/paint/tf-appearance.h"

/* Side is 0 or 1. Paints the whole clip, with the picture in a square of that size at the origin.
 */
void tf_pictures_paint (cairo_t *cr, const TfAppearance *appearance, int side, double size);

/* The color at the picture's edge. */
TfColor tf_pictures_get_ground (const TfAppearance *appearance, int side);
const char *tf_pictures_get_name (const TfAppearance *appearance, int side);
