#pragma once

#include "core/tf-mode.h"

/* Game codes and moves as text; docs/formats.md is the contract. */

char *tf_code_write (const TfPuzzle *puzzle);
gboolean tf_code_read (const char *text, TfPuzzle *puzzle, GError **error);

/* The head of a code, such as “free:5x5c5hg2”. */
char *tf_code_write_size (const TfMode *mode, TfSize size);
gboolean tf_code_read_size (const char *text, const TfMode **mode, TfSize *size, GError **error);

/* Moves are separated by spaces. */
char *tf_code_write_moves (const TfPuzzle *puzzle, const TfMove *moves, int n_moves);

/* Gives an array of TfMove, or NULL unless each move is legal when played in turn. */
GArray *tf_code_read_moves (const TfPuzzle *puzzle, const char *text, GError **error);
