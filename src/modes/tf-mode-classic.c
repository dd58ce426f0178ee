#include "modes/tf-modes-private.h"
#include "solve/tf-solve.h"

#include <glib/gi18n.h>

const TfMode tf_mode_classic = {
  .id = "classic",
  /* Translators: a game mode. */
  .title = N_ ("Classic Flood"),
  .rules = N_ ("Every flood starts from the ringed tile. Pick a color, or click a tile of that "
               "color, and the flood takes in its neighbors of that color."),
  .prompt = N_ ("Pick a color to flood from the ringed tile"),
  .input = TF_INPUT_COLOR,
  .look = TF_LOOK_COLORS,
  .plays_on = TRUE,
  .reviewable = TRUE,
  .min_deal_tiles = TF_MIN_TILES,
  .default_size = { 14, 14, 6 },
  .presets = { { 8, 8, 4 }, { 14, 14, 6 }, { 18, 18, 6 }, { 24, 24, 4 } },
  .daily_size = { 14, 14, 6 },
  .scatter = tf_modes_scatter_evenly,
  .apply = tf_modes_apply_flood,
  .solve = tf_solve_classic,
};
