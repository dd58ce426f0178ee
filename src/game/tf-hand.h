#pragma once

#include "game/advice/tf-hint.h"
#include "game/tf-controller.h"

/* Turns the tiles and colors that the player picks into moves, in the way that the mode and the
 * preferences ask. It holds what is half chosen, and the hint.
 *
 * Emits "changed" when any of that does other than by a step of the game or a new one, "refused"
 * after a pick that did nothing, and "advised" once the advice is settled. */
#define TF_TYPE_HAND (tf_hand_get_type ())
G_DECLARE_FINAL_TYPE (TfHand, tf_hand, TF, HAND, GObject)

typedef enum
{
  TF_REFUSAL_NONE,
  TF_REFUSAL_NO_TILE,
  TF_REFUSAL_NO_COLOR,
  TF_REFUSAL_SAME_COLOR,
  TF_REFUSAL_GAME_OVER,
} TfRefusal;

/* Made before any view, it is up to date by the time that they hear of a step. */
TfHand *tf_hand_new (TfController *controller);

void tf_hand_pick_tile (TfHand *self, int tile);
void tf_hand_pick_color (TfHand *self, int color);

/* Returns whether anything was half chosen. */
gboolean tf_hand_clear (TfHand *self);

/* A stroke turns each tile that it crosses once, where a move turns one tile alone. */
gboolean tf_hand_takes_strokes (TfHand *self);
void tf_hand_stroke (TfHand *self, int tile);
void tf_hand_end_stroke (TfHand *self);

/* Takes up playing color first, with the color that was just refused for want of a tile. */
void tf_hand_switch_to_color_first (TfHand *self);
gboolean tf_hand_is_color_first (TfHand *self);

/* TF_NO_TILE or TF_NO_COLOR where there is none. The source is where a color would be played. */
int tf_hand_get_tile (TfHand *self);
int tf_hand_get_source (TfHand *self);
int tf_hand_get_color (TfHand *self);
TfRefusal tf_hand_get_refusal (TfHand *self);

/* The move to preview while the player points at a tile or a color, either of which may be none. */
gboolean tf_hand_get_preview (TfHand *self, int tile, int color, TfMove *move);

/* It counts as help once it shows anything, and is dropped if the game is covered while it
 * searches. */
void tf_hand_ask_for_hint (TfHand *self);

/* Undoes as far as the last position from which par can be reached, and hints there. It does
 * nothing unless the hint that is showing has found one. */
void tf_hand_take_way_back (TfHand *self);

/* Marks a move as a hint would, until the next step. */
void tf_hand_suggest (TfHand *self, TfMove move);

/* NULL unless a hint is showing. */
TfHint *tf_hand_get_hint (TfHand *self);
gboolean tf_hand_get_advice (TfHand *self, TfMove *move);
