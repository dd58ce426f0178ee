#pragma once

#include "core/tf-mode.h"

#include <gtk/gtk.h>

/* Has a drop-down of strings show and set the color or picture that a mode's boards have to end on,
 * for as long as the object lives. */
#define TF_TYPE_GOAL_CHOICE (tf_goal_choice_get_type ())
G_DECLARE_FINAL_TYPE (TfGoalChoice, tf_goal_choice, TF, GOAL_CHOICE, GObject)

TfGoalChoice *tf_goal_choice_new (GtkDropDown *drop_down);
void tf_goal_choice_set_mode (TfGoalChoice *self, const TfMode *mode);
