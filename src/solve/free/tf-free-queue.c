#include "solve/free/tf-free-queue.h"

enum
{
  DIGIT_BITS = 8,
  N_DIGITS = 1 << DIGIT_BITS,
  WORK_PER_PASS = 150,
  WORK_PER_VISIT = 2,
};

void
tf_free_queue_clear (TfFreeQueue *queue, TfSearch *search)
{
  tf_free_buffer_clear (&queue->items, search);
  tf_free_buffer_clear (&queue->spare, search);
  queue->length = 0;
}

static gboolean
sort_by_digit (TfFreeQueue *queue, TfSearch *search, int shift)
{
  TfFreeBuffer sorted = queue->spare;
  const TfFreeCandidate *items = queue->items.data;
  int length = queue->length;
  int places[N_DIGITS + 1] = { 0 };

  for (int i = 0; i < length; i++)
    places[(items[i].key >> shift) % N_DIGITS + 1]++;
  for (int digit = 1; digit < N_DIGITS; digit++)
    places[digit] += places[digit - 1];
  for (int i = 0; i < length && tf_search_spend (search, WORK_PER_VISIT * 2); i++)
    ((TfFreeCandidate *) sorted.data)[places[(items[i].key >> shift) % N_DIGITS]++] = items[i];

  queue->spare = queue->items;
  queue->items = sorted;
  return tf_search_spend (search, WORK_PER_PASS);
}

gboolean
tf_free_queue_sort (TfFreeQueue *queue, TfSearch *search)
{
  guint32 varying = 0;

  if (!tf_free_buffer_fit (&queue->spare, search, queue->length, sizeof (TfFreeCandidate)))
    return FALSE;

  for (int i = 1; i < queue->length; i++)
    varying |= tf_free_queue_get (queue, i).key ^ tf_free_queue_get (queue, 0).key;
  for (int shift = 0; shift < 32; shift += DIGIT_BITS)
    if ((varying >> shift) % N_DIGITS != 0 && !sort_by_digit (queue, search, shift))
      return FALSE;
  return TRUE;
}
