#include "solve/free/tf-free-buffer.h"

/* The same on every machine, and small enough that any count of items fits an int. */
#define MAX_BUFFER_SIZE G_MAXINT32

gboolean
tf_free_buffer_grow (TfFreeBuffer *buffer, TfSearch *search, guint64 size)
{
  guint64 roomy = MAX (size, (guint64) buffer->size + buffer->size / 4 + 1024);
  gsize extra = (gsize) (roomy - buffer->size);
  gpointer data;

  if (roomy > MAX_BUFFER_SIZE || !tf_search_reserve (search, extra))
    return FALSE;

  data = g_try_realloc (buffer->data, (gsize) roomy);
  if (data == NULL)
    {
      tf_search_release (search, extra);
      return FALSE;
    }
  *buffer = (TfFreeBuffer){ data, (gsize) roomy };
  return TRUE;
}

void
tf_free_buffer_clear (TfFreeBuffer *buffer, TfSearch *search)
{
  tf_search_release (search, buffer->size);
  g_free (buffer->data);
  *buffer = (TfFreeBuffer){ 0 };
}
