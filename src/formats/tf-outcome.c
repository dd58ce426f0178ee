#include "formats/tf-outcome.h"

#include "formats/tf-text.h"

TfOutcome *
tf_outcome_new (gint64 line)
{
  TfOutcome *outcome = g_new0 (TfOutcome, 1);

  outcome->line = line;
  return outcome;
}

void
tf_outcome_free (TfOutcome *outcome)
{
  g_clear_error (&outcome->error);
  g_free (outcome->doubt);
  g_free (outcome);
}

GPtrArray *
tf_outcome_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tf_outcome_free);
}

gboolean
tf_outcome_refuse (TfOutcome *outcome, gint64 line, const char *format, ...)
{
  va_list arguments;

  g_clear_error (&outcome->error);
  g_clear_pointer (&outcome->doubt, g_free);
  outcome->line = line;

  va_start (arguments, format);
  outcome->error = g_error_new_valist (TF_FORMAT_ERROR, TF_FORMAT_ERROR_INVALID, format, arguments);
  va_end (arguments);
  return FALSE;
}

void
tf_outcome_doubt (TfOutcome *outcome, gint64 line, const char *message)
{
  if (outcome->error == NULL && outcome->doubt == NULL)
    outcome->doubt = tf_text_name_line (line, message);
}
