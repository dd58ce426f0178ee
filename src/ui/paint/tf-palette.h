#pragma once

#include "core/tf-board.h"
#include "ui/paint/tf-color.h"

typedef struct
{
  const char *id;
  TfColor colors[TF_MAX_COLORS];
} TfPalette;

/* The default one, if there is none of that id. */
const TfPalette *tf_palette_find (const char *id);
