#pragma once

#include "game/tf-session.h"

/* Shorthand for playing in tests. Boards and moves are written as in docs/formats.md. */

/* A board with par 2, its best line, and a line of 3 moves. */
#define TF_PLAY_BOARD "free:3x2c3:112333"
#define TF_PLAY_PAR "1,1:3 3,1:3"
#define TF_PLAY_DETOUR "1,1:2 1,2:1 1,1:1"
#define TF_PLAY_OTHER_BOARD "free:3x2c3:123312"

TfPuzzle tf_play_read (const char *code);
void tf_play_moves (TfGame *game, const char *moves);
gboolean tf_play_at_random (TfGame *game, TfRandom *random);

/* Each gives the slot's new attempt, with the moves played. */
TfAttempt *tf_play_begin (TfSlot *slot, const char *code, const char *moves);
TfAttempt *tf_play_begin_daily (TfSlot *slot, const char *code, const char *moves);

/* The slot for the player's own games of Free Flood. */
TfSlot *tf_play_get_slot (TfSession *session);

void tf_play_find_par (TfAttempt *attempt);

/* Sums over all rows, as in "played 2, solved 1, over par 0 1 0 0 0 0". */
void tf_play_assert_tally (TfSession *session, gboolean assisted, const char *expected);
