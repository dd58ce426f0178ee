#pragma once

#include <glib.h>

/* Cuts a stream of bytes into lines, whatever its line endings, and decodes UTF-16. */

enum
{
  TF_MAX_LINE_BYTES = 1 << 20,
};

typedef enum
{
  TF_LINES_OK,
  TF_LINES_STOPPED, /* by the callback */
  TF_LINES_BINARY,
  TF_LINES_TOO_LONG,
} TfLinesStatus;

typedef enum
{
  TF_ENCODING_UTF8,
  TF_ENCODING_UTF16_LE,
  TF_ENCODING_UTF16_BE,
} TfEncoding;

/* The text is valid UTF-8. Returns whether to go on. */
typedef gboolean (*TfLineFunc) (const char *text, gpointer user_data);

typedef struct
{
  gint64 number;          /* of the line being read, from 1 */
  guint64 offset;         /* bytes taken so far */
  gboolean allows_binary; /* whether control characters are passed on rather than refused */

  /* Private. */
  TfLineFunc func;
  gpointer user_data;
  GString *text;
  TfEncoding encoding;
  guchar held_byte;
  gunichar held_surrogate;
  int n_returns;
  gsize max_bytes;
} TfLines;

void tf_lines_init (TfLines *lines, TfLineFunc func, gpointer user_data);
void tf_lines_clear (TfLines *lines);

/* Neither may be called after any status but TF_LINES_OK. */
TfLinesStatus tf_lines_feed (TfLines *lines, const char *data, gsize length);
TfLinesStatus tf_lines_finish (TfLines *lines);

/* Gives the same lines, however long, each ending at an LF and with no NUL in it. Text that is like
 * that already is left as it is, valid UTF-8 or not. */
GBytes *tf_lines_unify (GBytes *text);
