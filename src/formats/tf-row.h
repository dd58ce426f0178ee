#pragma once

#include "core/tf-board.h"

/* A symbol is a digit, a lower-case letter, or this, which sorts between them. */
#define TF_SYMBOL_TEN ':'

/* One line of a plain grid, or a whole board on one line. */
typedef struct
{
  gint64 line;
  int n_symbols;
  int n_strays;        /* cells that hold no symbol */
  int indent;          /* empty cells before the first symbol */
  gboolean is_run;     /* whether the symbols are run together */
  gboolean has_digit;  /* anywhere in the line */
  gboolean has_letter; /* other than a; anywhere in the line, and in any script */
  char *symbols;
  GError *error; /* why the line is no row, or NULL */
} TfRow;

TfRow *tf_row_new (const char *text, gint64 line);
void tf_row_free (TfRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfRow, tf_row_free)

static inline gboolean
tf_row_is_empty (const TfRow *row)
{
  return row->n_symbols == 0 && row->error == NULL;
}
