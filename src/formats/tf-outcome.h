#pragma once

#include "core/tf-board.h"

/* What came of reading some rows: a board without a mode, or an error. */
typedef struct
{
  gint64 line; /* where the board begins, or where the fault is */
  TfBoard board;
  GError *error;
  char *doubt;
} TfOutcome;

TfOutcome *tf_outcome_new (gint64 line);
void tf_outcome_free (TfOutcome *outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfOutcome, tf_outcome_free)

/* An array that owns its outcomes. */
GPtrArray *tf_outcome_array_new (void);

/* Makes it an error, whatever it was, and returns FALSE. */
gboolean tf_outcome_refuse (TfOutcome *outcome, gint64 line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Notes how the given line could be read otherwise. Only a board keeps a doubt, and only one. */
void tf_outcome_doubt (TfOutcome *outcome, gint64 line, const char *message);
