#include "solve/free/tf-free-share.h"

enum
{
  N_LANES = 2 * TF_MAX_WORKERS,
  ITEMS_PER_TASK = 64,
  WORK_PER_TURN = 200000,

  /* A search that ends sooner would only be slowed by starting threads. */
  WORK_BEFORE_THREADS = 500000,
};

/* A task under way. */
typedef struct
{
  int task;
  int step;
  gboolean goes_on;
  guint64 work;
} Lane;

typedef struct
{
  const TfSearch *search;
  gboolean is_shared;
  TfFreeStepFunc func;
  gpointer data;
  Lane lanes[N_LANES];
} Share;

typedef struct
{
  int n_items;
  TfFreeItemFunc func;
  gpointer data;
} Items;

static void
take_turn (gpointer data, int position, int worker)
{
  Share *share = data;
  Lane lane = share->lanes[position];

  if (share->is_shared && tf_search_is_interrupted (share->search))
    return;

  while (lane.goes_on && lane.work < WORK_PER_TURN)
    lane.goes_on = share->func (share->data, lane.task, lane.step++, &lane.work);
  share->lanes[position] = lane;
}

gboolean
tf_free_share (TfSearch *search, int n_tasks, TfFreeStepFunc func, gpointer data)
{
  Share share;
  int n_started = 0;
  int n_lanes = 0;

  share.search = search;
  share.func = func;
  share.data = data;
  while (!search->spent && (n_lanes > 0 || n_started < n_tasks))
    {
      guint64 work = 0;
      int n_going_on = 0;

      while (n_lanes < N_LANES && n_started < n_tasks)
        share.lanes[n_lanes++] = (Lane){ .task = n_started++, .goes_on = TRUE };

      share.is_shared = search->work >= WORK_BEFORE_THREADS;
      if (share.is_shared)
        tf_search_share (search, n_lanes, take_turn, &share);
      else
        for (int i = 0; i < n_lanes; i++)
          take_turn (&share, i, 0);

      for (int i = 0; i < n_lanes; i++)
        {
          work += share.lanes[i].work;
          share.lanes[i].work = 0;
          if (share.lanes[i].goes_on)
            share.lanes[n_going_on++] = share.lanes[i];
        }
      n_lanes = n_going_on;

      /* Interrupted lanes do no work, so counting would never lead to a check. */
      if (tf_search_spend (search, work) && n_lanes > 0)
        tf_search_check_budget (search);
    }
  return !search->spent;
}

static gboolean
take_item (gpointer data, int task, int step, guint64 *work)
{
  const Items *items = data;
  int item = task * ITEMS_PER_TASK + step;

  items->func (items->data, item, work);
  return step + 1 < ITEMS_PER_TASK && item + 1 < items->n_items;
}

gboolean
tf_free_share_each (TfSearch *search, int n_items, TfFreeItemFunc func, gpointer data)
{
  Items items = { n_items, func, data };

  return tf_free_share (search, (n_items + ITEMS_PER_TASK - 1) / ITEMS_PER_TASK, take_item, &items);
}
