#pragma once

#include "game/tf-analysis.h"
#include "game/tf-game.h"

/* One try at a puzzle: its game, measured against par. Emits "changed" when either does. */
#define TF_TYPE_ATTEMPT (tf_attempt_get_type ())
G_DECLARE_FINAL_TYPE (TfAttempt, tf_attempt, TF, ATTEMPT, GObject)

/* What is stored about an attempt besides its game. */
typedef struct
{
  guint64 id;        /* random; lets statistics count the attempt once */
  gboolean assisted; /* a hint, solution or review of this board came before one of its moves */
  int limit_base;    /* the length of the line that a move limit is measured from; 0 until fixed */
  GDate day;         /* valid only for a daily board */
} TfAttemptFacts;

typedef enum
{
  TF_PAR_PENDING,
  TF_PAR_BEST_KNOWN,
  TF_PAR_PROVEN,
  TF_PAR_UNSOLVABLE,
} TfParKind;

typedef struct
{
  TfParKind kind;
  int moves;
} TfPar;

/* A zero id is replaced by a new one. Attempts at one puzzle may share their analysis; given NULL,
 * the attempt makes its own, and leaves it to be started. */
TfAttempt *tf_attempt_new (TfGame *game, const TfAttemptFacts *facts, TfAnalysis *analysis);

TfGame *tf_attempt_get_game (TfAttempt *self);
TfAnalysis *tf_attempt_get_analysis (TfAttempt *self);
const TfPuzzle *tf_attempt_get_puzzle (TfAttempt *self);
const TfAttemptFacts *tf_attempt_get_facts (TfAttempt *self);
void tf_attempt_mark_assisted (TfAttempt *self);

TfPar tf_attempt_get_par (TfAttempt *self);

/* Solved in a proven par, unaided. */
gboolean tf_attempt_is_perfect (TfAttempt *self);

/* Solved in fewer moves than the solver found. */
gboolean tf_attempt_beats_solver (TfAttempt *self);
