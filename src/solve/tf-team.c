#include "solve/tf-team.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum
{
  STACK_BYTES = 1 << 20,

  /* A thread that sleeps may be woken on the busy core, so it waits out short pauses awake. */
  AWAKE_MICROSECONDS = 2000,
};

typedef struct
{
  TfTeam *team;
  int number;
  pthread_t thread;
} Helper;

/* ThreadSanitizer cannot see through GMutex, so these are POSIX locks. */
struct TfTeam
{
  Helper *helpers;
  int n_helpers;

  /* These hold still while any task is unfinished. Without a function, helpers leave. */
  TfTaskFunc func;
  gpointer data;
  int n_tasks;

  atomic_int n_unstarted;
  atomic_int n_unfinished;
  pthread_mutex_t lock;
  pthread_cond_t has_news;
};

static void
announce (TfTeam *self)
{
  pthread_mutex_lock (&self->lock);
  pthread_cond_broadcast (&self->has_news);
  pthread_mutex_unlock (&self->lock);
}

static gboolean
has_tasks (TfTeam *self)
{
  return self->n_unstarted > 0;
}

static gboolean
is_done (TfTeam *self)
{
  return self->n_unfinished == 0;
}

static void
wait_until (TfTeam *self, gboolean (*condition) (TfTeam *self))
{
  gint64 bedtime = g_get_monotonic_time () + AWAKE_MICROSECONDS;

  do
    if (condition (self))
      return;
  while (sched_yield () == 0 && g_get_monotonic_time () < bedtime);

  pthread_mutex_lock (&self->lock);
  while (!condition (self))
    pthread_cond_wait (&self->has_news, &self->lock);
  pthread_mutex_unlock (&self->lock);
}

/* Returns FALSE when told to leave. */
static gboolean
take_tasks (TfTeam *self, int worker)
{
  for (int left = self->n_unstarted; left > 0; left = self->n_unstarted)
    if (atomic_compare_exchange_weak (&self->n_unstarted, &left, left - 1))
      {
        if (self->func == NULL)
          return FALSE;

        self->func (self->data, self->n_tasks - left, worker);
        if (--self->n_unfinished == 0 && worker > 0)
          announce (self);
      }
  return TRUE;
}

static void *
run_helper (void *data)
{
  const Helper *helper = data;

  do
    wait_until (helper->team, has_tasks);
  while (take_tasks (helper->team, helper->number));
  return NULL;
}

static void
post (TfTeam *self, int n_tasks, TfTaskFunc func, gpointer data)
{
  self->func = func;
  self->data = data;
  self->n_tasks = n_tasks;
  self->n_unfinished = n_tasks;
  self->n_unstarted = n_tasks;
  announce (self);
}

TfTeam *
tf_team_new (int n_workers)
{
  TfTeam *self = g_new0 (TfTeam, 1);
  pthread_attr_t attributes;

  self->helpers = g_new (Helper, n_workers - 1);
  pthread_mutex_init (&self->lock, NULL);
  pthread_cond_init (&self->has_news, NULL);

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_BYTES);
  for (; self->n_helpers < n_workers - 1; self->n_helpers++)
    {
      Helper *helper = &self->helpers[self->n_helpers];

      *helper = (Helper){ .team = self, .number = self->n_helpers + 1 };
      if (pthread_create (&helper->thread, &attributes, run_helper, helper) != 0)
        break;
    }
  pthread_attr_destroy (&attributes);
  return self;
}

void
tf_team_free (TfTeam *self)
{
  post (self, self->n_helpers, NULL, NULL);
  for (int i = 0; i < self->n_helpers; i++)
    pthread_join (self->helpers[i].thread, NULL);

  pthread_mutex_destroy (&self->lock);
  pthread_cond_destroy (&self->has_news);
  g_free (self->helpers);
  g_free (self);
}

void
tf_team_run (TfTeam *self, int n_tasks, TfTaskFunc func, gpointer data)
{
  post (self, n_tasks, func, data);
  take_tasks (self, 0);
  wait_until (self, is_done);
}
