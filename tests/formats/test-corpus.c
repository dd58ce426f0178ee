/* Runs the fuzz target without libFuzzer, on each seed and on everything that it begins with. */

#include "fuzz-reader.h"

static void
test_seed (gconstpointer path)
{
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (gsize cut = 0; cut <= length; cut++)
    g_assert_cmpint (LLVMFuzzerTestOneInput ((const guint8 *) contents, cut), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (GDir) corpus = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  folder = g_test_build_filename (G_TEST_DIST, "formats", "corpus", NULL);
  corpus = g_dir_open (folder, 0, NULL);
  g_assert_nonnull (corpus);

  while ((name = g_dir_read_name (corpus)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/corpus/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_seed, g_free);
    }
  return g_test_run ();
}
