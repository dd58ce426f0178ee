#include "game/tf-lessons.h"

#include <glib/gi18n.h>

/* A lesson fits two lines of a narrow window, and names no color, since palettes vary. */
static const struct
{
  const char *code;
  const char *text;
} lessons[] = {
  { "free:5x5c2:2222221212111112111222122",
    N_ ("One flood can join many regions. Pick the one that touches them all.") },
  { "free:5x5c4:4444443334432344333444444",
    N_ ("Work outward from the middle, one ring at a time.") },
  { "classic:4x4c4:1122122322332334",
    N_ ("Each color you pick takes in the neighbors of that color.") },
  { "cross:5x5c2:1111111211122211121111111",
    N_ ("A tile turns with its four neighbors. Aim for the middle.") },
};

const char *
tf_lessons_find (const char *code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (lessons[i].code, code))
      return _ (lessons[i].text);
  return NULL;
}
