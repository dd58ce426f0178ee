#include "game/packs/tf-lessons.h"

#include <glib/gi18n.h>

/* A lesson fits two lines of a narrow window, and names no color, since palettes vary. */
static const struct
{
  const char *code;
  const char *text;
} lessons[] = {
  { "free:9x8c2:222222222221121122211111112211111112221111122222111222222212222222222222",
    N_ ("A flood recolors a whole region. One move finishes this board.") },
  { "free:7x7c2:2222222211211221222122221222212221221121122222222",
    /* Translators: the sea is one large region, and the islands are small regions in it. */
    N_ ("Flood the sea, not the islands: it touches them all.") },
  { "free:9x9c3:111111111122222221123333321123222321123212321123222321123333321122222221111111111",
    /* Translators: the board shows five square rings, one inside another. */
    N_ ("Start from the middle ring, and grow both ways at once.") },
  { "free:7x7c4:4441444433133443222341124211432223443313344441444",
    N_ ("With four colors and a par of three, every move must clear a color.") },
  { "free:4x4c3:1221311313313113",
    N_ ("No single tile can reach par here. Flood from more than one.") },
  { "classic:6x6c5:112233122334223344233445334455344555",
    N_ ("Pick a color that touches the flood, and the flood takes it in.") },
  { "classic:7x7c4@4,4:4443444433233443222343221223432223443323344443444",
    N_ ("The ringed tile can be anywhere. This flood grows from the middle.") },
  { "classic:7x7c4:1132141113214122321413333333412342441234244123424",
    /* Translators: the road is a long, thin region. */
    N_ ("Take the long road first: it touches every other region.") },
  { "classic:7x7c4:1122333112233333333333334443333424333344433333333",
    N_ ("Save a color until one move can take all of it.") },
  { "classic:7x7c4:1112222133222213333332234444223411122341222234122",
    N_ ("The biggest gain is not always best. Head for the far corner.") },
  { "cross:5x5c2:1111111211122211121111111",
    N_ ("A tile turns with its four neighbors. Aim for the middle.") },
  { "cross:5x5c2:2212221112111111121112221", N_ ("At an edge or in a corner, fewer tiles turn.") },
  { "cross:5x5c2:1111112121221221212111111",
    N_ ("Where two crosses overlap, a tile turns twice and ends as it was.") },
  { "cross:5x5c2:1212122122122211222111211",
    N_ ("Order makes no difference, and no tile ever needs a second click.") },
  { "cross:5x5c2:2212221212122212121222122",
    /* Translators: tiles show one of two pictures, such as a sun or a moon. */
    N_ ("Either picture wins. Here the rarer one takes fewer moves.") },
  { "cross:5x5c2:1121112121111112222212121",
    N_ ("Work down row by row: to turn a tile, click the one below it.") },
};

const char *
tf_lessons_find (const char *code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (lessons[i].code, code))
      return _ (lessons[i].text);
  return NULL;
}
