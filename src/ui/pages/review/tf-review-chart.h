#pragma once

#include "game/advice/tf-review.h"

#include <gtk/gtk.h>

/* The moves lost in the course of a game, with a place for each of the adjustment's positions. A
 * click moves the adjustment there. */
GtkWidget *tf_review_chart_new (TfReview *review, GtkAdjustment *position);
