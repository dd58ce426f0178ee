#include "formats/tf-lines.h"

#include <string.h>

enum
{
  DOS_END_OF_FILE = 0x1a,
  HIGH_SURROGATE = 0xd800,
  LOW_SURROGATE = 0xdc00,
  SURROGATE_BITS = 0x3ff,
  REPLACEMENT_CHARACTER = 0xfffd,
};

void
tf_lines_init (TfLines *lines, TfLineFunc func, gpointer user_data)
{
  *lines = (TfLines){
    .number = 1,
    .func = func,
    .user_data = user_data,
    .text = g_string_new (NULL),
    .max_bytes = TF_MAX_LINE_BYTES,
  };
}

void
tf_lines_clear (TfLines *lines)
{
  g_string_free (g_steal_pointer (&lines->text), TRUE);
}

static TfLinesStatus
end_line (TfLines *lines)
{
  GString *text = lines->text;
  g_autofree char *mended = NULL;

  /* A title or a comment in a legacy encoding is no reason to refuse the board. */
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    mended = g_utf8_make_valid (text->str, (gssize) text->len);
  if (!lines->func (mended != NULL ? mended : text->str, lines->user_data))
    return TF_LINES_STOPPED;

  g_string_truncate (text, 0);
  lines->number++;
  return TF_LINES_OK;
}

static gboolean
drop_suffix (GString *text, const char *suffix)
{
  gsize length = strlen (suffix);

  if (text->len < length || memcmp (text->str + text->len - length, suffix, length) != 0)
    return FALSE;

  g_string_truncate (text, text->len - length);
  return TRUE;
}

static TfLinesStatus
push_utf8 (TfLines *lines, guchar byte)
{
  GString *text = lines->text;
  int n_returns = lines->n_returns;

  /* CR ends a line at once. CR CR LF, left by converting twice, is also a single ending, so a
   * second CR is an empty line only when no LF follows it. */
  lines->n_returns = byte == '\r' ? MIN (n_returns + 1, 2) : 0;
  if ((byte == '\n' && n_returns > 0) || (byte == '\r' && n_returns == 1))
    return TF_LINES_OK;
  if (n_returns == 2 && end_line (lines) != TF_LINES_OK)
    return TF_LINES_STOPPED;
  if (byte == '\r' && n_returns == 2)
    return TF_LINES_OK;

  if ((byte >= '\n' && byte <= '\r') || byte == DOS_END_OF_FILE)
    return end_line (lines);
  if (g_ascii_iscntrl (byte) && byte != '\t' && !lines->allows_binary)
    return TF_LINES_BINARY;
  if (text->len == lines->max_bytes)
    return TF_LINES_TOO_LONG;

  /* NUL would cut the line short; another control character is as wrong, and stays in sight. */
  g_string_append_c (text, byte == '\0' ? '\1' : (char) byte);

  /* Unicode's next line, line separator and paragraph separator. */
  if (byte >= 0x80
      && (drop_suffix (text, "\xc2\x85") || drop_suffix (text, "\u2028")
          || drop_suffix (text, "\u2029")))
    return end_line (lines);
  return TF_LINES_OK;
}

static TfLinesStatus
push_character (TfLines *lines, gunichar c)
{
  TfLinesStatus status = TF_LINES_OK;
  char bytes[6];
  int length = g_unichar_to_utf8 (c, bytes);

  for (int i = 0; i < length && status == TF_LINES_OK; i++)
    status = push_utf8 (lines, (guchar) bytes[i]);
  return status;
}

static TfLinesStatus
push_utf16 (TfLines *lines, gunichar unit)
{
  gunichar high = lines->held_surrogate;
  TfLinesStatus status = TF_LINES_OK;

  lines->held_surrogate = 0;
  if (high != 0 && (unit & ~SURROGATE_BITS) == LOW_SURROGATE)
    return push_character (lines,
                           0x10000 + ((high & SURROGATE_BITS) << 10) + (unit & SURROGATE_BITS));
  if (high != 0)
    status = push_character (lines, REPLACEMENT_CHARACTER);

  if ((unit & ~SURROGATE_BITS) == HIGH_SURROGATE)
    lines->held_surrogate = unit;
  else if (status == TF_LINES_OK)
    status = push_character (lines, unit);
  return status;
}

/* UTF-16 opens with a byte-order mark, or else with an ASCII character beside a zero. */
static TfEncoding
guess_encoding (guchar first, guchar second)
{
  if ((first == 0xff && second == 0xfe) || (g_ascii_isprint (first) && second == 0))
    return TF_ENCODING_UTF16_LE;
  if ((first == 0xfe && second == 0xff) || (first == 0 && g_ascii_isprint (second)))
    return TF_ENCODING_UTF16_BE;
  return TF_ENCODING_UTF8;
}

static TfLinesStatus
push_byte (TfLines *lines, guchar byte)
{
  guchar previous = lines->held_byte;

  lines->held_byte = byte;
  if (++lines->offset == 1)
    return TF_LINES_OK;
  if (lines->offset == 2)
    lines->encoding = guess_encoding (previous, byte);

  if (lines->encoding == TF_ENCODING_UTF8)
    {
      TfLinesStatus status = lines->offset == 2 ? push_utf8 (lines, previous) : TF_LINES_OK;

      return status == TF_LINES_OK ? push_utf8 (lines, byte) : status;
    }

  if (lines->offset % 2 == 1)
    return TF_LINES_OK;
  return push_utf16 (lines, lines->encoding == TF_ENCODING_UTF16_LE ? byte << 8 | previous
                                                                    : previous << 8 | byte);
}

TfLinesStatus
tf_lines_feed (TfLines *lines, const char *data, gsize length)
{
  TfLinesStatus status = TF_LINES_OK;

  for (gsize i = 0; i < length && status == TF_LINES_OK; i++)
    status = push_byte (lines, (guchar) data[i]);
  return status;
}

TfLinesStatus
tf_lines_finish (TfLines *lines)
{
  TfLinesStatus status = lines->offset == 1 ? push_utf8 (lines, lines->held_byte) : TF_LINES_OK;

  return status == TF_LINES_OK && lines->text->len > 0 ? end_line (lines) : status;
}

/* UTF-16 shows by its zeros. */
static gboolean
is_unified (const char *data, gsize length)
{
  for (gsize i = 0; i < length; i++)
    {
      guchar byte = (guchar) data[i];
      gunichar c = byte < 0xc0 ? byte : g_utf8_get_char_validated (data + i, (gssize) (length - i));

      if (c == '\r' ? i + 1 == length || data[i + 1] != '\n' : c < ' ' && c != '\t' && c != '\n')
        return FALSE;
      if (byte >= 0xc0 && (c == 0x85 || c == 0x2028 || c == 0x2029))
        return FALSE;
    }
  return TRUE;
}

static gboolean
append_line (const char *line, gpointer text)
{
  g_string_append_c (g_string_append (text, line), '\n');
  return TRUE;
}

GBytes *
tf_lines_unify (GBytes *text)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  GString *unified;
  TfLines lines;

  if (is_unified (data, length))
    return g_bytes_ref (text);

  unified = g_string_sized_new (length);
  tf_lines_init (&lines, append_line, unified);
  lines.allows_binary = TRUE;
  lines.max_bytes = G_MAXSIZE;
  tf_lines_feed (&lines, data, length);
  tf_lines_finish (&lines);
  tf_lines_clear (&lines);
  return g_string_free_to_bytes (unified);
}
