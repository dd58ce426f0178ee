#pragma once

#include "ui/paint/tf-appearance.h"

#include <gtk/gtk.h>

/* The face of a color button. */
typedef struct
{
  int color; /* or TF_HOLE */
  TfColor fill;
  gboolean is_picture; /* the color is then a side of the appearance's pair */
  gboolean is_current;
  gboolean is_goal;
  gboolean is_chosen;
  gboolean is_advised;
  gboolean has_rival; /* another button is chosen, so advice must not look like that */
} TfSwatch;

/* Fills a square of that side. The widget lends its font and its text size. */
void tf_swatch_paint (const TfSwatch *swatch, cairo_t *cr, const TfAppearance *appearance,
                      GtkWidget *widget, double side);
