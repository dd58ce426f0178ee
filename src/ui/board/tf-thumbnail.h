#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

/* A still picture of a board, that many pixels square. The move, if not NULL, is marked. Unlike a
 * view, it holds no image. */
GtkWidget *tf_thumbnail_new (const TfPuzzle *puzzle, int side, const TfMove *move);
