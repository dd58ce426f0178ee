#pragma once

#include "game/tf-game.h"

/* Tiles, colors and moves in words, mostly for the ear. */

char *tf_words_for_color (int color);
char *tf_words_for_tile (const TfMode *mode, const TfBoard *board, int tile);
char *tf_words_for_move (const TfMode *mode, const TfBoard *board, TfMove move);

/* What the last move, undo or redo did. */
char *tf_words_for_effect (TfGame *game);
