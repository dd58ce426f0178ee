#include "cli/tf-batch.h"

#include "cli/tf-console.h"
#include "formats/tf-code.h"

#include <glib/gi18n.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum
{
  MAX_JOBS = 1024,

  /* With less, a further board at once costs more proofs than it saves time. */
  BYTES_PER_JOB = 256 << 20,

  /* Enough boards in hand that the reader need not be woken for each quick one. */
  SPARE_BOARDS = 16,

  /* While one board is slow, the other jobs run ahead until their answers take this much. */
  MAX_HELD_BYTES = 4 << 20,

  /* The program itself, with those answers. */
  OWN_BYTES = 8 << 20,

  PROGRESS_DELAY_MS = 1000,
  PROGRESS_INTERVAL_MS = 200,
};

typedef struct
{
  TfPuzzle *puzzle; /* until it is solved */
  char *answer;     /* from then on; empty for a mere complaint */
  char *complaint;
  int n_moves; /* this and the bound are atomic, and are 0 until there is a solution */
  int lower_bound;
} Task;

/* ThreadSanitizer cannot see through GMutex, so these are POSIX locks. */
struct TfBatch
{
  int n_jobs;  /* boards at once */
  int n_cores; /* shared among those boards */
  gint64 microseconds;
  gsize bytes;
  GPtrArray *threads;

  pthread_mutex_t lock;
  pthread_cond_t has_work;
  pthread_cond_t has_room;
  pthread_cond_t has_ended;
  GQueue unstarted;
  GQueue unprinted; /* every task, in order; owns them */
  int n_unsolved;
  gsize held_bytes;
  gint64 n_printed;
  gboolean is_closed;
};

static gsize
weigh (const Task *task)
{
  return sizeof *task + sizeof (GList) + strlen (task->answer)
         + (task->complaint != NULL ? strlen (task->complaint) : 0);
}

/* With the lock held. */
static void
print_what_is_due (TfBatch *self)
{
  Task *task;

  while ((task = g_queue_peek_head (&self->unprinted)) != NULL && task->answer != NULL)
    {
      if (task->complaint != NULL)
        tf_console_complain (task->complaint);
      if (*task->answer != '\0')
        {
          tf_console_answer (task->answer);
          self->n_printed++;
        }

      self->held_bytes -= weigh (task);
      g_free (task->answer);
      g_free (task->complaint);
      g_free (g_queue_pop_head (&self->unprinted));
    }

  if (task == NULL && self->is_closed)
    pthread_cond_signal (&self->has_ended);
}

static void
note_progress (const TfSolution *best, gpointer user_data)
{
  Task *task = user_data;

  g_atomic_int_set (&task->lower_bound, best->lower_bound);
  g_atomic_int_set (&task->n_moves, tf_solution_count_moves (best));
}

static char *
solve (const TfBatch *self, Task *task, int n_cores)
{
  const TfPuzzle *puzzle = task->puzzle;
  TfBudget budget = {
    .microseconds = self->microseconds,
    .bytes = self->bytes / (gsize) self->n_jobs,
    .progress = note_progress,
    .user_data = task,
    .jobs = n_cores,
  };
  g_autoptr (TfSolution) solution = puzzle->mode->solve (&puzzle->board, &budget);
  g_autofree char *moves = NULL;

  if (solution->unsolvable)
    return g_strdup ("-\t-\tunsolvable");

  moves = tf_code_write_moves (puzzle, (const TfMove *) solution->moves->data,
                               tf_solution_count_moves (solution));
  return g_strdup_printf ("%d\t%d\t%s", tf_solution_count_moves (solution), solution->lower_bound,
                          moves);
}

static gboolean
has_room (const TfBatch *self, int n_spare)
{
  return (int) self->unstarted.length < self->n_jobs + n_spare && self->held_bytes < MAX_HELD_BYTES;
}

/* Rounds up, as a thread too many costs less than an idle core. */
static int
share_cores (const TfBatch *self)
{
  int n_boards = MIN (self->n_unsolved, self->n_jobs);

  return (self->n_cores + n_boards - 1) / n_boards;
}

static gpointer
run_job (gpointer user_data)
{
  TfBatch *self = user_data;

  pthread_mutex_lock (&self->lock);
  while (!self->is_closed || self->unstarted.length > 0)
    {
      Task *task = g_queue_pop_head (&self->unstarted);
      char *answer;
      int n_cores;

      if (has_room (self, 0))
        pthread_cond_signal (&self->has_room);
      if (task == NULL)
        {
          pthread_cond_wait (&self->has_work, &self->lock);
          continue;
        }

      n_cores = share_cores (self);
      pthread_mutex_unlock (&self->lock);
      answer = solve (self, task, n_cores);
      g_clear_pointer (&task->puzzle, g_free);
      pthread_mutex_lock (&self->lock);

      task->answer = answer;
      self->n_unsolved--;
      self->held_bytes += weigh (task);
      print_what_is_due (self);
    }
  pthread_mutex_unlock (&self->lock);
  return NULL;
}

/* With the lock held. */
static void
show_progress (TfBatch *self)
{
  Task *task = g_queue_peek_head (&self->unprinted);
  g_autofree char *text = NULL;
  int number = (int) MIN (self->n_printed + 1, G_MAXINT);

  if (task != NULL && g_atomic_int_get (&task->n_moves) > 0)
    text =
        /* Translators: progress on a terminal; the last two numbers count moves. */
        g_strdup_printf (_ ("Board %d: best known %d, lower bound %d"), number,
                         g_atomic_int_get (&task->n_moves), g_atomic_int_get (&task->lower_bound));
  else if (task != NULL)
    /* Translators: progress on a terminal. */
    text = g_strdup_printf (_ ("Board %d"), number);
  tf_console_show_progress (text);
}

static gpointer
run_progress (gpointer user_data)
{
  TfBatch *self = user_data;

  pthread_mutex_lock (&self->lock);
  for (gint64 wait = PROGRESS_DELAY_MS; !self->is_closed || self->unprinted.length > 0;
       wait = PROGRESS_INTERVAL_MS)
    {
      gint64 until = g_get_real_time () + wait * 1000;
      struct timespec deadline = { (time_t) (until / G_USEC_PER_SEC),
                                   (long) (until % G_USEC_PER_SEC) * 1000 };

      if (pthread_cond_timedwait (&self->has_ended, &self->lock, &deadline) != 0)
        show_progress (self);
    }
  tf_console_show_progress (NULL);
  pthread_mutex_unlock (&self->lock);
  return NULL;
}

static int
count_cores (void)
{
#ifdef CPU_COUNT
  /* Before 2.80, GLib also counts cores that taskset or a container keeps from us. */
  cpu_set_t cores;

  if (sched_getaffinity (0, sizeof cores, &cores) == 0)
    return CPU_COUNT (&cores);
#endif
  return (int) g_get_num_processors ();
}

/* Under ulimit, the stack and the heap that each thread sets aside count too, used or not. The
 * searches get half of what is allowed, and the threads the rest. */
static void
obey_system_limit (TfBatch *self, int resource)
{
  struct rlimit allowed;
  int most_threads;

  if (getrlimit (resource, &allowed) != 0 || allowed.rlim_cur == RLIM_INFINITY)
    return;

  most_threads = (int) CLAMP (allowed.rlim_cur / BYTES_PER_JOB, 1, MAX_JOBS);
  self->bytes = (gsize) MIN (self->bytes, allowed.rlim_cur / 2);
  self->n_jobs = MIN (self->n_jobs, most_threads);
  self->n_cores = MIN (self->n_cores, most_threads);
}

TfBatch *
tf_batch_new (int n_jobs, gint64 microseconds, gsize bytes)
{
  TfBatch *self = g_new0 (TfBatch, 1);

  self->n_cores = MIN (count_cores (), n_jobs > 0 ? n_jobs : MAX_JOBS);
  self->n_jobs = n_jobs > 0 ? MIN (n_jobs, MAX_JOBS)
                            : (int) CLAMP (bytes / BYTES_PER_JOB, 1, (gsize) self->n_cores);
  self->microseconds = microseconds;
  self->bytes = bytes;
  obey_system_limit (self, RLIMIT_AS);
  obey_system_limit (self, RLIMIT_DATA);
  self->bytes -= MIN (OWN_BYTES, self->bytes / 2);

  self->threads = g_ptr_array_new ();
  pthread_mutex_init (&self->lock, NULL);
  pthread_cond_init (&self->has_work, NULL);
  pthread_cond_init (&self->has_room, NULL);
  pthread_cond_init (&self->has_ended, NULL);
  return self;
}

static gboolean
add_thread (TfBatch *self, const char *name, GThreadFunc func)
{
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_try_new (name, func, self, &error);

  if (thread != NULL)
    g_ptr_array_add (self->threads, thread);
  else if (self->threads->len == 0)
    {
      tf_console_complain (error->message);
      exit (EXIT_FAILURE);
    }
  return thread != NULL;
}

/* Makes do with as many jobs as the system allows. */
void
tf_batch_start (TfBatch *self)
{
  if (self->threads->len > 0)
    return;

  for (int i = 0; i < self->n_jobs; i++)
    if (!add_thread (self, "job", run_job))
      return;
  if (tf_console_can_show_progress ())
    add_thread (self, "progress", run_progress);
}

static void
add_task (TfBatch *self, Task *task)
{
  pthread_mutex_lock (&self->lock);
  g_queue_push_tail (&self->unprinted, task);
  if (task->puzzle != NULL)
    {
      g_queue_push_tail (&self->unstarted, task);
      self->n_unsolved++;
      pthread_cond_signal (&self->has_work);
    }
  else
    {
      self->held_bytes += weigh (task);
      print_what_is_due (self);
    }

  if (!has_room (self, 0))
    tf_batch_start (self);
  while (!has_room (self, SPARE_BOARDS))
    pthread_cond_wait (&self->has_room, &self->lock);
  pthread_mutex_unlock (&self->lock);
}

void
tf_batch_add_puzzle (TfBatch *self, const TfPuzzle *puzzle)
{
  Task *task = g_new0 (Task, 1);

  task->puzzle = g_memdup2 (puzzle, sizeof *puzzle);
  add_task (self, task);
}

void
tf_batch_add_answer (TfBatch *self, const char *answer, const char *complaint)
{
  Task *task = g_new0 (Task, 1);

  task->answer = g_strdup (answer != NULL ? answer : "");
  task->complaint = g_strdup (complaint);
  add_task (self, task);
}

void
tf_batch_finish (TfBatch *self)
{
  pthread_mutex_lock (&self->lock);
  if (self->threads->len == 0 && self->unstarted.length > 0)
    {
      self->n_jobs = (int) self->unstarted.length;
      tf_batch_start (self);
    }
  self->is_closed = TRUE;
  pthread_cond_broadcast (&self->has_work);
  print_what_is_due (self);
  pthread_mutex_unlock (&self->lock);

  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);

  g_ptr_array_unref (self->threads);
  pthread_mutex_destroy (&self->lock);
  pthread_cond_destroy (&self->has_work);
  pthread_cond_destroy (&self->has_room);
  pthread_cond_destroy (&self->has_ended);
  g_free (self);
}
