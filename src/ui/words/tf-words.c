#include "ui/words/tf-words.h"

#include "game/tf-settings.h"
#include "ui/paint/tf-pictures.h"
#include "ui/style/tf-theme.h"

#include <glib/gi18n.h>

static char *
join (const char *separator, char *first, char *second, char *third)
{
  char *parts[] = { first, second, third };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      if (parts[i] != NULL && *parts[i] != '\0')
        {
          /* A sentence may have its period already. */
          if (text->len > 0)
            g_string_append (text,
                             separator + (*separator == '.' && g_str_has_suffix (text->str, ".")));
          g_string_append (text, parts[i]);
        }
      g_free (parts[i]);
    }
  return g_string_free (text, FALSE);
}

char *
tf_words_join (char *first, char *second, char *third)
{
  return join (" · ", first, second, third);
}

char *
tf_words_join_sentences (char *first, char *second, char *third)
{
  return join (". ", first, second, third);
}

char *
tf_words_for_size (const TfMode *mode, TfSize size)
{
  char *colors = NULL;

  if (mode->look == TF_LOOK_COLORS)
    colors = g_strdup_printf (ngettext ("%d color", "%d colors", size.n_colors), size.n_colors);
  /* Translators: the width and height of a board. */
  return tf_words_join (g_strdup_printf (_ ("%d × %d"), size.width, size.height), colors, NULL);
}

char *
tf_words_format_day (const GDate *day, const char *format)
{
  g_autoptr (GDateTime) noon = g_date_time_new_utc (g_date_get_year (day), g_date_get_month (day),
                                                    g_date_get_day (day), 12, 0, 0);

  return noon != NULL ? g_date_time_format (noon, format) : NULL;
}

char *
tf_words_for_day (const GDate *day)
{
  /* Translators: a date such as “March 5, 2027”; see g_date_time_format() for the codes. */
  /* xgettext:no-c-format */
  return tf_words_format_day (day, _ ("%B %-d, %Y"));
}

char *
tf_words_for_level (int index)
{
  return g_strdup_printf (_ ("Level %d"), index + 1);
}

char *
tf_words_for_solved (int n_moves)
{
  return g_strdup_printf (ngettext ("Solved in %d move", "Solved in %d moves", n_moves), n_moves);
}

char *
tf_words_for_par (TfPar par)
{
  if (par.kind == TF_PAR_PROVEN)
    /* Translators: as in golf; here, the fewest moves that solve the board. Keep it short. */
    return g_strdup_printf (_ ("Par %d"), par.moves);
  if (par.kind == TF_PAR_BEST_KNOWN)
    /* Translators: the fewest moves found, where par is not proven. Keep it short. */
    return g_strdup_printf (_ ("Best known %d"), par.moves);
  return NULL;
}

/* 0 where there is none. */
static int
get_limit (TfAttempt *attempt)
{
  int base = tf_attempt_get_facts (attempt)->limit_base;
  int slack = tf_settings_get_slack ();

  return base > 0 && slack != TF_NO_LIMIT ? base + slack : 0;
}

char *
tf_words_for_score (TfAttempt *attempt)
{
  TfGame *game = tf_attempt_get_game (attempt);
  int n_moves = tf_game_count_moves (game);
  int limit = get_limit (attempt);
  char *moves;

  if (tf_game_is_solved (game))
    return tf_words_for_solved (n_moves);

  if (limit > 0)
    /* Translators: the move counter and the move limit. Keep it short. */
    moves = g_strdup_printf (_ ("Moves %d of %d"), n_moves, limit);
  else
    /* Translators: the move counter. Keep it short. */
    moves = g_strdup_printf (_ ("Moves %d"), n_moves);
  return tf_words_join (moves, tf_words_for_par (tf_attempt_get_par (attempt)), NULL);
}

static char *
compare_with_par (TfAttempt *solved, TfPar par)
{
  const TfSolution *best = tf_analysis_get_solution (tf_attempt_get_analysis (solved));
  int n_moves = tf_game_count_moves (tf_attempt_get_game (solved));
  int over = n_moves - par.moves;

  if (tf_attempt_beats_solver (solved))
    {
      int gain = tf_solution_count_moves (best) - n_moves;

      return g_strdup_printf (ngettext ("You beat the best known by %d move",
                                        "You beat the best known by %d moves", gain),
                              gain);
    }
  if (par.kind == TF_PAR_PENDING || over < 0)
    return NULL;
  if (over > 0)
    /* Translators: follows “Par 5” or “Best known 20” in a result. */
    return g_strdup_printf (ngettext ("%d move over", "%d moves over", over), over);
  /* Translators: follows “Par 5” or “Best known 20” when the player took just as many moves. */
  return tf_attempt_is_perfect (solved) ? NULL : g_strdup (_ ("Matched"));
}

char *
tf_words_for_comparison (TfAttempt *solved)
{
  TfPar par = tf_attempt_get_par (solved);
  char *mark = NULL;

  if (tf_attempt_is_perfect (solved))
    mark = tf_words_for_standing (TF_STANDING_PERFECT);
  else if (tf_attempt_get_facts (solved)->assisted)
    /* Translators: a game played after seeing a hint, the solution or a review. */
    mark = g_strdup (_ ("Assisted"));
  return tf_words_join (tf_words_for_par (par), compare_with_par (solved, par), mark);
}

char *
tf_words_for_spent_limit (TfAttempt *attempt)
{
  int limit = get_limit (attempt);
  int over = tf_game_count_moves (tf_attempt_get_game (attempt)) - limit;

  if (limit == 0 || over < 0)
    return NULL;
  if (over == 0)
    return g_strdup (_ ("Out of moves. Undo, or play on"));
  return g_strdup_printf (ngettext ("%d move over the limit", "%d moves over the limit", over),
                          over);
}

char *
tf_words_for_outlook (TfOutlook outlook)
{
  static const char *const texts[] = {
    [TF_OUTLOOK_SEARCHING] = N_ ("Looking for the best move…"),
    [TF_OUTLOOK_PAR_WITHIN_REACH] = N_ ("Par is still within reach"),
    [TF_OUTLOOK_PAR_OUT_OF_REACH] = N_ ("Par is out of reach from here"),
    [TF_OUTLOOK_UNKNOWN] = N_ ("It is not known whether par is within reach"),
    [TF_OUTLOOK_UNSOLVABLE] = N_ ("This board has no solution"),
  };

  return g_strdup (_ (texts[outlook]));
}

char *
tf_words_for_verdict (TfVerdict verdict)
{
  int cost = verdict.cost;

  if (verdict.certainty == TF_CERTAINTY_PENDING)
    return g_strdup (_ ("Analyzing…"));
  if (cost == 0)
    return g_strdup (verdict.certainty == TF_CERTAINTY_PROVEN
                         ? _ ("Your move was as good as any")
                         : _ ("No better move was found, but that is not proven"));
  if (verdict.certainty == TF_CERTAINTY_PROVEN)
    return g_strdup_printf (ngettext ("Your move cost %d extra move. A better one is marked",
                                      "Your move cost %d extra moves. A better one is marked",
                                      cost),
                            cost);
  return g_strdup_printf (
      ngettext ("Estimate: your move cost %d extra move, compared with the marked one",
                "Estimate: your move cost %d extra moves, compared with the marked one", cost),
      cost);
}

char *
tf_words_for_standing (TfStanding standing)
{
  if (standing == TF_STANDING_PERFECT)
    /* Translators: solved in par, without help. */
    return g_strdup (_ ("Perfect"));
  return standing == TF_STANDING_SOLVED ? g_strdup (_ ("Solved")) : NULL;
}
