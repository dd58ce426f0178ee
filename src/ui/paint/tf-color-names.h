#pragma once

#include "core/tf-board.h"
#include "ui/paint/tf-color.h"

/* An everyday name for one of the colors, translated. It is unlike the names of the others, unless
 * they look so alike that no other name would be true. */
const char *tf_color_names_get (const TfColor colors[TF_MAX_COLORS], int color);
