#pragma once

#include "core/tf-mode.h"
#include "ui/paint/tf-appearance.h"

/* A board read aloud. None of this needs a window. */

typedef struct
{
  const TfMode *mode;
  const TfBoard *board;
  const TfAppearance *appearance;
  int selected; /* or TF_NO_TILE */
} TfSubject;

/* As in “Color 3, green”. */
char *tf_speak_color (const TfColor colors[TF_MAX_COLORS], int color);

/* The same, or the name of a picture, or that it is a hole. */
char *tf_speak_face (const TfSubject *subject, int color);

char *tf_speak_goal (const TfSubject *subject);
char *tf_speak_place (const TfBoard *board, int tile);
char *tf_speak_tile (const TfSubject *subject, int tile);
char *tf_speak_row (const TfSubject *subject, int tile);
char *tf_speak_column (const TfSubject *subject, int tile);
char *tf_speak_region (const TfSubject *subject, int tile);
char *tf_speak_region_size (const TfSubject *subject, int tile);

/* How much there is of each color, and in a mode with a flood, what borders that. */
char *tf_speak_board (const TfSubject *subject);

/* How much of the board the tile's color, or in a flood mode its region, covers. */
char *tf_speak_cover (const TfSubject *subject, int tile);
