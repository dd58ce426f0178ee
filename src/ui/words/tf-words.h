#pragma once

#include "game/advice/tf-hint.h"
#include "game/advice/tf-review.h"
#include "game/tf-progress.h"

/* How games, moves and results are put into words, for the eye and for the ear. */

/* These take the strings, leave out any that is NULL, and join the rest. */
char *tf_words_join (char *first, char *second, char *third);
char *tf_words_join_sentences (char *first, char *second, char *third);

char *tf_words_for_size (const TfMode *mode, TfSize size);
char *tf_words_format_day (const GDate *day, const char *format);
char *tf_words_for_day (const GDate *day);
char *tf_words_for_level (int index);

char *tf_words_for_solved (int n_moves);
char *tf_words_for_par (TfPar par);

/* Moves and par during play, and the result afterward. */
char *tf_words_for_score (TfAttempt *attempt);
char *tf_words_for_comparison (TfAttempt *solved);

/* NULL until the move limit is spent. */
char *tf_words_for_spent_limit (TfAttempt *attempt);

char *tf_words_for_outlook (TfOutlook outlook);
char *tf_words_for_verdict (TfVerdict verdict);

/* NULL for an unsolved board. */
char *tf_words_for_standing (TfStanding standing);
