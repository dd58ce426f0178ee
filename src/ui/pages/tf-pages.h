#pragma once

#include "game/tf-session.h"

#include <gtk/gtk.h>

/* The pages that are built on TfSheet. Each opens at the mode of the slot that is being played, and
 * acts through the window's actions. */
GtkWidget *tf_levels_page_new (TfSession *session, TfSlot *slot);
GtkWidget *tf_calendar_page_new (TfSession *session, TfSlot *slot);
GtkWidget *tf_statistics_page_new (TfSession *session, TfSlot *slot);
GtkWidget *tf_about_page_new (TfSession *session, TfSlot *slot);
GtkWidget *tf_help_page_new (TfSession *session, TfSlot *slot);
GtkWidget *tf_shortcuts_page_new (TfSession *session, TfSlot *slot);

/* A check or a star, or a blank of the same size. */
GtkWidget *tf_standing_icon_new (TfStanding standing);
