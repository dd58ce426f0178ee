#include "game/tf-settings.h"
#include "ui/style/tf-custom-colors.h"

static const char *const ids[] = { "clear", "vivid", "pastel", "earth" };

static void
test_palettes_need_no_warning (void)
{
  g_settings_reset (tf_settings_get (), "custom-colors");
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      TfColor colors[TF_MAX_COLORS];
      int pair[2];

      g_assert_false (tf_custom_colors_apply (tf_palette_find (ids[i]), colors));
      g_assert_false (tf_custom_colors_find_alike (colors, pair));
    }
}

static void
test_edits_carry_over (void)
{
  g_settings_reset (tf_settings_get (), "custom-colors");
  tf_custom_colors_set (9, 0x102030);
  tf_custom_colors_set (1, 0xabcdef);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      TfPalette expected = *tf_palette_find (ids[i]);
      TfColor colors[TF_MAX_COLORS];

      expected.colors[9] = 0x102030;
      expected.colors[1] = 0xabcdef;
      g_assert_true (tf_custom_colors_apply (tf_palette_find (ids[i]), colors));
      g_assert_cmpmem (colors, sizeof colors, expected.colors, sizeof expected.colors);
    }
}

static void
test_only_a_difference_is_an_edit (void)
{
  TfColor colors[TF_MAX_COLORS];

  g_settings_set_strv (tf_settings_get (), "custom-colors", (const char *[]){ "red?", "", NULL });
  tf_custom_colors_set (3, tf_palette_find ("clear")->colors[3]);
  g_assert_false (tf_custom_colors_apply (tf_palette_find ("clear"), colors));
  g_assert_true (tf_custom_colors_apply (tf_palette_find ("vivid"), colors));
}

static void
test_the_most_alike_are_named (void)
{
  TfPalette palette = *tf_palette_find ("clear");
  int pair[2];

  palette.colors[9] = palette.colors[0] + 0x080808;
  g_assert_true (tf_custom_colors_find_alike (palette.colors, pair));
  g_assert_cmpint (pair[0], ==, 0);
  g_assert_cmpint (pair[1], ==, 9);

  palette.colors[2] = palette.colors[4];
  g_assert_true (tf_custom_colors_find_alike (palette.colors, pair));
  g_assert_cmpint (pair[0], ==, 2);
  g_assert_cmpint (pair[1], ==, 4);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/custom-colors/palettes-need-no-warning", test_palettes_need_no_warning);
  g_test_add_func ("/custom-colors/edits-carry-over", test_edits_carry_over);
  g_test_add_func ("/custom-colors/only-a-difference-is-an-edit",
                   test_only_a_difference_is_an_edit);
  g_test_add_func ("/custom-colors/the-most-alike-are-named", test_the_most_alike_are_named);
  return g_test_run ();
}
