#pragma once

#include "game/packs/tf-tally.h"

#include <gtk/gtk.h>

/* A row with a sign for each level of a chapter, or for a dozen of a longer pack, and a line that
 * says so once all are solved. */
#define TF_TYPE_CHAPTER_STARS (tf_chapter_stars_get_type ())
G_DECLARE_FINAL_TYPE (TfChapterStars, tf_chapter_stars, TF, CHAPTER_STARS, GtkBox)

GtkWidget *tf_chapter_stars_new (void);

/* Shows this level's pack as it stands now, with the level marked. */
void tf_chapter_stars_show (TfChapterStars *self, TfLevel *level, TfProgress *progress);

/* “Solved: 5 of 12 · Perfect: 4” */
char *tf_chapter_stars_describe (TfTally tally);
