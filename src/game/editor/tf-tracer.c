#include "game/editor/tf-tracer.h"

#include "game/tf-worker.h"

/* It belongs to its thread from the start until the end. */
typedef struct
{
  TfTracer *owner; /* main thread only; NULL once nobody wants the result */
  GCancellable *cancellable;
  GBytes *bytes; /* of a new picture, or NULL */
  TfDesign design;
  GError *error;
} Job;

struct _TfTracer
{
  GObject parent_instance;

  TfDraft *draft;
  Job *running;
  Job *waiting; /* for the running one to wind up, so that no more than one picture is in memory */

  /* What the wanted job was asked for. */
  const TfMode *mode;
  TfFinderHints hints;
};

G_DEFINE_FINAL_TYPE (TfTracer, tf_tracer, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
free_job (Job *job)
{
  g_object_unref (job->cancellable);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  tf_photo_unref (job->design.photo);
  g_clear_error (&job->error);
  g_free (job);
}

static Job *
get_wanted_job (TfTracer *self)
{
  if (self->running != NULL && !g_cancellable_is_cancelled (self->running->cancellable))
    return self->running;
  return self->waiting;
}

static void
cancel (TfTracer *self)
{
  g_clear_pointer (&self->waiting, free_job);
  if (self->running != NULL)
    g_cancellable_cancel (self->running->cancellable);
}

static void
trace (TfWorker *worker, gpointer data)
{
  Job *job = data;
  TfDesign *design = &job->design;
  TfFinding finding;

  if (job->bytes != NULL)
    design->photo = tf_photo_decode (job->bytes, job->cancellable, &job->error);
  if (design->photo != NULL
      && tf_finder_read (design->photo->finder, &design->hints, &finding, job->cancellable,
                         &job->error))
    tf_design_trace (design, &finding, job->bytes != NULL);
}

static void start_waiting_job (TfTracer *self);

static void
deliver (TfTracer *self, const Job *job)
{
  /* A correction would spoil the tiles opposite. */
  if (job->error == NULL && job->bytes != NULL)
    tf_draft_set_mirror (self->draft, TF_MIRROR_NONE);
  if (job->error == NULL)
    tf_draft_replace (self->draft, &job->design);
  if (job->bytes != NULL)
    g_signal_emit (self, changed_signal, 0);
  if (job->error != NULL)
    g_signal_emit (self, failed_signal, 0, job->error->message);
}

static void
on_traced (gpointer data, gboolean ended)
{
  Job *job = data;
  TfTracer *self = job->owner;

  if (self != NULL)
    {
      self->running = NULL;
      if (g_cancellable_is_cancelled (job->cancellable))
        start_waiting_job (self);
      else
        deliver (self, job);
    }
  free_job (job);
}

static void
start_waiting_job (TfTracer *self)
{
  if (self->running != NULL || self->waiting == NULL)
    return;

  self->running = g_steal_pointer (&self->waiting);
  tf_worker_start ("tf-tracer", trace, on_traced, self->running);
}

static void
request (TfTracer *self, GBytes *bytes, const TfDesign *design)
{
  cancel (self);
  self->waiting = g_new (Job, 1);
  *self->waiting =
      (Job){ self, g_cancellable_new (), bytes != NULL ? g_bytes_ref (bytes) : NULL, *design };
  tf_photo_ref (design->photo);
  self->mode = design->puzzle.mode;
  self->hints = design->hints;
  start_waiting_job (self);
}

static void
on_draft_changed (TfTracer *self)
{
  if (!tf_tracer_is_opening (self))
    cancel (self);
}

static void
tf_tracer_finalize (GObject *object)
{
  TfTracer *self = TF_TRACER (object);

  cancel (self);
  if (self->running != NULL)
    self->running->owner = NULL;
  g_object_unref (self->draft);

  G_OBJECT_CLASS (tf_tracer_parent_class)->finalize (object);
}

static void
tf_tracer_class_init (TfTracerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_tracer_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_TRACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", TF_TYPE_TRACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_tracer_init (TfTracer *self)
{
}

TfTracer *
tf_tracer_new (TfDraft *draft)
{
  TfTracer *self = g_object_new (TF_TYPE_TRACER, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
tf_tracer_open (TfTracer *self, GBytes *picture)
{
  request (self, picture, &(TfDesign){ *tf_draft_get_puzzle (self->draft) });
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tf_tracer_is_opening (TfTracer *self)
{
  const Job *job = get_wanted_job (self);

  return job != NULL && job->bytes != NULL;
}

/* Gives the draft's design with all that has been asked for since, if it has a picture to read. */
static gboolean
prepare (TfTracer *self, TfDesign *design)
{
  *design = *tf_draft_get_design (self->draft);
  if (design->photo == NULL || tf_tracer_is_opening (self))
    return FALSE;

  if (get_wanted_job (self) != NULL)
    {
      design->puzzle.mode = self->mode;
      design->hints = self->hints;
    }
  return TRUE;
}

void
tf_tracer_set_frame (TfTracer *self, TfArea frame)
{
  TfDesign design;

  if (!prepare (self, &design))
    return;

  design.hints.frame = frame;
  request (self, NULL, &design);
}

/* The frame that the player sees stays where it is, and so do the tiles unless they are to change.
 */
static void
hold_grid (TfDesign *design, TfSize size)
{
  if (design->hints.frame.width == 0)
    design->hints.frame = design->frame;
  design->hints.width = size.width;
  design->hints.height = size.height;
}

void
tf_tracer_set_size (TfTracer *self, TfSize size)
{
  TfDesign design;

  if (!prepare (self, &design))
    {
      tf_draft_set_size (self->draft, size);
      return;
    }

  hold_grid (&design, size);
  if (design.hints.n_colors != 0 || size.n_colors != design.puzzle.board.n_colors)
    design.hints.n_colors = size.n_colors;
  request (self, NULL, &design);
}

void
tf_tracer_set_mode (TfTracer *self, const TfMode *mode)
{
  TfDesign design;

  if (!prepare (self, &design)
      || tf_mode_takes_color (mode) == tf_mode_takes_color (design.puzzle.mode))
    {
      tf_draft_set_mode (self->draft, mode);
      return;
    }

  hold_grid (&design, tf_board_get_size (&design.puzzle.board));
  design.hints.n_colors = tf_mode_takes_color (mode) ? 0 : tf_mode_get_max_colors (mode);
  design.puzzle.mode = mode;
  design.puzzle.board.goal = TF_NO_COLOR;
  request (self, NULL, &design);
}
