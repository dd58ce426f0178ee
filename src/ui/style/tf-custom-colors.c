#include "ui/style/tf-custom-colors.h"

#include "game/tf-settings.h"

#include <gdk/gdk.h>

/* In OKLab. Every palette keeps its own colors farther apart. */
#define LEAST_DISTANCE 0.07

gboolean
tf_custom_colors_parse (const char *text, TfColor *color)
{
  GdkRGBA rgba;

  if (!gdk_rgba_parse (&rgba, text))
    return FALSE;

  *color = tf_color_from_channels (rgba.red, rgba.green, rgba.blue);
  return TRUE;
}

gboolean
tf_custom_colors_apply (const TfPalette *palette, TfColor colors[TF_MAX_COLORS])
{
  g_auto (GStrv) custom = g_settings_get_strv (tf_settings_get (), "custom-colors");

  memcpy (colors, palette->colors, sizeof palette->colors);
  for (int i = 0; i < TF_MAX_COLORS && custom[i] != NULL; i++)
    tf_custom_colors_parse (custom[i], &colors[i]);
  return memcmp (colors, palette->colors, sizeof palette->colors) != 0;
}

void
tf_custom_colors_set (int index, TfColor color)
{
  g_auto (GStrv) stored = g_settings_get_strv (tf_settings_get (), "custom-colors");
  g_autofree char *text = g_strdup_printf ("#%06x", color);
  const char *custom[TF_MAX_COLORS + 1] = { NULL };
  int n_stored = (int) g_strv_length (stored);

  for (int i = 0; i < TF_MAX_COLORS; i++)
    custom[i] = i < n_stored ? stored[i] : "";
  custom[index] = text;
  g_settings_set_strv (tf_settings_get (), "custom-colors", custom);
}

gboolean
tf_custom_colors_find_alike (const TfColor colors[TF_MAX_COLORS], int pair[2])
{
  double least = LEAST_DISTANCE;

  for (int second = 1; second < TF_MAX_COLORS; second++)
    for (int first = 0; first < second; first++)
      {
        double distance = tf_color_distance (colors[first], colors[second]);

        if (distance < least)
          {
            least = distance;
            pair[0] = first;
            pair[1] = second;
          }
      }
  return least < LEAST_DISTANCE;
}
