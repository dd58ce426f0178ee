#include "ui/application/tf-launch.h"

#include "config.h"
#include "formats/tf-code.h"
#include "game/tf-daily.h"
#include "game/tf-settings.h"
#include "modes/tf-modes.h"

#include <glib/gi18n.h>

enum
{
  GO_ON = -1,
  EXIT_UNREADABLE = 1,
};

void
tf_launch_add_options (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Deal the same board wherever this text is given"), N_ ("TEXT") },
    { "daily", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open today’s daily board") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[CODE|FILE]") },
    { NULL },
  };

  g_application_add_main_option_entries (application, tf_flags_entries);
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (application, _ ("Make the whole board one color"));
}

static const char *
get_text (GVariantDict *options, const char *name)
{
  const char *text = NULL;

  g_variant_dict_lookup (options, name, "&s", &text);
  return text;
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static gboolean
shapes_a_board (const TfRequest *request)
{
  return request->size.width > 0 || request->size.n_colors > 0 || request->has_start;
}

/* Without a seed, what the flags leave open comes from the preferences. */
static gboolean
deal (TfFlags flags, const char *seed, TfPuzzle *puzzle, GError **error)
{
  TfRandom random = seed != NULL ? tf_random_from_text (seed) : tf_random_from_entropy ();
  TfRequest request;

  if (seed == NULL && flags.mode == NULL)
    flags.mode = tf_settings_get_mode ()->id;
  if (!tf_request_parse (&request, &flags, error))
    return FALSE;

  if (seed == NULL)
    {
      TfSize size = tf_settings_get_size (request.mode);

      if (request.size.width == 0)
        request.size = (TfSize){ size.width, size.height, request.size.n_colors };
      if (request.size.n_colors == 0)
        request.size.n_colors = size.n_colors;
      if (!request.has_start && tf_mode_has_start (request.mode))
        {
          request.has_start = TRUE;
          request.place = g_settings_get_enum (tf_settings_get (), "start");
        }
    }
  return tf_request_deal (&request, &random, puzzle, error);
}

static gboolean
check_daily (const TfRequest *request, gboolean names_a_board, GError **error)
{
  if (names_a_board || shapes_a_board (request))
    return refuse (error, _ ("--daily goes only with --mode."));
  if (request->mode != NULL && !tf_mode_has_daily (request->mode))
    return refuse (error, _ ("That mode has no daily board."));
  return TRUE;
}

static gboolean
prepare (GVariantDict *options, GError **error)
{
  TfFlags flags = { get_text (options, "mode"), get_text (options, "size"),
                    get_text (options, "colors"), get_text (options, "start") };
  const char *seed = get_text (options, "seed");
  g_autofree const char **arguments = NULL;
  g_autofree char *code = NULL;
  TfImport import = { 0 };
  TfRequest request;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);
  if (!tf_request_parse (&request, &flags, error))
    return FALSE;
  if (g_variant_dict_contains (options, "daily"))
    return check_daily (&request, arguments != NULL || seed != NULL, error);
  if (arguments != NULL && (arguments[1] != NULL || seed != NULL))
    return refuse (error, _ ("Give only one board: a code, a file or a seed."));
  if (arguments == NULL && seed == NULL && !shapes_a_board (&request))
    return TRUE;

  if (arguments != NULL
          ? !tf_import_argument (arguments[0], &request, tf_settings_get_mode (), &import, error)
          : !deal (flags, seed, &import.puzzle, error))
    return FALSE;

  code = tf_code_write (&import.puzzle);
  g_variant_dict_insert (options, "board", "(sb)", code, import.has_more);
  return TRUE;
}

int
tf_launch_prepare (GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("tileflood %s\n", TF_VERSION);
      return EXIT_SUCCESS;
    }
  if (prepare (options, &error))
    return GO_ON;

  g_printerr ("tileflood: %s\n", error->message);
  return error->domain == G_OPTION_ERROR ? TF_EXIT_WRONG_CALL : EXIT_UNREADABLE;
}

void
tf_launch_apply (GVariantDict *options, TfWindow *window)
{
  const TfMode *mode =
      get_text (options, "mode") != NULL ? tf_modes_find (get_text (options, "mode")) : NULL;
  GDate today = tf_daily_today ();
  const char *code = NULL;
  TfImport import = { 0 };

  if (g_variant_dict_lookup (options, "board", "(&sb)", &code, &import.has_more)
      && tf_code_read (code, &import.puzzle, NULL))
    tf_window_show_import (window, &import);
  else if (g_variant_dict_contains (options, "daily"))
    tf_window_show_day (window, mode != NULL ? mode : tf_window_get_mode (window), &today);
  else if (mode != NULL)
    tf_window_show_mode (window, mode);
}
