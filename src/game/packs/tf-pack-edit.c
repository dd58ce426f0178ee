#include "game/packs/tf-pack-edit.h"

#include "formats/tf-lines.h"
#include "game/packs/tf-pack-file.h"

#include <string.h>

TfPackEdit *
tf_pack_edit_new (TfPackEditKind kind, const char *pack_id, const char *text, int index)
{
  TfPackEdit *self = g_new (TfPackEdit, 1);

  *self = (TfPackEdit){ kind, g_strdup (pack_id), g_string_new (text), index };
  return self;
}

void
tf_pack_edit_free (TfPackEdit *self)
{
  g_free (self->pack_id);
  g_string_free (self->text, TRUE);
  g_free (self);
}

/* Every line has to end in a newline. Past the last, this is the end of the text. */
static gssize
find_line (const GString *text, int line)
{
  const char *end = text->str + text->len;
  const char *at = text->str;

  for (; line > 1 && at < end; line--)
    at = (const char *) memchr (at, '\n', end - at) + 1;
  return at - text->str;
}

static void
insert_at_line (GString *text, int line, const GString *inserted)
{
  g_string_insert_len (text, find_line (text, line), inserted->str, (gssize) inserted->len);
}

static void
cut_line (GString *text, int line, GString *cut)
{
  gssize start = find_line (text, line);
  gssize length = find_line (text, line + 1) - start;

  if (cut != NULL)
    g_string_append_len (cut, text->str + start, length);
  g_string_erase (text, start, length);
}

static int
get_line_of_board (const TfPackFile *file, int index)
{
  if (index < 0 || index >= (int) file->entries->len)
    return G_MAXINT;
  return tf_pack_file_get_entry (file, index)->line;
}

static TfPackEdit *
set_title (const TfPackEdit *self, const TfPackFile *file, GString *text)
{
  TfPackEdit *undo;

  if (text->len == 0)
    return NULL;

  undo = tf_pack_edit_new (TF_PACK_EDIT_SET_TITLE, self->pack_id, NULL, 0);
  if (file->title_line > 0)
    cut_line (text, file->title_line, undo->text);
  insert_at_line (text, file->title_line, self->text);
  return undo;
}

static TfPackEdit *
put_board (const TfPackEdit *self, const TfPackFile *file, GString *text)
{
  g_autofree char *code = g_strndup (self->text->str, strcspn (self->text->str, "\t\n"));
  gboolean replaces = self->kind == TF_PACK_EDIT_SAVE_BOARD;
  int index = replaces ? tf_pack_file_find (file, code) : self->index;

  if (replaces && index >= 0)
    cut_line (text, get_line_of_board (file, index), NULL);
  insert_at_line (text, get_line_of_board (file, index), self->text);
  return tf_pack_edit_new (TF_PACK_EDIT_DROP_BOARD, self->pack_id, code, index);
}

static TfPackEdit *
drop_board (const TfPackEdit *self, const TfPackFile *file, GString *text)
{
  TfPackEdit *undo;
  int index = self->index;

  if (get_line_of_board (file, index) == G_MAXINT
      || !g_str_equal (tf_pack_file_get_entry (file, index)->code, self->text->str))
    index = tf_pack_file_find (file, self->text->str);
  if (index < 0)
    return NULL;

  undo = tf_pack_edit_new (TF_PACK_EDIT_PUT_BOARD, self->pack_id, NULL, index);
  cut_line (text, get_line_of_board (file, index), undo->text);
  return undo;
}

/* So that a line's number means here what it does to the reader. */
static void
end_lines (GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (GBytes) unified = tf_lines_unify (bytes);

  g_string_append_len (g_string_truncate (text, 0), g_bytes_get_data (unified, NULL),
                       (gssize) g_bytes_get_size (unified));
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
}

TfPackEdit *
tf_pack_edit_apply (const TfPackEdit *self, GString *text)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (TfPackFile) file = NULL;
  TfPackEdit *undo;

  end_lines (text);

  if (self->kind == TF_PACK_EDIT_PUT_ALL)
    {
      insert_at_line (text, 1, self->text);
      return tf_pack_edit_new (TF_PACK_EDIT_DROP_ALL, self->pack_id, NULL, 0);
    }
  if (self->kind == TF_PACK_EDIT_DROP_ALL)
    {
      undo = tf_pack_edit_new (TF_PACK_EDIT_PUT_ALL, self->pack_id, NULL, 0);
      insert_at_line (undo->text, 1, text);
      g_string_truncate (text, 0);
      return undo;
    }

  bytes = g_bytes_new_static (text->str, text->len);
  file = tf_pack_file_read (bytes);
  if (self->kind == TF_PACK_EDIT_SET_TITLE)
    return set_title (self, file, text);
  if (self->kind == TF_PACK_EDIT_DROP_BOARD)
    return drop_board (self, file, text);
  return put_board (self, file, text);
}
