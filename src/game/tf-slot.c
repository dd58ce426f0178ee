#include "game/tf-slot.h"

struct _TfSlot
{
  GObject parent_instance;

  const TfMode *mode;
  TfSeries series;
  TfAttempt *current;
  TfAttempt *kept;
};

G_DEFINE_FINAL_TYPE (TfSlot, tf_slot, G_TYPE_OBJECT)

static guint changed_signal;
static guint dropped_signal;

static void
tf_slot_finalize (GObject *object)
{
  TfSlot *self = TF_SLOT (object);

  g_clear_object (&self->current);
  g_clear_object (&self->kept);

  G_OBJECT_CLASS (tf_slot_parent_class)->finalize (object);
}

static void
tf_slot_class_init (TfSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_slot_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_SLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  dropped_signal = g_signal_new ("dropped", TF_TYPE_SLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, TF_TYPE_ATTEMPT);
}

static void
tf_slot_init (TfSlot *self)
{
}

TfSlot *
tf_slot_new (const TfMode *mode, TfSeries series)
{
  TfSlot *self = g_object_new (TF_TYPE_SLOT, NULL);

  self->mode = mode;
  self->series = series;
  return self;
}

const TfMode *
tf_slot_get_mode (TfSlot *self)
{
  return self->mode;
}

TfSeries
tf_slot_get_series (TfSlot *self)
{
  return self->series;
}

TfAttempt *
tf_slot_get_current (TfSlot *self)
{
  return self->current;
}

TfAttempt *
tf_slot_get_kept (TfSlot *self)
{
  return self->kept;
}

static void
emit_changed (TfSlot *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
watch (TfSlot *self, TfAttempt *attempt)
{
  g_signal_connect_object (attempt, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

static void
replace_current (TfSlot *self, TfAttempt *attempt)
{
  g_autoptr (TfAttempt) leaving = g_steal_pointer (&self->current);

  g_assert (tf_attempt_get_puzzle (attempt)->mode == self->mode);

  if (leaving != NULL)
    {
      if (tf_attempt_get_analysis (leaving) != tf_attempt_get_analysis (attempt))
        tf_analysis_stop (tf_attempt_get_analysis (leaving));
      if (tf_game_has_history (tf_attempt_get_game (leaving)))
        {
          TfAttempt *displaced = self->kept;

          self->kept = leaving;
          leaving = displaced;
        }
    }

  self->current = g_object_ref (attempt);
  if (leaving != NULL)
    {
      g_signal_handlers_disconnect_by_data (leaving, self);
      g_signal_emit (self, dropped_signal, 0, leaving);
    }
  emit_changed (self);
}

void
tf_slot_restore (TfSlot *self, TfAttempt *current, TfAttempt *kept)
{
  g_assert (self->current == NULL);

  if (g_set_object (&self->kept, kept))
    watch (self, kept);
  watch (self, current);
  replace_current (self, current);
}

void
tf_slot_begin (TfSlot *self, TfGame *game, const GDate *day)
{
  g_autoptr (TfAttempt) earlier = self->current != NULL ? g_object_ref (self->current) : NULL;
  g_autoptr (TfAttempt) attempt = NULL;
  TfAttemptFacts facts = { 0 };
  TfAnalysis *analysis = NULL;

  if (earlier != NULL
      && tf_puzzle_equal (tf_attempt_get_puzzle (earlier), tf_game_get_puzzle (game)))
    {
      facts = *tf_attempt_get_facts (earlier);
      facts.id = 0;
      analysis = tf_attempt_get_analysis (earlier);
    }
  if (day != NULL)
    facts.day = *day;

  attempt = tf_attempt_new (game, &facts, analysis);
  watch (self, attempt);
  replace_current (self, attempt);

  /* From now on, the best known is the player's own line. */
  if (analysis != NULL && tf_attempt_beats_solver (earlier))
    {
      int n_moves = 0;
      const TfMove *moves = tf_game_get_history (tf_attempt_get_game (earlier), &n_moves);

      tf_analysis_offer (analysis, moves, n_moves, NULL);
    }
}

void
tf_slot_bring_back (TfSlot *self)
{
  g_autoptr (TfAttempt) kept = g_steal_pointer (&self->kept);

  if (kept != NULL)
    replace_current (self, kept);
}

const char *
tf_series_get_id (TfSeries series)
{
  static const char *const ids[TF_N_SERIES] = { "own", "levels", "daily" };

  return ids[series];
}
