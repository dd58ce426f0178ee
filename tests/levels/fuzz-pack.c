/* Any bytes make a pack of sound levels and clean messages, which reads back as it was written, and
 * in which every edit can be taken back. */

#include "../formats/fuzz-reader.h"
#include "formats/tf-code.h"
#include "game/packs/tf-pack-edit.h"
#include "game/packs/tf-pack-file.h"
#include "modes/tf-modes.h"

static void
check_name (const char *name)
{
  g_assert_true (
      name == NULL
      || (*name != '\0' && g_utf8_validate (name, -1, NULL) && strpbrk (name, "\t\r\n") == NULL));
}

static void
check_sound (const TfPackFile *file)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (tf_pack_file_check (file, &error), ==, file->n_faults == 0);
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  check_name (file->title);
  for (int i = 0; i < (int) file->entries->len; i++)
    {
      const TfPackEntry *entry = tf_pack_file_get_entry (file, i);
      g_autofree char *code = NULL;
      TfPuzzle puzzle;

      g_assert_true (tf_code_read (entry->code, &puzzle, NULL));
      g_assert_false (tf_mode_is_won (puzzle.mode, &puzzle.board));
      code = tf_code_write (&puzzle);
      g_assert_cmpstr (code, ==, entry->code);
      check_name (entry->name);
      check_name (entry->lesson);
    }
}

static void
check_reads_as (GBytes *text, const TfPackFile *expected, int n_faults)
{
  g_autoptr (TfPackFile) file = tf_pack_file_read (text);
  g_autoptr (GBytes) written = tf_pack_file_write (file);
  g_autoptr (GBytes) wanted = tf_pack_file_write (expected);

  g_assert_true (g_bytes_equal (written, wanted));
  g_assert_cmpint (file->n_faults, ==, n_faults);
}

static void
check_undo (GBytes *original, const TfPackFile *file, TfPackEditKind kind, const char *argument,
            int index)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (original, NULL), (gssize) g_bytes_get_size (original));
  g_autoptr (TfPackEdit) edit = tf_pack_edit_new (kind, "pack", argument, index);
  g_autoptr (TfPackEdit) undo = tf_pack_edit_apply (edit, text);
  g_autoptr (TfPackEdit) redo = tf_pack_edit_apply (undo, text);
  g_autoptr (GBytes) after = g_bytes_new_static (text->str, text->len);

  g_assert_nonnull (redo);
  check_reads_as (after, file, file->n_faults);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, length);
  g_autoptr (TfPackFile) file = tf_pack_file_read (text);
  g_autoptr (TfPackFile) imported = tf_pack_file_import (text, tf_modes[length % 2 * 3]);
  g_autoptr (GBytes) written = tf_pack_file_write (imported);
  int index = (int) file->entries->len / 2;

  check_sound (file);
  check_sound (imported);
  g_assert_cmpuint (imported->entries->len, >=, file->entries->len);
  check_reads_as (written, imported, 0);

  if (file->entries->len > 0)
    {
      check_undo (text, file, TF_PACK_EDIT_SET_TITLE, "# Other\n", 0);
      check_undo (text, file, TF_PACK_EDIT_DROP_BOARD, tf_pack_file_get_entry (file, index)->code,
                  index);
      check_undo (text, file, TF_PACK_EDIT_DROP_ALL, NULL, 0);
    }
  return 0;
}
