#pragma once

#include "core/tf-solution.h"

/* Asserts the same line, bound and work. */
static inline void
tf_free_check_same (const TfSolution *a, const TfSolution *b)
{
  g_assert_cmpmem (a->moves->data, (int) a->moves->len * (int) sizeof (TfMove), b->moves->data,
                   (int) b->moves->len * (int) sizeof (TfMove));
  g_assert_cmpint (a->lower_bound, ==, b->lower_bound);
  g_assert_cmpuint (a->work, ==, b->work);
}
