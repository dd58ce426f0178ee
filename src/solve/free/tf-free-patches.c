#include "solve/free/tf-free-patches.h"

#include <string.h>

enum
{
  WORK_PER_WORD = 4,
};

static TfFreePatch *
append (TfFreePatches *patches, int from, int joined, int color)
{
  int n_words = patches->graph->n_words;
  gsize size = sizeof (TfFreePatch) + 2 * n_words * sizeof (guint64);
  TfFreePatch *patch;

  if (!tf_free_buffer_fit (&patches->buffer, patches->search, patches->length + 1, size))
    return NULL;

  tf_search_spend (patches->search, WORK_PER_WORD * n_words);
  patch = tf_free_patches_get (patches, patches->length++, n_words);
  *patch = (TfFreePatch){ .from = from, .joined = joined, .n_parts = 1, .color = color };
  return patch;
}

gboolean
tf_free_patches_init (TfFreePatches *patches, const TfFreeGraph *graph, TfSearch *search)
{
  *patches = (TfFreePatches){ .graph = graph, .search = search };
  for (int region = 0; region < graph->n_regions; region++)
    {
      TfFreePatch *patch = append (patches, TF_NO_PATCH, TF_NO_PATCH, graph->colors[region]);

      if (patch == NULL)
        return FALSE;

      memset (patch->words, 0, 2 * graph->n_words * sizeof (guint64));
      tf_bits_add (patch->words, region);
      tf_bits_add (patch->words + graph->n_words, region);
      tf_free_graph_add_neighbors (graph, region, patch->words + graph->n_words);
    }
  return TRUE;
}

void
tf_free_patches_clear (TfFreePatches *patches)
{
  tf_free_buffer_clear (&patches->buffer, patches->search);
  patches->length = 0;
}

gboolean
tf_free_patches_add (TfFreePatches *patches, int from, int joined, int color)
{
  int n_words = patches->graph->n_words;
  TfFreePatch *patch = append (patches, from, joined, color);

  if (patch == NULL)
    return FALSE;

  tf_free_patches_preview (patches, from, joined, color, patch->words, n_words);
  tf_free_patches_preview_reach (patches, from, joined, patch->words, patch->words + n_words,
                                 n_words);
  if (joined != TF_NO_PATCH)
    patch->n_parts += tf_free_patches_get (patches, from, n_words)->n_parts;
  return TRUE;
}

/* The halves of a join can be played one after the other. Their cores do not touch, so making one
 * never spills into the other; and the regions that they share keep the color they were dealt.
 * Returns a tile of the patch. */
static int
write_moves (const TfFreePatches *patches, int id, GArray *line)
{
  const TfFreePatch *patch = tf_free_patches_get (patches, id, patches->graph->n_words);
  TfMove move;

  if (patch->from == TF_NO_PATCH)
    return patches->graph->tiles[id];

  move = (TfMove){ write_moves (patches, patch->from, line), patch->color };
  if (patch->joined == TF_NO_PATCH)
    g_array_append_val (line, move);
  else
    write_moves (patches, patch->joined, line);
  return move.tile;
}

void
tf_free_patches_offer_line (const TfFreePatches *patches, int id, const TfFreeQuestion *question)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (TfMove));

  write_moves (patches, id, line);
  tf_free_question_offer (question, &g_array_index (line, TfMove, 0), (int) line->len);
}
