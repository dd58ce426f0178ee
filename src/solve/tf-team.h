#pragma once

#include <glib.h>

/* Threads that share the tasks of one search. */
typedef struct TfTeam TfTeam;

/* No two tasks run at once with the same worker number. Worker 0 is the calling thread. */
typedef void (*TfTaskFunc) (gpointer data, int task, int worker);

/* The caller counts as a worker. Makes do with fewer if the system refuses a thread. */
TfTeam *tf_team_new (int n_workers);
void tf_team_free (TfTeam *self);

/* Starts the tasks in order, and returns when all have ended. */
void tf_team_run (TfTeam *self, int n_tasks, TfTaskFunc func, gpointer data);
