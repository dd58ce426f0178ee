#pragma once

#include "game/advice/tf-review.h"

#include <gtk/gtk.h>

/* How a game went, in a line that is also the legend of its chart. */
#define TF_TYPE_REVIEW_SUMMARY (tf_review_summary_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewSummary, tf_review_summary, TF, REVIEW_SUMMARY, GtkBox)

void tf_review_summary_update (TfReviewSummary *self, TfReview *review, TfPar par);

/* For speech. */
char *tf_review_summary_read (TfReviewSummary *self);
