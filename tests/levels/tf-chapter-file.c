#include "tf-chapter-file.h"

#define IDEA_MARK "# idea: "
#define NOTE_MARK "# Translators: "

const TfIdea *
tf_chapter_file_find_idea (const char *text, int line)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  while (--line > 0)
    if (g_str_has_prefix (lines[line - 1], IDEA_MARK))
      return tf_ideas_find (lines[line - 1] + strlen (IDEA_MARK));
  return NULL;
}

typedef struct
{
  GString *text;
  GHashTable *seen;
} Template;

static void
add_message (Template *template, const char *advice, const char *note, const char *context,
             const char *message)
{
  if (message == NULL || !g_hash_table_add (template->seen, g_strconcat (context, message, NULL)))
    return;

  g_string_append_printf (template->text, "\n#. Translators: %s\n", advice);
  if (g_str_has_prefix (note, NOTE_MARK))
    g_string_append_printf (template->text, "#. %s\n", note + strlen (NOTE_MARK));
  if (*context != '\0')
    g_string_append_printf (template->text, "msgctxt \"%s\"\n", context);
  g_string_append_printf (template->text, "msgid \"%s\"\nmsgstr \"\"\n", message);
}

/* A note for translators is below the title, or above the level that it is about. */
static void
add_chapter (Template *template, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (TfPackFile) file = tf_pack_file_read (bytes);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (file->entries->len == 0)
    return;

  add_message (template, "the title of a chapter of levels. Keep it short.",
               lines[file->title_line], "chapter title", file->title);
  for (int i = 0; i < (int) file->entries->len; i++)
    {
      const TfPackEntry *entry = tf_pack_file_get_entry (file, i);
      const char *note = lines[MAX (entry->line - 2, 0)];

      add_message (template, "what a level’s picture shows.", entry->lesson == NULL ? note : "",
                   "level name", entry->name);
      add_message (template, "a level’s lesson, in at most two short lines.", note, "",
                   entry->lesson);
    }
}

char *
tf_chapter_file_write_template (const char *directory, GError **error)
{
  g_autofree char *contents_path = g_build_filename (directory, "contents.ini", NULL);
  g_autoptr (GKeyFile) contents = g_key_file_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text =
      g_string_new ("# Written by rate-levels from the chapters in this folder.\nmsgid \"\"\n"
                    "msgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
  g_auto (GStrv) ids = NULL;

  if (g_key_file_load_from_file (contents, contents_path, G_KEY_FILE_NONE, error))
    ids = g_key_file_get_string_list (contents, "Chapters", "order", NULL, error);
  if (ids == NULL)
    return NULL;

  for (char **id = ids; *id != NULL; id++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.tsv", directory, *id);
      g_autofree char *chapter = NULL;

      if (!g_file_get_contents (path, &chapter, NULL, error))
        return NULL;
      add_chapter (&(Template){ text, seen }, chapter);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
