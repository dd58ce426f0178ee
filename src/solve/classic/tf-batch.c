#include "solve/classic/tf-batch.h"

#include <string.h>

/* The fields of a lane's tallies. No region is more than 126 steps from another, which bounds both
 * the steps and, with TF_MAX_TILES, the sum of touched regions over them. */
enum
{
  TOUCHED_BITS = 20,
  STEPS_SHIFT = TOUCHED_BITS,
  STEPS_BITS = 8,
  FINISHED_SHIFT = STEPS_SHIFT + STEPS_BITS,
};

enum
{
  SCORE_PER_STEP = 8,
  WORK_PER_WORD = 3000,
  WORK_PER_REGION = 4,
};

struct TfBatch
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

  TfLanes *positions; /* 64 entries for each word of a set; see get_word () */
  TfLanes *touched;   /* an entry for each region */
  TfLanes *spare;
  TfLanes storage[];
};

gsize
tf_batch_measure (const TfRegions *regions)
{
  return sizeof (TfBatch) + sizeof (TfLanes) * 3 * 64 * regions->n_words;
}

TfBatch *
tf_batch_init (gpointer memory, const TfRegions *regions, gboolean vectors)
{
  TfBatch *batch = memset (memory, 0, tf_batch_measure (regions));
  gsize length = (gsize) 64 * regions->n_words;

  batch->regions = regions;
  batch->vectors = vectors;
  batch->positions = batch->storage;
  batch->touched = batch->positions + length;
  batch->spare = batch->touched + length;
  return batch;
}

/* Where a lane keeps a word of its own, so that transpose () spreads it over that lane's bits. */
TF_KERNEL guint64 *
get_word (const TfLanes *entries, guint lane, gsize word)
{
  return (guint64 *) &entries[word * 64 + lane % 64] + lane / 64;
}

void
tf_batch_load (TfBatch *batch, int lane, const guint64 *position, int color)
{
  if (lane == 0)
    memset (batch->plays, 0, sizeof batch->plays);
  if (color != TF_NO_COLOR)
    tf_lanes_set (&batch->plays[color], lane);
  for (int word = 0; word < batch->regions->n_words; word++)
    *get_word (batch->positions, lane, word) = position[word];
}

void
tf_batch_get_position (const TfBatch *batch, int lane, guint64 *position)
{
  for (int word = 0; word < batch->regions->n_words; word++)
    position[word] = *get_word (batch->positions, lane, word);
}

TfVerdict
tf_batch_get_verdict (const TfBatch *batch, int lane)
{
  guint32 tallies = (guint32) *get_word (batch->tallies, lane, 0);
  guint32 untouched = batch->most_touched - tallies % (1 << TOUCHED_BITS);
  guint8 steps = (guint8) (tallies >> STEPS_SHIFT);

  return (TfVerdict){ untouched + SCORE_PER_STEP * steps, steps, tallies >> FINISHED_SHIFT & 1 };
}

TF_KERNEL void
swap_corners (TfLanes *to, const TfLanes *from, int size, guint64 mask)
{
  for (int square = 0; square < 64; square += 2 * size)
    for (int i = square; i < square + size; i++)
      {
        TfLanes upper = from[i];
        TfLanes lower = from[i + size];
        TfLanes change = ((upper >> size) ^ lower) & mask;

        to[i] = upper ^ (change << size);
        to[i + size] = lower ^ change;
      }
}

/* Transposes each 64×64 matrix of bits, of which every 64 entries hold four side by side. */
TF_KERNEL void
transpose (TfLanes *to, const TfLanes *from, int n_words)
{
  for (int word = 0; word < n_words; word++, to += 64, from += 64)
    {
      swap_corners (to, from, 32, 0x00000000ffffffff);
      swap_corners (to, to, 16, 0x0000ffff0000ffff);
      swap_corners (to, to, 8, 0x00ff00ff00ff00ff);
      swap_corners (to, to, 4, 0x0f0f0f0f0f0f0f0f);
      swap_corners (to, to, 2, 0x3333333333333333);
      swap_corners (to, to, 1, 0x5555555555555555);
    }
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
narrow_window (TfBatch *batch)
{
  while (batch->low < batch->high && tf_lanes_all (&batch->touched[batch->low]))
    batch->spare[batch->low++] = TF_ALL_LANES;
  while (batch->high > batch->low && !tf_lanes_any (&batch->touched[batch->high - 1]))
    batch->high--;
}

/* In place, since no region borders one of its own color. The caller widens the window. */
TF_KERNEL void
play_color (TfBatch *batch, int color, const TfLanes *lanes)
{
  const TfRegions *regions = batch->regions;
  TfLanes *touched = batch->touched;
  TfLanes playing = *lanes;
  int first = regions->first_member[color];
  int end = regions->first_member[color + 1];
  int low = batch->low;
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
  batch->work += (guint64) (m - first) * WORK_PER_REGION;
}

TF_KERNEL void
play_every_color (TfBatch *batch)
{
  const TfRegions *regions = batch->regions;
  TfLanes *before = batch->touched;
  TfLanes *after = batch->spare;
  int high = regions->horizon[batch->high];

  for (int region = batch->low; region < high; region++)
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
  batch->touched = after;
  batch->spare = before;
  batch->high = high;
  batch->work += (guint64) (high - batch->low) * WORK_PER_REGION;
}

/* Finds the lanes where the color is unfinished, yet all its regions are touched. */
TF_KERNEL gboolean
find_due (const TfBatch *batch, int color, TfLanes *due)
{
  const TfRegions *regions = batch->regions;
  int end = regions->first_member[color + 1];

  *due = ~batch->finished[color];
  for (int m = regions->first_member[color];
       m < end && regions->members[m] >= batch->low && tf_lanes_any (due); m += 4)
#pragma GCC unroll 4
    for (int j = 0; j < 4; j++)
      *due &= batch->touched[regions->members[MIN (m + j, end - 1)]];
  return tf_lanes_any (due);
}

TF_KERNEL void
finish_colors (TfBatch *batch)
{
  int n_colors = batch->regions->n_colors;

  for (int color = 0, n_settled = 0; n_settled < n_colors; n_settled++)
    {
      TfLanes due;

      if (find_due (batch, color, &due))
        {
          batch->finished[color] |= due;
          play_color (batch, color, &due);
          batch->high = batch->regions->horizon[batch->high];
          n_settled = 0;
        }
      color = color + 1 < n_colors ? color + 1 : 0;
    }
}

TF_KERNEL void
find_unsolved (const TfBatch *batch, TfLanes *unsolved)
{
  *unsolved = TF_NO_LANES;
  for (int color = 0; color < batch->regions->n_colors; color++)
    *unsolved |= ~batch->finished[color];
}

/* Finds the lanes that no single step solves. */
TF_KERNEL void
try_last_steps (TfBatch *batch, TfLanes *failed)
{
  gsize window_bytes = sizeof (TfLanes) * (batch->regions->n_regions - batch->low);
  TfLanes finished[TF_MAX_COLORS];
  int high = batch->regions->horizon[batch->high];

  memcpy (finished, batch->finished, sizeof finished);
  memcpy (batch->spare + batch->low, batch->touched + batch->low, window_bytes);
  find_unsolved (batch, failed);
  for (int color = 0; color < batch->regions->n_colors && tf_lanes_any (failed); color++)
    {
      TfLanes unsolved;

      batch->high = high;
      play_color (batch, color, failed);
      finish_colors (batch);
      find_unsolved (batch, &unsolved);
      *failed &= unsolved;
      memcpy (batch->finished, finished, sizeof finished);
      memcpy (batch->touched + batch->low, batch->spare + batch->low, window_bytes);
    }
}

TF_KERNEL void
play_loaded_steps (TfBatch *batch)
{
  const TfRegions *regions = batch->regions;

  transpose (batch->touched, batch->positions, regions->n_words);
  batch->low = 0;
  batch->high = regions->n_regions;
  narrow_window (batch);
  for (int color = 0; color < regions->n_colors; color++)
    {
      play_color (batch, color, &batch->plays[color]);
      batch->finished[color] = tf_regions_has_color (regions, color) ? TF_NO_LANES : TF_ALL_LANES;
    }
  batch->high = regions->horizon[batch->high];
  finish_colors (batch);
  transpose (batch->positions, batch->touched, regions->n_words);
}

/* Counts the steps of an easier game, in which a step plays every color at once. Such a step
 * touches all that any real one would, so the count cannot exceed the real one. That holds as well
 * when the last step allowed is a real one, which rules out about twice as much. */
TF_KERNEL void
bound_steps_left (TfBatch *batch, int max_steps_left)
{
  int n_regions = batch->regions->n_regions;
  TfLanes unsolved;

  memcpy (batch->spare, batch->touched, sizeof (TfLanes) * n_regions);
  for (int step = 1;; step++)
    {
      narrow_window (batch);
      if (batch->low == n_regions)
        return;

      find_unsolved (batch, &unsolved);
      tally (batch->tallies + STEPS_SHIFT, STEPS_BITS, &unsolved, 1, &unsolved);
      tally (batch->tallies, TOUCHED_BITS, batch->touched + batch->low, batch->high - batch->low,
             batch->spare + batch->low);
      batch->most_touched += n_regions - batch->low;
      if (step >= max_steps_left)
        break;

      play_every_color (batch);
      finish_colors (batch);
    }
  try_last_steps (batch, &unsolved);
  tally (batch->tallies + STEPS_SHIFT, STEPS_BITS, &unsolved, 1, &unsolved);
}

TF_KERNEL void
run (TfBatch *batch, int max_steps_left)
{
  play_loaded_steps (batch);

  memset (batch->tallies, 0, sizeof batch->tallies);
  batch->most_touched = 0;
  for (int color = 0; color < batch->regions->n_colors; color++)
    if (tf_regions_has_color (batch->regions, color))
      batch->tallies[FINISHED_SHIFT] |= batch->finished[color];
  bound_steps_left (batch, max_steps_left);
  transpose (batch->tallies, batch->tallies, 1);
}

TF_VECTOR_TARGET static void
run_with_vectors (TfBatch *batch, int max_steps_left)
{
  run (batch, max_steps_left);
}

guint64
tf_batch_run (TfBatch *batch, int n_lanes, int max_steps_left)
{
  /* Idle lanes copy the first, so as not to widen the window. */
  for (int word = 0; word < batch->regions->n_words; word++)
    for (int lane = n_lanes; lane < TF_N_LANES; lane++)
      *get_word (batch->positions, lane, word) = *get_word (batch->positions, 0, word);

  batch->work = (guint64) WORK_PER_WORD * (batch->regions->n_words + 1);
  if (batch->vectors)
    run_with_vectors (batch, max_steps_left);
  else
    run (batch, max_steps_left);
  return batch->work;
}
