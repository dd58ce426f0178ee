#pragma once

#include <glib.h>

enum
{
  TF_BLOCK_BITS = 13,
};

/* Tiles that lie in the same quiet patterns, and so are toggled together by any blend. */
typedef struct
{
  guint64 patterns;
  gint16 scores[2]; /* for either picture, tiles left alone less tiles pressed, before any blend */
} TfCrossGroup;

/* Tries every blend that differs from *blend only in its n_bits low bits, which are zero and at
 * most TF_BLOCK_BITS. If the best scores above *score, sets both and returns TRUE. Adds to the
 * work. */
gboolean tf_cross_block_search (const GArray *groups, int picture, int n_bits, guint64 *blend,
                                int *score, guint64 *work);
