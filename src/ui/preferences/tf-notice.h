#pragma once

#include <gtk/gtk.h>

/* A warning that stays beside what it is about, and takes no room while there is none. */
GtkWidget *tf_notice_new (void);

/* A new text is also spoken. NULL removes it. */
void tf_notice_set_text (GtkWidget *notice, const char *text);

/* A label for explanations, which wraps. */
GtkWidget *tf_note_new (const char *text);
