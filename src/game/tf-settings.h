#pragma once

#include "core/tf-mode.h"

#include <gio/gio.h>

/* Typed access to the preferences. Whatever is stored, what comes back is usable. */

enum
{
  TF_MIN_SIDE_OFFERED = 2,
  TF_NO_LIMIT = -1,
};

/* The key “input”: how a move is made where it takes both a tile and a color. */
typedef enum
{
  TF_INPUT_STYLE_TILE_FIRST,
  TF_INPUT_STYLE_KEEP_TILE,
  TF_INPUT_STYLE_COLOR_FIRST,
} TfInputStyle;

GSettings *tf_settings_get (void);

const TfMode *tf_settings_get_mode (void);

/* The keys “sizes”, “tilings” and “goals”. They are set in one write, so a listener never sees half
 * a choice. A goal beyond the colors in play becomes the last of them. */
TfSize tf_settings_get_size (const TfMode *mode);
void tf_settings_set_size (const TfMode *mode, TfSize size);

/* The width and height of a preset turn into those of its counterpart. Any others stay. */
void tf_settings_set_tiling (const TfMode *mode, TfTiling tiling);

/* Calls back, with the object first, when a mode's size changes, for as long as the object lives.
 */
void tf_settings_watch_sizes (gpointer object, GCallback callback);

/* How many moves over par the limit allows, or TF_NO_LIMIT. */
int tf_settings_get_slack (void);

/* Where games, records and pictures are stored. */
char *tf_settings_build_data_path (void);
