#pragma once

#include "store/tf-store.h"

#include <gtk/gtk.h>

/* Sees that the last moves are saved when the program is told to end, or loses its display. */
void tf_ending_watch (GApplication *application, TfStore *store);
