#pragma once

#include "game/tf-slot.h"

#include <gio/gio.h>

/* Typed access to the preferences. Whatever is stored, what comes back is usable. */

enum
{
  TF_MIN_SIDE_OFFERED = 2,
  TF_NO_LIMIT = -1,
};

GSettings *tf_settings_get (void);

/* For keys with choices: the index in the schema's list. */
int tf_settings_get_choice (const char *key);
void tf_settings_set_choice (const char *key, int index);

const TfMode *tf_settings_get_mode (void);
TfSize tf_settings_get_size (const TfMode *mode);
void tf_settings_set_size (const TfMode *mode, TfSize size);

/* How many moves over par the limit allows, or TF_NO_LIMIT. */
int tf_settings_get_slack (void);

/* Where games, records and pictures are stored. */
char *tf_settings_build_data_path (void);
