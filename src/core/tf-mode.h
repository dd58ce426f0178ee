#pragma once

#include "core/tf-board.h"
#include "core/tf-random.h"
#include "core/tf-solution.h"

typedef enum
{
  TF_INPUT_TILE_THEN_COLOR,
  TF_INPUT_COLOR, /* played on the board's start tile */
  TF_INPUT_TILE,
} TfInput;

typedef enum
{
  TF_LOOK_COLORS,
  TF_LOOK_PICTURES, /* always two */
} TfLook;

enum
{
  TF_N_PRESETS = 4,
};

/* The rules of one game. Every function is pure, so any thread may call it. */
typedef struct
{
  const char *id;    /* in game codes, flags, settings and file names */
  const char *title; /* this and the next two are to be translated where shown */
  const char *rules;
  const char *prompt; /* what to do first, in a line */

  TfInput input;
  TfLook look;
  gboolean plays_on;   /* whether a solved board still takes moves, for fun */
  gboolean reviewable; /* whether a game has choices worth going over */

  int min_deal_tiles; /* the fewest tiles on which a deal is solvable, yet not solved */
  TfSize default_size;
  TfSize presets[TF_N_PRESETS];
  TfSize daily_size; /* all zero where there is no daily board */

  /* Fills a board that is all color 0. */
  void (*scatter) (TfBoard *board, TfRandom *random);
  void (*apply) (TfBoard *board, TfMove move, TfRipple *ripple);
  TfSolution *(*solve) (const TfBoard *board, const TfBudget *budget);
} TfMode;

/* All that a game code holds. */
typedef struct
{
  const TfMode *mode;
  TfBoard board;
} TfPuzzle;

static inline gboolean
tf_mode_has_start (const TfMode *mode)
{
  return mode->input == TF_INPUT_COLOR;
}

/* What the player chooses in making a move. */
static inline gboolean
tf_mode_takes_tile (const TfMode *mode)
{
  return mode->input != TF_INPUT_COLOR;
}

static inline gboolean
tf_mode_takes_color (const TfMode *mode)
{
  return mode->input != TF_INPUT_TILE;
}

static inline gboolean
tf_mode_is_won (const TfMode *mode, const TfBoard *board)
{
  return tf_board_is_solved (board);
}

static inline gboolean
tf_mode_has_daily (const TfMode *mode)
{
  return mode->daily_size.width > 0;
}

static inline int
tf_mode_get_max_colors (const TfMode *mode)
{
  return mode->look == TF_LOOK_PICTURES ? 2 : TF_MAX_COLORS;
}

/* Whether the move is on the board, suits the mode and changes something. */
gboolean tf_mode_can_play (const TfMode *mode, const TfBoard *board, TfMove move);

/* Applies a move where the ripple is of no interest. */
void tf_mode_play (const TfMode *mode, TfBoard *board, TfMove move);

/* Every move with a different outcome, as TfMove. */
GArray *tf_mode_list_moves (const TfMode *mode, const TfBoard *board);

/* Never deals a solved board. The start tile is the top left; the deal does not depend on it. */
void tf_puzzle_deal (TfPuzzle *puzzle, const TfMode *mode, TfSize size, TfRandom *random);
gboolean tf_puzzle_equal (const TfPuzzle *a, const TfPuzzle *b);
