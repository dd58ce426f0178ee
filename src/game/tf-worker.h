#pragma once

#include <glib.h>

/* A thread that wakes the main loop. The two meet only in atomic operations and at the thread's
 * start and join. ThreadSanitizer can follow those, where it cannot follow the locks in GTask. */
typedef struct TfWorker TfWorker;

typedef void (*TfWorkFunc) (TfWorker *worker, gpointer data);

/* Called on the main thread after each wake-up. Once it is told of the end, the worker is gone. */
typedef void (*TfNewsFunc) (gpointer data, gboolean ended);

TfWorker *tf_worker_start (const char *name, TfWorkFunc work, TfNewsFunc news, gpointer data);

/* For the thread. Several calls may come as one. */
void tf_worker_wake (TfWorker *self);

/* Blocks until the work is done, and then tells of the end. */
void tf_worker_join (TfWorker *self);

/* Runs the main loop until every worker has ended, so that none outlives the program. */
void tf_worker_drain (void);
