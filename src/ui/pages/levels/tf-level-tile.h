#pragma once

#include "game/packs/tf-tally.h"

#include <gtk/gtk.h>

/* A level's picture with its standing, as large as it is allocated. It is only to be seen: what
 * holds it takes the focus and the clicks, and is named by tf_level_tile_describe (). */
#define TF_TYPE_LEVEL_TILE (tf_level_tile_get_type ())
G_DECLARE_FINAL_TYPE (TfLevelTile, tf_level_tile, TF, LEVEL_TILE, GtkWidget)

GtkWidget *tf_level_tile_new (int least_side);

/* The levels of the player's packs get a caption. */
void tf_level_tile_show (TfLevelTile *self, TfLevel *level, TfProgress *progress);

/* Puts a sign that it can be removed in place of the standing, until it is next shown. */
void tf_level_tile_offer_removal (TfLevelTile *self);

/* Its number, name, par and standing. */
char *tf_level_tile_describe (TfLevel *level, TfProgress *progress);
