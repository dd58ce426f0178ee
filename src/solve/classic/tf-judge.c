#include "solve/classic/tf-judge.h"

#include <string.h>

/* The fields of a lane's tallies. Only a maze of holes is deeper than MAX_STEPS, which bounds both
 * the steps and, with TF_MAX_TILES, the sum of touched regions over them. */
enum
{
  MAX_STEPS = 250,
  TOUCHED_BITS = 20,
  STEPS_SHIFT = TOUCHED_BITS,
  STEPS_BITS = 8,
  FINISHED_SHIFT = STEPS_SHIFT + STEPS_BITS,
};

enum
{
  SCORE_PER_STEP = 8, /* on top of the regions still untouched at that step */
  WORK_PER_WORD = 3000,
  WORK_PER_REGION = 4,
};

struct TfJudge
{
  TfLanes plays[TF_MAX_COLORS];
  TfLanes finished[TF_MAX_COLORS];
  TfLanes tallies[64];
  const TfRegions *regions;
  gboolean vectors;
  guint32 most_touched; /* the tally of a lane that was solved from the start */
  guint64 work;

  /* Every lane has touched the regions before low, and none those from high on. That holds in
   * spare too, so work on either is confined to the window between. */
  int low;
  int high;

  TfLanes *positions; /* 64 entries for each word of a set; see tf_lanes_get_word () */
  TfLanes *touched;   /* an entry for each region */
  TfLanes *spare;
  TfLanes storage[];
};

gsize
tf_judge_measure (const TfRegions *regions)
{
  return sizeof (TfJudge) + sizeof (TfLanes) * 3 * 64 * regions->n_words;
}

TfJudge *
tf_judge_init (gpointer memory, const TfRegions *regions, gboolean vectors)
{
  TfJudge *judge = memset (memory, 0, tf_judge_measure (regions));
  gsize length = (gsize) 64 * regions->n_words;

  judge->regions = regions;
  judge->vectors = vectors;
  judge->positions = judge->storage;
  judge->touched = judge->positions + length;
  judge->spare = judge->touched + length;
  return judge;
}

void
tf_judge_load (TfJudge *judge, int lane, const guint64 *position, int color)
{
  if (lane == 0)
    memset (judge->plays, 0, sizeof judge->plays);
  if (color != TF_NO_COLOR)
    tf_lanes_set (&judge->plays[color], lane);
  for (int word = 0; word < judge->regions->n_words; word++)
    *tf_lanes_get_word (judge->positions, lane, word) = position[word];
}

void
tf_judge_get_position (const TfJudge *judge, int lane, guint64 *position)
{
  for (int word = 0; word < judge->regions->n_words; word++)
    position[word] = *tf_lanes_get_word (judge->positions, lane, word);
}

TfVerdict
tf_judge_get_verdict (const TfJudge *judge, int lane)
{
  guint32 tallies = (guint32) *tf_lanes_get_word (judge->tallies, lane, 0);
  guint32 untouched = judge->most_touched - tallies % (1 << TOUCHED_BITS);
  guint8 steps = (guint8) (tallies >> STEPS_SHIFT);

  return (TfVerdict){ untouched + SCORE_PER_STEP * steps, steps, tallies >> FINISHED_SHIFT & 1 };
}

/* Adds one-bit terms to a binary counter in each lane. Carries is scratch, and may be terms. */
TF_KERNEL void
tally (TfLanes *digits, int n_digits, const TfLanes *terms, gsize n_terms, TfLanes *carries)
{
  for (int place = 0; place < n_digits; place++)
    {
      TfLanes digit = digits[place];

      for (gsize i = 0; i < n_terms / 2; i++)
        {
          TfLanes odd = terms[2 * i] ^ terms[2 * i + 1];

          carries[i] = (terms[2 * i] & terms[2 * i + 1]) | (odd & digit);
          digit ^= odd;
        }
      if (n_terms % 2 != 0)
        {
          TfLanes last = terms[n_terms - 1];

          carries[n_terms / 2] = digit & last;
          digit ^= last;
        }
      digits[place] = digit;
      terms = carries;
      n_terms = (n_terms + 1) / 2;
    }
}

TF_KERNEL void
narrow_window (TfJudge *judge)
{
  while (judge->low < judge->high && tf_lanes_all (&judge->touched[judge->low]))
    judge->spare[judge->low++] = TF_ALL_LANES;
  while (judge->high > judge->low && !tf_lanes_any (&judge->touched[judge->high - 1]))
    judge->high--;
}

/* In place, since no region borders one of its own color. The caller widens the window. */
TF_KERNEL void
play_color (TfJudge *judge, int color, const TfLanes *lanes)
{
  const TfRegions *regions = judge->regions;
  TfLanes *touched = judge->touched;
  TfLanes playing = *lanes;
  int first = regions->first_member[color];
  int end = regions->first_member[color + 1];
  int low = judge->low;
  int m;

  for (m = first; m < end && regions->horizon[regions->members[m] + 1] > low; m++)
    {
      int region = regions->members[m];
      TfLanes flooded = touched[region] & playing;

      for (int i = regions->first_link[region]; i < regions->first_link[region + 1];
           i += TF_LINK_GROUP)
#pragma GCC unroll 4
        for (int j = 0; j < TF_LINK_GROUP; j++)
          touched[regions->links[i + j]] |= flooded;
    }
  judge->work += (guint64) (m - first) * WORK_PER_REGION;
}

TF_KERNEL void
play_every_color (TfJudge *judge)
{
  const TfRegions *regions = judge->regions;
  TfLanes *before = judge->touched;
  TfLanes *after = judge->spare;
  int high = regions->horizon[judge->high];

  for (int region = judge->low; region < high; region++)
    {
      TfLanes lanes = before[region];
      const guint16 *link = regions->links + regions->first_link[region];
      const guint16 *end = regions->links + regions->first_link[region + 1];

      for (; link < end; link += TF_LINK_GROUP)
#pragma GCC unroll 4
        for (int j = 0; j < TF_LINK_GROUP; j++)
          lanes |= before[link[j]];
      after[region] = lanes;
    }
  judge->touched = after;
  judge->spare = before;
  judge->high = high;
  judge->work += (guint64) (high - judge->low) * WORK_PER_REGION;
}

/* Finds the lanes where the color is unfinished, yet all its regions are touched. */
TF_KERNEL gboolean
find_due (const TfJudge *judge, int color, TfLanes *due)
{
  const TfRegions *regions = judge->regions;
  int end = regions->first_member[color + 1];

  *due = ~judge->finished[color];
  for (int m = regions->first_member[color];
       m < end && regions->members[m] >= judge->low && tf_lanes_any (due); m += 4)
#pragma GCC unroll 4
    for (int j = 0; j < 4; j++)
      *due &= judge->touched[regions->members[MIN (m + j, end - 1)]];
  return tf_lanes_any (due);
}

TF_KERNEL void
finish_colors (TfJudge *judge)
{
  int n_colors = judge->regions->n_colors;

  for (int color = 0, n_settled = 0; n_settled < n_colors; n_settled++)
    {
      TfLanes due;

      if (find_due (judge, color, &due))
        {
          judge->finished[color] |= due;
          play_color (judge, color, &due);
          judge->high = judge->regions->horizon[judge->high];
          n_settled = 0;
        }
      color = color + 1 < n_colors ? color + 1 : 0;
    }
}

TF_KERNEL void
find_unsolved (const TfJudge *judge, TfLanes *unsolved)
{
  *unsolved = TF_NO_LANES;
  for (int color = 0; color < judge->regions->n_colors; color++)
    *unsolved |= ~judge->finished[color];
}

/* Finds the lanes that no single step solves. */
TF_KERNEL void
try_last_steps (TfJudge *judge, TfLanes *failed)
{
  gsize window_bytes = sizeof (TfLanes) * (judge->regions->n_regions - judge->low);
  TfLanes finished[TF_MAX_COLORS];
  int high = judge->regions->horizon[judge->high];

  memcpy (finished, judge->finished, sizeof finished);
  memcpy (judge->spare + judge->low, judge->touched + judge->low, window_bytes);
  find_unsolved (judge, failed);
  for (int color = 0; color < judge->regions->n_colors && tf_lanes_any (failed); color++)
    {
      TfLanes unsolved;

      judge->high = high;
      play_color (judge, color, failed);
      finish_colors (judge);
      find_unsolved (judge, &unsolved);
      *failed &= unsolved;
      memcpy (judge->finished, finished, sizeof finished);
      memcpy (judge->touched + judge->low, judge->spare + judge->low, window_bytes);
    }
}

TF_KERNEL void
play_loaded_steps (TfJudge *judge)
{
  const TfRegions *regions = judge->regions;

  tf_lanes_transpose (judge->touched, judge->positions, regions->n_words, judge->vectors);
  judge->low = 0;
  judge->high = regions->n_regions;
  narrow_window (judge);
  for (int color = 0; color < regions->n_colors; color++)
    {
      play_color (judge, color, &judge->plays[color]);
      judge->finished[color] =
          tf_regions_finishes_early (regions, color) ? TF_NO_LANES : TF_ALL_LANES;
    }
  judge->high = regions->horizon[judge->high];
  finish_colors (judge);
  tf_lanes_transpose (judge->positions, judge->touched, regions->n_words, judge->vectors);
}

/* Counts the steps of an easier game, in which a step plays every color at once. Such a step
 * touches all that any real one would, so the count cannot exceed the real one. That holds as well
 * when the last step allowed is a real one, which rules out about twice as much. */
TF_KERNEL void
bound_steps_left (TfJudge *judge, int max_steps_left)
{
  int n_regions = judge->regions->n_regions;
  TfLanes unsolved;

  memcpy (judge->spare, judge->touched, sizeof (TfLanes) * n_regions);
  for (int step = 1;; step++)
    {
      narrow_window (judge);
      if (judge->low == n_regions)
        return;

      find_unsolved (judge, &unsolved);
      tally (judge->tallies + STEPS_SHIFT, STEPS_BITS, &unsolved, 1, &unsolved);
      tally (judge->tallies, TOUCHED_BITS, judge->touched + judge->low, judge->high - judge->low,
             judge->spare + judge->low);
      judge->most_touched += n_regions - judge->low;
      if (step >= MIN (max_steps_left, MAX_STEPS))
        break;

      play_every_color (judge);
      finish_colors (judge);
    }
  try_last_steps (judge, &unsolved);
  tally (judge->tallies + STEPS_SHIFT, STEPS_BITS, &unsolved, 1, &unsolved);
}

TF_KERNEL void
run (TfJudge *judge, int max_steps_left)
{
  play_loaded_steps (judge);

  memset (judge->tallies, 0, sizeof judge->tallies);
  judge->most_touched = 0;
  for (int color = 0; color < judge->regions->n_colors; color++)
    if (tf_regions_finishes_early (judge->regions, color))
      judge->tallies[FINISHED_SHIFT] |= judge->finished[color];
  bound_steps_left (judge, max_steps_left);
  tf_lanes_transpose (judge->tallies, judge->tallies, 1, judge->vectors);
}

TF_VECTOR_TARGET static void
run_with_vectors (TfJudge *judge, int max_steps_left)
{
  run (judge, max_steps_left);
}

guint64
tf_judge_run (TfJudge *judge, int n_lanes, int max_steps_left)
{
  /* Idle lanes copy the first, so as not to widen the window. */
  for (int word = 0; word < judge->regions->n_words; word++)
    for (int lane = n_lanes; lane < TF_N_LANES; lane++)
      *tf_lanes_get_word (judge->positions, lane, word) =
          *tf_lanes_get_word (judge->positions, 0, word);

  judge->work = (guint64) WORK_PER_WORD * (judge->regions->n_words + 1);
  if (judge->vectors)
    run_with_vectors (judge, max_steps_left);
  else
    run (judge, max_steps_left);
  return judge->work;
}
