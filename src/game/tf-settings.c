#include "game/tf-settings.h"

#include "config.h"
#include "modes/tf-modes.h"

/* An installation in a prefix of its own is not on the search path for schemas. */
static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own = NULL;
  GSettingsSchema *schema = NULL;

  if (system != NULL)
    schema = g_settings_schema_source_lookup (system, TF_APP_ID, TRUE);
  if (schema == NULL)
    own = g_settings_schema_source_new_from_directory (TF_SCHEMA_DIR, NULL, TRUE, NULL);
  if (own != NULL)
    {
      schema = g_settings_schema_source_lookup (own, TF_APP_ID, FALSE);
      g_settings_schema_source_unref (own);
    }
  return schema;
}

GSettings *
tf_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      /* Without a schema, GLib says what is missing. */
      settings =
          schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (TF_APP_ID);
    }
  return settings;
}

const TfMode *
tf_settings_get_mode (void)
{
  g_autofree char *id = g_settings_get_string (tf_settings_get (), "mode");
  const TfMode *mode = tf_modes_find (id);

  return mode != NULL ? mode : tf_modes[0];
}

static int
within_or (int value, int least, int most, int fallback)
{
  return value >= least && value <= most ? value : fallback;
}

TfSize
tf_settings_get_size (const TfMode *mode)
{
  g_autoptr (GVariant) sizes = g_settings_get_value (tf_settings_get (), "sizes");
  TfSize fallback = mode->default_size;
  TfSize size = fallback;

  g_variant_lookup (sizes, mode->id, "(iii)", &size.width, &size.height, &size.n_colors);
  return (TfSize){
    within_or (size.width, TF_MIN_SIDE_OFFERED, TF_MAX_SIDE, fallback.width),
    within_or (size.height, TF_MIN_SIDE_OFFERED, TF_MAX_SIDE, fallback.height),
    within_or (size.n_colors, TF_MIN_COLORS, tf_mode_get_max_colors (mode), fallback.n_colors),
  };
}

void
tf_settings_set_size (const TfMode *mode, TfSize size)
{
  GVariantBuilder sizes;

  g_variant_builder_init (&sizes, G_VARIANT_TYPE ("a{s(iii)}"));
  for (const TfMode *const *each = tf_modes; *each != NULL; each++)
    {
      TfSize value = *each == mode ? size : tf_settings_get_size (*each);

      if (!tf_size_equal (value, (*each)->default_size))
        g_variant_builder_add (&sizes, "{s(iii)}", (*each)->id, value.width, value.height,
                               value.n_colors);
    }
  g_settings_set_value (tf_settings_get (), "sizes", g_variant_builder_end (&sizes));
}

int
tf_settings_get_slack (void)
{
  static const int slacks[] = { TF_NO_LIMIT, 0, 2, 5 };

  return slacks[g_settings_get_enum (tf_settings_get (), "move-limit")];
}

char *
tf_settings_build_data_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "tileflood", NULL);
}
