#pragma once

#include "game/tf-attempt.h"

/* Counts of attempts, per mode and size. Emits "changed". */
#define TF_TYPE_STATISTICS (tf_statistics_get_type ())
G_DECLARE_FINAL_TYPE (TfStatistics, tf_statistics, TF, STATISTICS, GObject)

enum
{
  TF_N_OVER_PAR = 6, /* par, +1 to +4, and +5 or more */
};

typedef struct
{
  int played;
  int solved;
  int over_par[TF_N_OVER_PAR]; /* only games with a proven par; unaided, [0] is “perfect” */
} TfTally;

typedef struct
{
  const TfMode *mode;
  TfSize size;
  TfTally unaided;
  TfTally assisted;
} TfStatisticsRow;

TfStatistics *tf_statistics_new (void);

/* Brings the attempt's share up to date, and may be called any number of times. An attempt is
 * played from its first move, and moves to the assisted tally if it is assisted before it is
 * solved. Its first result stands, though a par that is proven later still places it in the
 * histogram. */
void tf_statistics_note (TfStatistics *self, TfAttempt *attempt);

/* The attempt will not be noted again; its share stays in the counts. */
void tf_statistics_close (TfStatistics *self, TfAttempt *attempt);

/* A game that was already solved does not come back into the counts afterward. */
void tf_statistics_reset (TfStatistics *self);

/* Of TfStatisticsRow, in the order of the modes, then by size. The caller frees it. */
GArray *tf_statistics_list_rows (TfStatistics *self);

typedef enum
{
  TF_STAGE_UNCOUNTED, /* unfinished at a reset; it counts again if it is solved */
  TF_STAGE_PLAYED,
  TF_STAGE_SOLVED,  /* waiting for a proven par */
  TF_STAGE_SETTLED, /* it has no more to add */
  TF_N_STAGES,
} TfStage;

/* How far an attempt has been counted. */
typedef struct
{
  guint64 id;
  TfStage stage;
  gboolean assisted;
  int moves; /* of its first result */
  gboolean closed;
} TfShare;

/* Of TfShare. With the rows, this is all that there is to store. */
const GArray *tf_statistics_get_shares (TfStatistics *self);
void tf_statistics_restore (TfStatistics *self, const GArray *rows, const GArray *shares);
