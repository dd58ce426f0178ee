#include "ui/paint/tf-shapes.h"

#include <glib.h>
#include <math.h>

void
tf_shape_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
tf_shape_rounded_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  double r = CLAMP (radius, 0, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + r, y + r, r, G_PI, 1.5 * G_PI);
  cairo_arc (cr, x + width - r, y + r, r, 1.5 * G_PI, 2 * G_PI);
  cairo_arc (cr, x + width - r, y + height - r, r, 0, G_PI_2);
  cairo_arc (cr, x + r, y + height - r, r, G_PI_2, G_PI);
  cairo_close_path (cr);
}

void
tf_shape_star (cairo_t *cr, double x, double y, int points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      double angle = i * G_PI / points;
      double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);
}
