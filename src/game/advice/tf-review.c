#include "game/advice/tf-review.h"

/* Shared among the positions, so that a long game on a huge board still comes to an end. */
#define REVIEW_WORK (10 * TF_ANALYSIS_WORK)

/* The shortest finish from a position lies between at_least and at_most. */
typedef struct
{
  int at_least;
  int at_most;
  TfMove best; /* begins a finish of at_most moves */
} Position;

struct _TfReview
{
  GObject parent_instance;

  TfPuzzle puzzle;
  TfMove *moves;
  int n_moves;
  Position *positions; /* n_moves + 1: before each move, and after the last */
  int searched_from;   /* positions from this one on have had their search */
  TfAnalysis *par;
  TfAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (TfReview, tf_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_review_finalize (GObject *object)
{
  TfReview *self = TF_REVIEW (object);

  g_clear_object (&self->analysis);
  g_object_unref (self->par);
  g_free (self->moves);
  g_free (self->positions);

  G_OBJECT_CLASS (tf_review_parent_class)->finalize (object);
}

static void
tf_review_class_init (TfReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_review_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_review_init (TfReview *self)
{
}

static gboolean
is_exact (const Position *position)
{
  return position->at_least == position->at_most;
}

static TfPuzzle
replay_to (TfReview *self, int index)
{
  TfPuzzle position = self->puzzle;

  for (int i = 0; i < index; i++)
    tf_mode_play (position.mode, &position.board, self->moves[i]);
  return position;
}

/* A line also serves each later position, for as long as the player went the same way. */
static void
learn_line (TfReview *self, int index, const TfSolution *line)
{
  TfPuzzle played = replay_to (self, index);
  TfBoard advised = played.board;
  int length = tf_solution_count_moves (line);

  for (int step = 0; step < length && index + step < self->n_moves; step++)
    {
      Position *position = &self->positions[index + step];

      if (length - step < position->at_most)
        {
          position->at_most = length - step;
          position->best = tf_solution_get_move (line, step);
        }
      tf_mode_play (played.mode, &played.board, self->moves[index + step]);
      tf_mode_play (played.mode, &advised, tf_solution_get_move (line, step));
      if (!tf_board_equal (&played.board, &advised))
        break;
    }
}

/* Each position is one move from the next, so what is learned of one bounds the others. */
static void
learn (TfReview *self, int index, const TfSolution *solution)
{
  Position *positions = self->positions;

  if (solution == NULL)
    return;

  learn_line (self, index, solution);
  positions[index].at_least = MAX (positions[index].at_least, solution->lower_bound);
  for (int i = 1; i <= self->n_moves; i++)
    positions[i].at_least = MAX (positions[i].at_least, positions[i - 1].at_least - 1);
  for (int i = self->n_moves - 1; i >= 0; i--)
    if (positions[i + 1].at_most + 1 <= positions[i].at_most)
      {
        positions[i].at_most = positions[i + 1].at_most + 1;
        positions[i].best = self->moves[i];
      }
}

static void on_analysis_changed (TfReview *self);

/* Late positions are the quickest to prove, so the search runs from the end to the start. */
static void
search_next (TfReview *self)
{
  TfPuzzle position;

  g_clear_object (&self->analysis);
  while (self->searched_from > 0 && is_exact (&self->positions[self->searched_from - 1]))
    self->searched_from--;
  if (self->searched_from == 0)
    return;

  position = replay_to (self, self->searched_from - 1);
  self->analysis = tf_analysis_new (&position);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  tf_analysis_start (self->analysis, MIN (TF_ANALYSIS_WORK, REVIEW_WORK / self->n_moves));
}

static void
on_analysis_changed (TfReview *self)
{
  if (!tf_analysis_is_finished (self->analysis))
    return;

  learn (self, --self->searched_from, tf_analysis_get_solution (self->analysis));
  search_next (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_par_changed (TfReview *self)
{
  learn (self, 0, tf_analysis_get_solution (self->par));
  g_signal_emit (self, changed_signal, 0);
}

TfReview *
tf_review_new (TfAttempt *solved)
{
  TfReview *self = g_object_new (TF_TYPE_REVIEW, NULL);
  const TfMove *moves = tf_game_get_history (tf_attempt_get_game (solved), &self->n_moves);

  g_assert (tf_game_is_solved (tf_attempt_get_game (solved)));

  self->puzzle = *tf_attempt_get_puzzle (solved);
  self->moves = g_memdup2 (moves, self->n_moves * sizeof *moves);
  self->searched_from = self->n_moves;
  self->positions = g_new0 (Position, self->n_moves + 1);
  for (int i = 0; i < self->n_moves; i++)
    self->positions[i] = (Position){ 1, self->n_moves - i, moves[i] };

  self->par = g_object_ref (tf_attempt_get_analysis (solved));
  g_signal_connect_object (self->par, "changed", G_CALLBACK (on_par_changed), self,
                           G_CONNECT_SWAPPED);
  on_par_changed (self);
  search_next (self);
  return self;
}

int
tf_review_count_moves (TfReview *self)
{
  return self->n_moves;
}

TfVerdict
tf_review_get_verdict (TfReview *self, int move)
{
  const Position *before = &self->positions[move];
  const Position *after = before + 1;
  TfVerdict verdict = {
    .certainty = TF_CERTAINTY_PENDING,
    .cost = 1 + after->at_most - before->at_most,
    .lost = move + 1 + after->at_most - self->positions[0].at_most,
    .better = before->best,
  };

  g_assert (move >= 0 && move < self->n_moves);

  if (is_exact (before) && is_exact (after))
    verdict.certainty = TF_CERTAINTY_PROVEN;
  else if (move >= self->searched_from)
    verdict.certainty = TF_CERTAINTY_ESTIMATED;
  return verdict;
}

TfCertainty
tf_review_get_certainty (TfReview *self)
{
  TfCertainty least = TF_CERTAINTY_PROVEN;

  for (int move = 0; move < self->n_moves; move++)
    least = MIN (least, tf_review_get_verdict (self, move).certainty);
  return least;
}
