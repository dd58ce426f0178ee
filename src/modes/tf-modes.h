#pragma once

#include "core/tf-mode.h"

/* In the order that menus show them, ending in NULL. The first is the default, and takes any board.
 */
extern const TfMode *const tf_modes[];

/* Ignores letter case; NULL if there is no such mode. */
const TfMode *tf_modes_find (const char *id);
