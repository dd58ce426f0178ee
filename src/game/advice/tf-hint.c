#include "game/advice/tf-hint.h"

struct _TfHint
{
  GObject parent_instance;

  TfAnalysis *par;
  TfAnalysis *analysis; /* the same as par before the first move */
  TfMove *played;
  int n_played;
};

G_DEFINE_FINAL_TYPE (TfHint, tf_hint, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_hint_finalize (GObject *object)
{
  TfHint *self = TF_HINT (object);

  g_object_unref (self->analysis);
  g_object_unref (self->par);
  g_free (self->played);

  G_OBJECT_CLASS (tf_hint_parent_class)->finalize (object);
}

static void
tf_hint_class_init (TfHintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_hint_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_HINT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_hint_init (TfHint *self)
{
}

static void
emit_changed (TfHint *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* A finish from here may beat the best line known from the start. */
static void
on_analysis_changed (TfHint *self)
{
  const TfSolution *finish = tf_analysis_get_solution (self->analysis);

  if (!finish->unsolvable && tf_analysis_is_finished (self->par))
    tf_analysis_offer (self->par, self->played, self->n_played, finish);
  emit_changed (self);
}

TfHint *
tf_hint_new (TfAttempt *unsolved, TfHint *earlier)
{
  TfHint *self = g_object_new (TF_TYPE_HINT, NULL);
  TfGame *game = tf_attempt_get_game (unsolved);
  int n_history = 0;

  g_assert (!tf_game_is_solved (game));

  self->n_played = tf_game_count_moves (game);
  self->played =
      g_memdup2 (tf_game_get_history (game, &n_history), self->n_played * sizeof (TfMove));
  self->par = g_object_ref (tf_attempt_get_analysis (unsolved));
  g_signal_connect_object (self->par, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  if (self->n_played == 0)
    {
      self->analysis = g_object_ref (self->par);
    }
  else
    {
      TfPuzzle position = { tf_game_get_mode (game), *tf_game_get_board (game) };

      self->analysis = tf_analysis_new (&position);
      g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                               G_CONNECT_SWAPPED);
      tf_analysis_follow (self->analysis, self->par);
      if (earlier != NULL && earlier->par == self->par)
        tf_analysis_follow (self->analysis, earlier->analysis);
    }
  tf_analysis_start (self->analysis, TF_ANALYSIS_WORK);
  return self;
}

void
tf_hint_stop (TfHint *self)
{
  if (self->analysis != self->par)
    tf_analysis_stop (self->analysis);
}

gboolean
tf_hint_get_move (TfHint *self, TfMove *move)
{
  const TfSolution *finish = tf_analysis_get_solution (self->analysis);

  if (finish == NULL || finish->unsolvable)
    return FALSE;

  *move = tf_solution_get_move (finish, 0);
  return TRUE;
}

TfOutlook
tf_hint_get_outlook (TfHint *self)
{
  const TfSolution *finish = tf_analysis_get_solution (self->analysis);
  const TfSolution *par = tf_analysis_get_solution (self->par);

  if (!tf_analysis_is_finished (self->analysis) || par == NULL)
    return TF_OUTLOOK_SEARCHING;
  if (finish->unsolvable)
    return TF_OUTLOOK_UNSOLVABLE;

  /* Par lies between its bound and the best known, so these hold even where it is not proven. */
  if (self->n_played + tf_solution_count_moves (finish) <= par->lower_bound)
    return TF_OUTLOOK_PAR_WITHIN_REACH;
  if (self->n_played + finish->lower_bound > tf_solution_count_moves (par))
    return TF_OUTLOOK_PAR_OUT_OF_REACH;
  return tf_analysis_is_finished (self->par) ? TF_OUTLOOK_UNKNOWN : TF_OUTLOOK_SEARCHING;
}
