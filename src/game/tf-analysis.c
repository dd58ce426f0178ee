#include "game/tf-analysis.h"

/* Leaves room under 256 MB for the allocator's slack and a stopped search that is winding up. */
#define ANALYSIS_BYTES ((gsize) 190 << 20)

/* All that the two threads share, and the source by which the search wakes the main loop. They meet
 * only in atomic operations and at the thread's start and join. ThreadSanitizer can follow those,
 * where it cannot follow the locks in GTask. */
typedef struct
{
  GSource source;

  TfAnalysis *owner; /* main thread only; NULL once stopped */
  GThread *thread;   /* main thread only */
  TfPuzzle position;
  guint64 work;
  TfSolution *mailbox;
  int stop;
  int ended;
} Job;

struct _TfAnalysis
{
  GObject parent_instance;

  TfPuzzle position;
  TfSolution *solution;
  Job *job;
  gboolean finished;
};

G_DEFINE_FINAL_TYPE (TfAnalysis, tf_analysis, G_TYPE_OBJECT)

static guint changed_signal;
static int n_jobs;

static void
tf_analysis_finalize (GObject *object)
{
  TfAnalysis *self = TF_ANALYSIS (object);

  tf_analysis_stop (self);
  g_clear_pointer (&self->solution, tf_solution_free);

  G_OBJECT_CLASS (tf_analysis_parent_class)->finalize (object);
}

static void
tf_analysis_class_init (TfAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_analysis_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tf_analysis_init (TfAnalysis *self)
{
}

TfAnalysis *
tf_analysis_new (const TfPuzzle *position)
{
  TfAnalysis *self = g_object_new (TF_TYPE_ANALYSIS, NULL);

  self->position = *position;
  return self;
}

static void
finish (TfAnalysis *self)
{
  tf_analysis_stop (self);
  self->finished = TRUE;
}

/* Returns whether the other answer added anything. */
static gboolean
merge (TfAnalysis *self, const TfSolution *other)
{
  TfSolution *best = self->solution;
  gboolean shorter = best == NULL || other->moves->len < best->moves->len;
  int known_bound = best != NULL ? best->lower_bound : 0;

  if (!shorter && other->lower_bound <= known_bound)
    return FALSE;

  if (shorter)
    {
      self->solution = tf_solution_copy (other);
      g_clear_pointer (&best, tf_solution_free);
    }
  self->solution->lower_bound = MAX (known_bound, other->lower_bound);
  if (self->solution->unsolvable || tf_solution_is_proven (self->solution))
    finish (self);
  return TRUE;
}

/* Only the newest answer waits in the mailbox, so a quick search cannot flood the main loop. */
static void
post (const TfSolution *best, gpointer data)
{
  Job *job = data;
  TfSolution *unread = g_atomic_pointer_exchange (&job->mailbox, tf_solution_copy (best));

  g_clear_pointer (&unread, tf_solution_free);
  g_source_set_ready_time (&job->source, 0);
}

static gpointer
search_in_thread (gpointer data)
{
  Job *job = data;
  TfBudget budget = {
    .work = job->work,
    .bytes = ANALYSIS_BYTES,
    .stop = &job->stop,
    .progress = post,
    .user_data = job,
  };
  g_autoptr (TfSolution) solution = job->position.mode->solve (&job->position.board, &budget);

  post (solution, job);
  g_atomic_int_set (&job->ended, TRUE);
  g_source_set_ready_time (&job->source, 0);
  return NULL;
}

static void
take_news (TfAnalysis *self, const TfSolution *news, gboolean ended)
{
  gboolean improved = news != NULL && merge (self, news);

  if (ended)
    finish (self);
  if (improved || ended)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
dispatch_job (GSource *source, GSourceFunc callback, gpointer data)
{
  Job *job = (Job *) source;
  g_autoptr (TfSolution) news = NULL;
  gboolean ended;

  /* In this order, neither a wake-up nor the last answer can be missed. */
  g_source_set_ready_time (source, -1);
  ended = g_atomic_int_get (&job->ended);
  news = g_atomic_pointer_exchange (&job->mailbox, NULL);

  if (ended)
    {
      g_thread_join (job->thread);
      n_jobs--;
    }
  if (job->owner != NULL)
    take_news (job->owner, news, ended);
  return ended ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

void
tf_analysis_start (TfAnalysis *self, guint64 work)
{
  static GSourceFuncs job_funcs = { .dispatch = dispatch_job };
  g_autoptr (GSource) source = NULL;

  if (self->job != NULL || self->finished)
    return;

  source = g_source_new (&job_funcs, sizeof (Job));
  g_source_attach (source, NULL);
  n_jobs++;

  self->job = (Job *) source;
  self->job->owner = self;
  self->job->position = self->position;
  self->job->work = work;
  self->job->thread = g_thread_new ("tf-analysis", search_in_thread, self->job);
}

void
tf_analysis_stop (TfAnalysis *self)
{
  Job *job = g_steal_pointer (&self->job);

  if (job == NULL)
    return;

  job->owner = NULL;
  g_atomic_int_set (&job->stop, TRUE);
}

gboolean
tf_analysis_is_finished (TfAnalysis *self)
{
  return self->finished;
}

const TfSolution *
tf_analysis_get_solution (TfAnalysis *self)
{
  return self->solution;
}

void
tf_analysis_offer (TfAnalysis *self, const TfMove *lead_in, int n_lead_in, const TfSolution *rest)
{
  g_autoptr (TfSolution) line = tf_solution_new ();

  g_array_append_vals (line->moves, lead_in, n_lead_in);
  if (rest != NULL)
    g_array_append_vals (line->moves, rest->moves->data, rest->moves->len);
  if (merge (self, line))
    g_signal_emit (self, changed_signal, 0);
}

void
tf_analysis_follow (TfAnalysis *self, TfAnalysis *other)
{
  const TfSolution *line = other->solution;
  g_autoptr (TfSolution) rest = NULL;
  TfBoard board = other->position.board;
  int played = 0;

  if (line == NULL)
    return;

  while (!tf_board_equal (&board, &self->position.board))
    {
      if (played == tf_solution_count_moves (line))
        return;
      tf_mode_play (other->position.mode, &board, tf_solution_get_move (line, played++));
    }

  /* A shorter way on from here would be a shorter way from there. */
  rest = tf_solution_copy (line);
  g_array_remove_range (rest->moves, 0, played);
  rest->lower_bound = MAX (0, line->lower_bound - played);
  if (merge (self, rest))
    g_signal_emit (self, changed_signal, 0);
}

void
tf_analysis_drain (void)
{
  while (n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}
