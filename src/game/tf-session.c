#include "game/tf-session.h"

#include "game/packs/tf-levels.h"
#include "modes/tf-modes.h"

struct _TfSession
{
  GObject parent_instance;

  GPtrArray *slots;
  TfStatistics *statistics;
  TfProgress *progress;
};

G_DEFINE_FINAL_TYPE (TfSession, tf_session, G_TYPE_OBJECT)

static void
record_standing (TfSession *self, TfAttempt *attempt)
{
  const TfPuzzle *puzzle = tf_attempt_get_puzzle (attempt);

  if (g_date_valid (&tf_attempt_get_facts (attempt)->day) || tf_levels_find (puzzle) >= 0)
    tf_progress_raise_standing (self->progress, puzzle,
                                tf_attempt_is_perfect (attempt) ? TF_STANDING_PERFECT
                                                                : TF_STANDING_SOLVED);
}

static void
note_attempt (TfSession *self, TfAttempt *attempt)
{
  if (attempt == NULL)
    return;

  if (tf_game_is_solved (tf_attempt_get_game (attempt)))
    record_standing (self, attempt);
  else if (tf_progress_is_revealed (self->progress, tf_attempt_get_puzzle (attempt)))
    tf_attempt_mark_assisted (attempt);
  tf_statistics_note (self->statistics, attempt);
}

static void
on_slot_changed (TfSession *self, TfSlot *slot)
{
  note_attempt (self, tf_slot_get_current (slot));
  note_attempt (self, tf_slot_get_kept (slot));
}

static void
tf_session_finalize (GObject *object)
{
  TfSession *self = TF_SESSION (object);

  g_ptr_array_unref (self->slots);
  g_object_unref (self->statistics);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (tf_session_parent_class)->finalize (object);
}

static void
tf_session_class_init (TfSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_session_finalize;
}

static void
tf_session_init (TfSession *self)
{
  self->slots = g_ptr_array_new_with_free_func (g_object_unref);
  self->statistics = tf_statistics_new ();
  self->progress = tf_progress_new ();

  for (const TfMode *const *mode = tf_modes; *mode != NULL; mode++)
    for (TfSeries series = 0; series < TF_N_SERIES; series++)
      {
        TfSlot *slot = tf_slot_new (*mode, series);

        g_signal_connect_object (slot, "changed", G_CALLBACK (on_slot_changed), self,
                                 G_CONNECT_SWAPPED);
        g_signal_connect_object (slot, "dropped", G_CALLBACK (tf_statistics_close),
                                 self->statistics, G_CONNECT_SWAPPED);
        g_ptr_array_add (self->slots, slot);
      }
}

TfSession *
tf_session_new (void)
{
  return g_object_new (TF_TYPE_SESSION, NULL);
}

TfSlot *
tf_session_get_slot (TfSession *self, const TfMode *mode, TfSeries series)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      TfSlot *slot = self->slots->pdata[i];

      if (tf_slot_get_mode (slot) == mode && tf_slot_get_series (slot) == series)
        return slot;
    }
  g_assert_not_reached ();
}

GPtrArray *
tf_session_get_slots (TfSession *self)
{
  return self->slots;
}

TfStatistics *
tf_session_get_statistics (TfSession *self)
{
  return self->statistics;
}

TfProgress *
tf_session_get_progress (TfSession *self)
{
  return self->progress;
}

void
tf_session_reveal (TfSession *self, const TfPuzzle *puzzle)
{
  tf_progress_reveal (self->progress, puzzle);
  for (TfSeries series = 0; series < TF_N_SERIES; series++)
    on_slot_changed (self, tf_session_get_slot (self, puzzle->mode, series));
}
