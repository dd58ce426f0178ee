#include "formats/tf-code.h"
#include "formats/tf-request.h"

/* Seeds are a promise: these boards never change. */
static void
test_golden_seeds (void)
{
  static const struct
  {
    const char *seed;
    TfFlags flags;
    const char *code;
  } cases[] = {
    { "1", { NULL }, "free:5x5c5:4423313344125533145153323" },
    { "", { NULL }, "free:5x5c5:4313223225411334251253421" },
    { "Überflut", { "free", "7x2", "10" }, "free:7x2c10:56779735152573" },
    { "picnic", { "CLASSIC", "4x3", NULL, "center" }, "classic:4x3c6@3,2:563144512641" },
    { "picnic", { "classic", "4×3", NULL, "4,1" }, "classic:4x3c6@4,1:563144512641" },
    { "picnic", { "flip" }, "flip:5x5c2:1211221122212122111111212" },
    { "picnic", { "cross" }, "cross:5x5c2:1221111111212211211122212" },
    { "picnic", { "cross", .goal = "1" }, "cross:5x5c2g1:1221111111212211211122212" },
    { "1",
      { .size = "5x5", .tiling = "Hexagon", .goal = "any" },
      "free:5x5c5h:4423313344125533145153323" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TfRandom random = tf_random_from_text (cases[i].seed);
      g_autofree char *code = NULL;
      TfRequest request;
      TfPuzzle puzzle;

      g_assert_true (tf_request_parse (&request, &cases[i].flags, NULL));
      g_assert_true (tf_request_deal (&request, &random, &puzzle, NULL));
      g_assert_true (tf_request_check (&request, &puzzle, NULL));
      code = tf_code_write (&puzzle);
      g_assert_cmpstr (code, ==, cases[i].code);
    }
}

typedef struct
{
  TfFlags flags;
  const char *culprit;
} WrongCall;

static void
assert_blames (const GError *error, const char *flag)
{
  g_assert_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE);
  g_assert_true (g_str_has_prefix (error->message, flag));
}

static void
test_wrong_flags (void)
{
  static const WrongCall cases[] = {
    { { .mode = "chess" }, "--mode" },
    { { .mode = "" }, "--mode" },
    { { .size = "7" }, "--size" },
    { { .size = "7x7x7" }, "--size" },
    { { .size = "-7x7" }, "--size" },
    { { .size = "1x1" }, "--size" },
    { { .size = "0x9" }, "--size" },
    { { .size = "2x65" }, "--size" },
    { { .size = "4294967298x2" }, "--size" },
    { { .colors = "1" }, "--colors" },
    { { .colors = "11" }, "--colors" },
    { { .colors = "3.5" }, "--colors" },
    { { .mode = "flip", .colors = "3" }, "--colors" },
    { { .start = "middle" }, "--start" },
    { { .start = "0,1" }, "--start" },
    { { .mode = "cross", .start = "center" }, "--start" },
    { { .size = "3x4", .start = "4,3" }, "--start" },
    { { .tiling = "hex" }, "--tiling" },
    { { .goal = "red" }, "--goal" },
    { { .goal = "0" }, "--goal" },
    { { .goal = "11" }, "--goal" },
    { { .colors = "3", .goal = "4" }, "--goal" },
    { { .mode = "cross", .goal = "3" }, "--goal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TfRequest request;

      g_assert_false (tf_request_parse (&request, &cases[i].flags, &error));
      assert_blames (error, cases[i].culprit);
    }
}

static void
test_impossible_deals (void)
{
  static const WrongCall cases[] = {
    { { .mode = "cross", .size = "2x1" }, "--size" },
    { { .start = "center" }, "--start" },
    { { .mode = "classic", .start = "15,1" }, "--start" },
    { { .goal = "6" }, "--goal" },
    { { .mode = "classic", .size = "1x5", .tiling = "triangle" }, "--size" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TfRandom random = tf_random_from_text ("impossible");
      g_autoptr (GError) error = NULL;
      TfRequest request;
      TfPuzzle puzzle;

      g_assert_true (tf_request_parse (&request, &cases[i].flags, NULL));
      g_assert_false (tf_request_deal (&request, &random, &puzzle, &error));
      assert_blames (error, cases[i].culprit);
    }
}

static void
test_contradictions (void)
{
  static const WrongCall cases[] = {
    { { .mode = "free" }, "--mode" },  { { .size = "2x3" }, "--size" },
    { { .colors = "4" }, "--colors" }, { { .start = "top-left" }, "--start" },
    { { .start = "9,9" }, "--start" }, { { .tiling = "triangle" }, "--tiling" },
    { { .goal = "1" }, "--goal" },
  };
  TfPuzzle puzzle;

  g_assert_true (tf_code_read ("classic:3x2c3@3,1:123321", &puzzle, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TfRequest request;

      g_assert_true (tf_request_parse (&request, &cases[i].flags, NULL));
      g_assert_false (tf_request_check (&request, &puzzle, &error));
      assert_blames (error, cases[i].culprit);
    }
}

static void
test_preferences_fill_the_rest (void)
{
  static const TfSize preferred = { 9, 4, 6, TF_TILING_TRIANGLE, TRUE, 4 };
  static const struct
  {
    TfFlags flags;
    const char *head;
  } cases[] = {
    { { "classic" }, "classic:9x4c6tg5@9,1:" },
    { { "classic", "3x3", .start = "top-left", .goal = "any" }, "classic:3x3c6t:" },
    { { "free", .colors = "4" }, "free:9x4c4t:" },
    { { "free", .tiling = "square", .goal = "2" }, "free:5x5c6g2:" },
    { { "free", .tiling = "hexagon" }, "free:5x6c6hg5:" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TfRandom random = tf_random_from_text ("fill");
      g_autofree char *code = NULL;
      TfRequest request;
      TfPuzzle puzzle;

      g_assert_true (tf_request_parse (&request, &cases[i].flags, NULL));
      g_assert_cmpint (tf_request_shapes_a_board (&request), ==, i > 0);
      tf_request_fill (&request, preferred, TF_PLACE_TOP_RIGHT);
      g_assert_true (tf_request_deal (&request, &random, &puzzle, NULL));
      code = tf_code_write (&puzzle);
      g_assert_true (g_str_has_prefix (code, cases[i].head));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/request/golden-seeds", test_golden_seeds);
  g_test_add_func ("/request/wrong-flags", test_wrong_flags);
  g_test_add_func ("/request/impossible-deals", test_impossible_deals);
  g_test_add_func ("/request/contradictions", test_contradictions);
  g_test_add_func ("/request/preferences-fill-the-rest", test_preferences_fill_the_rest);
  return g_test_run ();
}
