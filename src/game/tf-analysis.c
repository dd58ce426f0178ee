#include "game/tf-analysis.h"

#include <gio/gio.h>

/* Leaves room under 256 MB for the allocator's slack and a stopped search that is winding up. */
#define ANALYSIS_BYTES ((gsize) 190 << 20)

/* All that the two threads share. They meet only in atomic operations, which ThreadSanitizer can
 * follow where it cannot follow GLib's locks. */
typedef struct
{
  TfAnalysis *owner; /* main thread only; NULL once stopped */
  TfPuzzle position;
  guint64 work;
  TfSolution *mailbox;
  int stop;
  int references;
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

static Job *
job_ref (Job *job)
{
  g_atomic_int_inc (&job->references);
  return job;
}

/* Main thread only. */
static void
job_unref (Job *job)
{
  if (!g_atomic_int_dec_and_test (&job->references))
    return;

  g_clear_pointer (&job->mailbox, tf_solution_free);
  g_free (job);
  n_jobs--;
}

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
    {
      tf_analysis_stop (self);
      self->finished = TRUE;
    }
  return TRUE;
}

static gboolean
collect (Job *job)
{
  g_autoptr (TfSolution) news = g_atomic_pointer_exchange (&job->mailbox, NULL);

  return news != NULL && job->owner != NULL && merge (job->owner, news);
}

static void
on_progress (gpointer data)
{
  Job *job = data;
  TfAnalysis *owner = job->owner;

  if (collect (job))
    g_signal_emit (owner, changed_signal, 0);
  job_unref (job);
}

/* Only the newest answer waits in the mailbox, so a quick search cannot flood the main loop. */
static void
post (const TfSolution *best, gpointer data)
{
  Job *job = data;
  g_autoptr (TfSolution) unread =
      g_atomic_pointer_exchange (&job->mailbox, tf_solution_copy (best));

  if (unread == NULL)
    g_idle_add_once (on_progress, job_ref (job));
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (!g_atomic_int_get (&job->stop))
    {
      TfBudget budget = {
        .work = job->work,
        .bytes = ANALYSIS_BYTES,
        .stop = &job->stop,
        .progress = post,
        .user_data = job,
      };
      g_autoptr (TfSolution) solution = job->position.mode->solve (&job->position.board, &budget);

      post (solution, job);
    }
  /* Never the last reference, since on_search_ended() has yet to drop its own. */
  g_atomic_int_add (&job->references, -1);
  g_task_return_boolean (task, TRUE);
}

static void
on_search_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  TfAnalysis *owner = job->owner;

  if (owner != NULL)
    {
      collect (job);
      tf_analysis_stop (owner);
      owner->finished = TRUE;
      g_signal_emit (owner, changed_signal, 0);
    }
  job_unref (job);
}

void
tf_analysis_start (TfAnalysis *self, guint64 work)
{
  g_autoptr (GTask) task = NULL;

  if (self->job != NULL || self->finished)
    return;

  self->job = g_new (Job, 1);
  *self->job = (Job){ .owner = self, .position = self->position, .work = work, .references = 2 };
  g_atomic_int_set (&self->job->stop, FALSE); /* publishes the job */
  n_jobs++;

  task = g_task_new (NULL, NULL, on_search_ended, self->job);
  g_task_set_task_data (task, self->job, NULL);
  g_task_run_in_thread (task, search_in_thread);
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
