#pragma once

#include "solve/tf-search.h"

/* Memory that is booked against a search's budget. Starts as all zero. */
typedef struct
{
  gpointer data;
  gsize size;
} TfFreeBuffer;

gboolean tf_free_buffer_grow (TfFreeBuffer *buffer, TfSearch *search, guint64 size);
void tf_free_buffer_clear (TfFreeBuffer *buffer, TfSearch *search);

/* Makes room for count items and keeps the contents. FALSE if the budget or the system refuses. */
static inline gboolean
tf_free_buffer_fit (TfFreeBuffer *buffer, TfSearch *search, gsize count, gsize item_size)
{
  guint64 size = (guint64) count * item_size;

  return size <= buffer->size || tf_free_buffer_grow (buffer, search, size);
}
