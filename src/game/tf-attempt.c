#include "game/tf-attempt.h"

struct _TfAttempt
{
  GObject parent_instance;

  TfGame *game;
  TfAnalysis *analysis;
  TfAttemptFacts facts;
};

G_DEFINE_FINAL_TYPE (TfAttempt, tf_attempt, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_attempt_finalize (GObject *object)
{
  TfAttempt *self = TF_ATTEMPT (object);

  g_object_unref (self->game);
  g_object_unref (self->analysis);

  G_OBJECT_CLASS (tf_attempt_parent_class)->finalize (object);
}

static void
tf_attempt_class_init (TfAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_attempt_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_attempt_init (TfAttempt *self)
{
}

/* The limit rests on a line in hand, so it can always be met, and it never moves afterward. */
static void
on_part_changed (TfAttempt *self)
{
  if (self->facts.limit_base == 0 && tf_analysis_is_finished (self->analysis))
    self->facts.limit_base = tf_solution_count_moves (tf_analysis_get_solution (self->analysis));
  g_signal_emit (self, changed_signal, 0);
}

TfAttempt *
tf_attempt_new (TfGame *game, const TfAttemptFacts *facts, TfAnalysis *analysis)
{
  TfAttempt *self = g_object_new (TF_TYPE_ATTEMPT, NULL);
  TfRandom random = tf_random_from_entropy ();

  self->game = g_object_ref (game);
  self->analysis =
      analysis != NULL ? g_object_ref (analysis) : tf_analysis_new (tf_game_get_puzzle (game));
  self->facts = *facts;
  while (self->facts.id == 0)
    self->facts.id = tf_random_next (&random);

  g_signal_connect_object (game, "changed", G_CALLBACK (on_part_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_part_changed), self,
                           G_CONNECT_SWAPPED);
  on_part_changed (self);
  return self;
}

TfGame *
tf_attempt_get_game (TfAttempt *self)
{
  return self->game;
}

TfAnalysis *
tf_attempt_get_analysis (TfAttempt *self)
{
  return self->analysis;
}

const TfPuzzle *
tf_attempt_get_puzzle (TfAttempt *self)
{
  return tf_game_get_puzzle (self->game);
}

const TfAttemptFacts *
tf_attempt_get_facts (TfAttempt *self)
{
  return &self->facts;
}

void
tf_attempt_mark_assisted (TfAttempt *self)
{
  if (self->facts.assisted)
    return;

  self->facts.assisted = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

TfPar
tf_attempt_get_par (TfAttempt *self)
{
  const TfSolution *best = tf_analysis_get_solution (self->analysis);

  if (best == NULL)
    return (TfPar){ TF_PAR_PENDING, 0 };
  if (best->unsolvable)
    return (TfPar){ TF_PAR_UNSOLVABLE, 0 };

  /* A player who meets the bound completes the proof. */
  if (tf_solution_is_proven (best)
      || (tf_game_is_solved (self->game) && tf_game_count_moves (self->game) == best->lower_bound))
    return (TfPar){ TF_PAR_PROVEN, best->lower_bound };
  return (TfPar){ TF_PAR_BEST_KNOWN, tf_solution_count_moves (best) };
}

gboolean
tf_attempt_is_perfect (TfAttempt *self)
{
  TfPar par = tf_attempt_get_par (self);

  return tf_game_is_solved (self->game) && !self->facts.assisted && par.kind == TF_PAR_PROVEN
         && par.moves > 0 && tf_game_count_moves (self->game) == par.moves;
}

gboolean
tf_attempt_beats_solver (TfAttempt *self)
{
  return tf_game_is_solved (self->game) && tf_analysis_is_finished (self->analysis)
         && tf_game_count_moves (self->game)
                < tf_solution_count_moves (tf_analysis_get_solution (self->analysis));
}
