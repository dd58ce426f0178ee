#pragma once

#include "game/advice/tf-review.h"

#include <gtk/gtk.h>

/* A line of moves as a row of marks, in which mistakes stand out. It is a slider, for the keys and
 * for a screen reader, and its value is the number of the move in view, counted from 1. */
#define TF_TYPE_REVIEW_CHART (tf_review_chart_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewChart, tf_review_chart, TF, REVIEW_CHART, GtkScale)

GtkWidget *tf_review_chart_new (void);

/* The first n_own moves are the review's, and the others the solver's. The review may be NULL. */
void tf_review_chart_set_line (TfReviewChart *self, TfReview *review, int n_own, int n_moves);
