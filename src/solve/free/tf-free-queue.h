#pragma once

#include "solve/free/tf-free-buffer.h"

/* A set that a search may keep: where it comes from, and its place in line. */
typedef struct
{
  guint32 key;
  int from;
  int with;
} TfFreeCandidate;

/* Starts as all zero. */
typedef struct
{
  TfFreeBuffer items;
  TfFreeBuffer spare;
  int length;
} TfFreeQueue;

void tf_free_queue_clear (TfFreeQueue *queue, TfSearch *search);

/* Sorts by rising key, with ties in the order of arrival. FALSE if the budget ran out. */
gboolean tf_free_queue_sort (TfFreeQueue *queue, TfSearch *search);

static inline TfFreeCandidate
tf_free_queue_get (const TfFreeQueue *queue, int position)
{
  return ((const TfFreeCandidate *) queue->items.data)[position];
}

/* Adds places that are yet to be written. This and the next return FALSE if there is no memory. */
static inline gboolean
tf_free_queue_extend (TfFreeQueue *queue, TfSearch *search, int count)
{
  if (!tf_free_buffer_fit (&queue->items, search, queue->length + count, sizeof (TfFreeCandidate)))
    return FALSE;

  queue->length += count;
  return TRUE;
}

static inline gboolean
tf_free_queue_push (TfFreeQueue *queue, TfSearch *search, TfFreeCandidate candidate)
{
  if (!tf_free_queue_extend (queue, search, 1))
    return FALSE;

  ((TfFreeCandidate *) queue->items.data)[queue->length - 1] = candidate;
  return TRUE;
}
