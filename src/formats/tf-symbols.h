#pragma once

#include "formats/tf-outcome.h"
#include "formats/tf-row.h"

/* The different texts among some cells, and the colors that they stand for. */

enum
{
  TF_MAX_SYMBOLS = 64,
};

/* Starts out zeroed, and borrows from the rows. Stops growing when it is full. */
typedef struct
{
  int n;
  const char *texts[TF_MAX_SYMBOLS];
} TfSymbols;

void tf_symbols_add_row (TfSymbols *symbols, const TfRow *row);
gboolean tf_symbols_contain (const TfSymbols *symbols, const char *text);
int tf_symbols_count_in_row (const TfRow *row);

/* Refuses a row with an empty cell, or one that can be no tile. */
gboolean tf_symbols_check_row (const TfRow *row, TfOutcome *outcome);
gboolean tf_symbols_refuse_cell (const TfRow *row, const TfCell *cell, TfOutcome *outcome);

/* The rows must have a cell for each tile. */
gboolean tf_symbols_fill_board (TfRows rows, int width, int height, TfOutcome *outcome);
