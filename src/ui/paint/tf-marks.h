#pragma once

#include "ui/paint/tf-appearance.h"

/* Draws the symbol or number of a color in the current source, centered in a square of that size.
 */
void tf_marks_paint (cairo_t *cr, TfMarks marks, int color, double size);
