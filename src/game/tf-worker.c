#include "game/tf-worker.h"

struct TfWorker
{
  GSource source;

  GThread *thread;
  TfWorkFunc work;
  TfNewsFunc news;
  gpointer data;
  int ended;
};

static int n_workers;

void
tf_worker_wake (TfWorker *self)
{
  g_source_set_ready_time (&self->source, 0);
}

static gpointer
run (gpointer data)
{
  TfWorker *self = data;

  self->work (self, self->data);
  g_atomic_int_set (&self->ended, TRUE);
  tf_worker_wake (self);
  return NULL;
}

void
tf_worker_join (TfWorker *self)
{
  TfNewsFunc news = self->news;
  gpointer data = self->data;

  g_thread_join (self->thread);
  g_source_destroy (&self->source);
  n_workers--;
  news (data, TRUE);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  TfWorker *self = (TfWorker *) source;

  /* In this order, no wake-up can be missed. */
  g_source_set_ready_time (source, -1);
  if (g_atomic_int_get (&self->ended))
    tf_worker_join (self);
  else
    self->news (self->data, FALSE);
  return G_SOURCE_CONTINUE;
}

TfWorker *
tf_worker_start (const char *name, TfWorkFunc work, TfNewsFunc news, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (TfWorker));
  TfWorker *self = (TfWorker *) source;

  self->work = work;
  self->news = news;
  self->data = data;
  g_source_attach (source, NULL);
  n_workers++;
  self->thread = g_thread_new (name, run, self);
  return self;
}

void
tf_worker_drain (void)
{
  while (n_workers > 0)
    g_main_context_iteration (NULL, TRUE);
}
