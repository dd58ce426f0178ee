#include "solve/classic/tf-batch.h"

#include <string.h>

enum
{
  STEP_BITS = 8,
  SCORE_BITS = 24,
};

struct TfBatch
{
  TfLanes plays[TF_MAX_COLORS];
  TfLanes finished[TF_MAX_COLORS];
  TfLanes verdicts[64];
  const TfRegions *regions;
  gboolean vectors;
  int low;
  int high;
  guint64 work;
  TfLanes *positions;
  TfLanes *touched;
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

void
tf_batch_load (TfBatch *batch, int lane, const guint64 *position, int color)
{
  if (lane == 0)
    memset (batch->plays, 0, sizeof batch->plays);
  if (color != TF_NO_COLOR)
    tf_lanes_set (&batch->plays[color], lane);
  for (int word = 0; word < batch->regions->n_words; word++)
    batch->positions[word * 64 + lane % 64][lane / 64] = position[word];
}

TfVerdict
tf_batch_get_verdict (const TfBatch *batch, int lane)
{
  guint32 bits = (guint32) batch->verdicts[lane % 64][lane / 64];

  return (TfVerdict){ (int) (bits >> SCORE_BITS), bits & ((1 << SCORE_BITS) - 1) };
}

void
tf_batch_get_position (const TfBatch *batch, int lane, guint64 *position)
{
  for (int word = 0; word < batch->regions->n_words; word++)
    position[word] = batch->positions[word * 64 + lane % 64][lane / 64];
}

TF_KERNEL void
swap_blocks (TfLanes *to, const TfLanes *from, int size, guint64 mask)
{
  for (int block = 0; block < 64; block += 2 * size)
    for (int i = block; i < block + size; i++)
      {
        TfLanes upper = from[i];
        TfLanes lower = from[i + size];
        TfLanes change = ((upper >> size) ^ lower) & mask;

        to[i] = upper ^ (change << size);
        to[i + size] = lower ^ change;
      }
}

TF_KERNEL void
transpose (TfLanes *to, const TfLanes *from, int n_words)
{
  for (int word = 0; word < n_words; word++, to += 64, from += 64)
    {
      swap_blocks (to, from, 32, 0x00000000ffffffff);
      swap_blocks (to, to, 16, 0x0000ffff0000ffff);
      swap_blocks (to, to, 8, 0x00ff00ff00ff00ff);
      swap_blocks (to, to, 4, 0x0f0f0f0f0f0f0f0f);
      swap_blocks (to, to, 2, 0x3333333333333333);
      swap_blocks (to, to, 1, 0x5555555555555555);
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

TF_KERNEL void
spread (TfBatch *batch, const TfLanes *sources, TfLanes *result)
{
  const TfRegions *regions = batch->regions;
  const TfLanes *touched = batch->touched;
  int high = batch->high = regions->horizon[batch->high];

  for (int region = batch->low; region < high; region++)
    {
      TfLanes lanes = touched[region];

      for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
        lanes |= sources[regions->links[i]];
      result[region] = lanes;
    }
  batch->work += (guint64) (high - batch->low) * 5;
}

TF_KERNEL void
finish_colors (TfBatch *batch)
{
  const TfRegions *regions = batch->regions;
  TfLanes *touched = batch->touched;

  for (int color = 0, n_quiet = 0; n_quiet < regions->n_colors;
       color = (color + 1) % regions->n_colors)
    {
      TfLanes due = ~batch->finished[color];

      n_quiet++;
      for (int i = regions->first_member[color]; i < regions->first_member[color + 1]; i++)
        due &= touched[regions->members[i]];
      if (!tf_lanes_any (&due))
        continue;

      n_quiet = 1;
      batch->finished[color] |= due;
      batch->high = regions->n_regions;
      for (int region = batch->low; region < regions->n_regions; region++)
        if (regions->border_colors[region] >> color & 1)
          touched[region] |= due;
    }
}

TF_KERNEL void
count_lanes (TfLanes *digits, int n_digits, const TfLanes *lanes)
{
  TfLanes carry = *lanes;

  for (int i = 0; i < n_digits; i++)
    {
      TfLanes digit = digits[i];

      digits[i] = digit ^ carry;
      carry &= digit;
    }
}

TF_KERNEL void
run (TfBatch *batch, int n_lanes, int max_steps_left)
{
  const TfRegions *regions = batch->regions;
  int n_regions = regions->n_regions;

  for (int lane = n_lanes; lane < TF_N_LANES; lane++)
    for (int word = 0; word < regions->n_words; word++)
      batch->positions[word * 64 + lane % 64][lane / 64] = batch->positions[(gsize) word * 64][0];
  transpose (batch->touched, batch->positions, regions->n_words);
  memset (batch->verdicts, 0, sizeof batch->verdicts);
  for (int color = 0; color < regions->n_colors; color++)
    batch->finished[color] = regions->first_member[color] == regions->first_member[color + 1]
                                 ? TF_ALL_LANES
                                 : TF_NO_LANES;

  batch->low = 0;
  batch->high = n_regions;
  narrow_window (batch);
  for (int region = 0; region < n_regions; region++)
    batch->spare[region] = batch->touched[region] & batch->plays[regions->colors[region]];
  spread (batch, batch->spare, batch->touched);
  finish_colors (batch);
  transpose (batch->positions, batch->touched, regions->n_words);
  memcpy (batch->spare, batch->touched, sizeof (TfLanes) * n_regions);

  for (int step = 0;; step++)
    {
      TfLanes *before = batch->touched;
      TfLanes unsolved = TF_NO_LANES;

      narrow_window (batch);
      if (batch->low == n_regions)
        break;
      for (int color = 0; color < regions->n_colors; color++)
        unsolved |= ~batch->finished[color];
      count_lanes (batch->verdicts + SCORE_BITS, STEP_BITS, &unsolved);
      for (int region = batch->low; region < batch->high; region++)
        {
          TfLanes untouched = ~before[region];

          count_lanes (batch->verdicts, 18, &untouched);
        }
      if (step == max_steps_left)
        break;

      spread (batch, before, batch->spare);
      batch->touched = batch->spare;
      batch->spare = before;
      finish_colors (batch);
    }
  transpose (batch->verdicts, batch->verdicts, 1);
}

TF_VECTOR_TARGET static void
run_with_vectors (TfBatch *batch, int n_lanes, int max_steps_left)
{
  run (batch, n_lanes, max_steps_left);
}

guint64
tf_batch_run (TfBatch *batch, int n_lanes, int max_steps_left)
{
  batch->work = (guint64) 2000 * batch->regions->n_words;
  if (batch->vectors)
    run_with_vectors (batch, n_lanes, max_steps_left);
  else
    run (batch, n_lanes, max_steps_left);
  return batch->work;
}
