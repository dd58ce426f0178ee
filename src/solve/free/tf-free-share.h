#pragma once

#include "solve/tf-search.h"

/* Takes one short step of a task, adds what it cost to work, and returns whether there is another.
 * Steps count from 0. It may run on any thread, so it leaves the search alone. */
typedef gboolean (*TfFreeStepFunc) (gpointer data, int task, int step, guint64 *work);

/* Runs tasks on all the search's workers, and books their work. What is done when the work runs out
 * does not depend on how many workers there are. FALSE if the budget ran out. */
gboolean tf_free_share (TfSearch *search, int n_tasks, TfFreeStepFunc func, gpointer data);

/* The same for items that are quick, and may be done in any order. */
typedef void (*TfFreeItemFunc) (gpointer data, int item, guint64 *work);

gboolean tf_free_share_each (TfSearch *search, int n_items, TfFreeItemFunc func, gpointer data);
