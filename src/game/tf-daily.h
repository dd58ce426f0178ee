#pragma once

#include "core/tf-mode.h"

/* The board of a day, for a mode that has one. It is the same for everyone, in every release. */
void tf_daily_deal (const TfMode *mode, const GDate *date, TfPuzzle *puzzle);

/* The date where the player is. */
GDate tf_daily_today (void);
