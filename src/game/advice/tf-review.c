#include "game/advice/tf-review.h"

/* Shared among the positions, so that a long game on a huge board still comes to an end. */
#define REVIEW_WORK (10 * TF_ANALYSIS_WORK)

/* The shortest finish from a position lies between at_least and at_most. */
typedef struct
{
  int at_least;
  int at_most;
  GArray *line; /* ends in a finish of at_most moves; NULL where the player's move begins one */
  gboolean searched;
} Position;

struct _TfReview
{
  GObject parent_instance;

  TfPuzzle puzzle;
  TfMove *moves;
  int n_moves;
  Position *positions; /* n_moves + 1: before each move, and after the last */
  int focus;
  TfAnalysis *par;
  TfAnalysis *analysis;
  int analyzed; /* the position of that analysis */
};

G_DEFINE_FINAL_TYPE (TfReview, tf_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_review_finalize (GObject *object)
{
  TfReview *self = TF_REVIEW (object);

  g_clear_object (&self->analysis);
  g_object_unref (self->par);
  for (int i = 0; i < self->n_moves; i++)
    g_clear_pointer (&self->positions[i].line, g_array_unref);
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

static gboolean
is_settled (const Position *position)
{
  return position->searched || is_exact (position);
}

static void
set_finish (Position *position, GArray *line, int length)
{
  g_clear_pointer (&position->line, g_array_unref);
  position->line = line != NULL ? g_array_ref (line) : NULL;
  position->at_most = length;
}

static const TfMove *
get_finish (const Position *position)
{
  return &g_array_index (position->line, TfMove, position->line->len - position->at_most);
}

static TfPuzzle
replay_to (TfReview *self, int index)
{
  TfPuzzle position = self->puzzle;

  for (int i = 0; i < index; i++)
    tf_mode_play (position.mode, &position.board, self->moves[i]);
  return position;
}

/* A line also serves each later position, for as long as the player went the same way. Returns how
 * many of its moves that was. */
static int
share_line (TfReview *self, int index, GArray *line)
{
  TfPuzzle played = replay_to (self, index);
  TfBoard advised = played.board;
  int length = (int) line->len;
  int step = 0;

  for (; step < length && index + step < self->n_moves; step++)
    {
      if (length - step < self->positions[index + step].at_most)
        set_finish (&self->positions[index + step], line, length - step);
      tf_mode_play (played.mode, &played.board, self->moves[index + step]);
      tf_mode_play (played.mode, &advised, g_array_index (line, TfMove, step));
      if (!tf_board_equal (&played.board, &advised))
        break;
    }
  return step;
}

/* A line often still wins after a stray move. A short search of a large board could miss that, and
 * would then overstate the cost. */
static void
learn_line (TfReview *self, int index, const TfSolution *solution)
{
  g_autoptr (GArray) line = g_array_copy (solution->moves);
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (TfMove));
  int step = share_line (self, index, line);
  int strayed_to = index + step + 1;
  TfPuzzle puzzle;

  if (strayed_to >= self->n_moves)
    return;

  puzzle = replay_to (self, strayed_to);
  for (; step < (int) line->len && !tf_mode_is_won (puzzle.mode, &puzzle.board); step++)
    {
      TfMove move = g_array_index (line, TfMove, step);

      if (tf_mode_can_play (puzzle.mode, &puzzle.board, move))
        {
          tf_mode_play (puzzle.mode, &puzzle.board, move);
          g_array_append_val (rest, move);
        }
    }
  if (tf_mode_is_won (puzzle.mode, &puzzle.board))
    share_line (self, strayed_to, rest);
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
      set_finish (&positions[i], NULL, positions[i + 1].at_most + 1);
}

static void on_analysis_changed (TfReview *self);

/* Returns -1 once all are settled. */
static int
choose_position (TfReview *self)
{
  for (int i = 0; i < self->n_moves; i++)
    if (!is_settled (&self->positions[(self->focus + i) % self->n_moves]))
      return (self->focus + i) % self->n_moves;
  return -1;
}

static void
search_next (TfReview *self)
{
  TfPuzzle position;

  g_clear_object (&self->analysis);
  self->analyzed = choose_position (self);
  if (self->analyzed < 0)
    return;

  position = replay_to (self, self->analyzed);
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

  self->positions[self->analyzed].searched = TRUE;
  learn (self, self->analyzed, tf_analysis_get_solution (self->analysis));
  search_next (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_par_changed (TfReview *self)
{
  self->positions[0].searched |= tf_analysis_is_finished (self->par);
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
  self->positions = g_new0 (Position, self->n_moves + 1);
  for (int i = 0; i < self->n_moves; i++)
    self->positions[i] = (Position){ .at_least = 1, .at_most = self->n_moves - i };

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
    .better = before->line != NULL ? *get_finish (before) : self->moves[move],
  };

  g_assert (move >= 0 && move < self->n_moves);

  if (is_exact (before) && is_exact (after))
    verdict.certainty = TF_CERTAINTY_PROVEN;
  else if (is_settled (before) && is_settled (after))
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

void
tf_review_look_at (TfReview *self, int move)
{
  self->focus = move;
  if (tf_review_get_verdict (self, move).certainty == TF_CERTAINTY_PENDING && self->analyzed != move
      && self->analyzed != move + 1)
    search_next (self);
}

int
tf_review_find_mistake (TfReview *self, int move, int step)
{
  for (int i = 0; i < self->n_moves; i++)
    {
      move = (move + step + self->n_moves) % self->n_moves;
      if (tf_verdict_is_mistake (tf_review_get_verdict (self, move)))
        return move;
    }
  return -1;
}

int
tf_review_find_first_mistake (TfReview *self)
{
  for (int move = 0; move < self->n_moves; move++)
    {
      TfVerdict verdict = tf_review_get_verdict (self, move);

      if (verdict.certainty == TF_CERTAINTY_PENDING)
        break;
      if (verdict.cost > 0)
        return move;
    }
  return -1;
}

int
tf_review_count_mistakes (TfReview *self, TfCertainty certainty)
{
  int count = 0;

  for (int move = 0; move < self->n_moves; move++)
    {
      TfVerdict verdict = tf_review_get_verdict (self, move);

      count += verdict.certainty == certainty && tf_verdict_is_mistake (verdict);
    }
  return count;
}

TfReason
tf_review_get_reason (TfReview *self, int move)
{
  TfVerdict verdict = tf_review_get_verdict (self, move);
  TfPuzzle before;

  if (!tf_verdict_is_mistake (verdict))
    return TF_NO_REASON;

  before = replay_to (self, move);
  return tf_reason_find (&before, self->moves, self->n_moves, move, verdict.better,
                         verdict.certainty == TF_CERTAINTY_PROVEN);
}

GArray *
tf_review_list_best_line (TfReview *self, int move)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (TfMove));

  while (move < self->n_moves && self->positions[move].line == NULL)
    move++;
  g_array_append_vals (line, self->moves, move);
  if (move < self->n_moves)
    g_array_append_vals (line, get_finish (&self->positions[move]), self->positions[move].at_most);
  return line;
}
