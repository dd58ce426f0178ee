#include "support/tf-oracle.h"

static void
test_matches_breadth_first_search (void)
{
  TfRandom random = tf_random_from_text ("free oracle");

  for (int i = 0; i < 150; i++)
    {
      TfPuzzle puzzle;

      tf_oracle_deal_any (&puzzle, tf_modes_find ("free"), 9, 4, &random);
      tf_oracle_compare (&puzzle);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/free/matches-breadth-first-search", test_matches_breadth_first_search);
  return g_test_run ();
}
