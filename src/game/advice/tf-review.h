#pragma once

#include "game/tf-attempt.h"

/* Works out what each move of a solved game cost. Emits "changed" as it goes on, and stops when the
 * last reference is dropped. */
#define TF_TYPE_REVIEW (tf_review_get_type ())
G_DECLARE_FINAL_TYPE (TfReview, tf_review, TF, REVIEW, GObject)

typedef enum
{
  TF_CERTAINTY_PENDING,
  TF_CERTAINTY_ESTIMATED,
  TF_CERTAINTY_PROVEN,
} TfCertainty;

typedef struct
{
  TfCertainty certainty;
  int cost;      /* how many moves this one added to the shortest finish */
  int lost;      /* the costs of all moves up to and including this one */
  TfMove better; /* only where cost > 0 */
} TfVerdict;

TfReview *tf_review_new (TfAttempt *solved);
int tf_review_count_moves (TfReview *self);
TfVerdict tf_review_get_verdict (TfReview *self, int move);

/* The least certainty of any verdict. */
TfCertainty tf_review_get_certainty (TfReview *self);
