#pragma once

#include <cairo.h>

/* Each adds a closed sub-path. */
void tf_shape_circle (cairo_t *cr, double x, double y, double radius);
void tf_shape_rounded_box (cairo_t *cr, double x, double y, double width, double height,
                           double radius);

/* With equal radii, this is a polygon of twice as many corners as points. */
void tf_shape_star (cairo_t *cr, double x, double y, int points, double outer, double inner);
