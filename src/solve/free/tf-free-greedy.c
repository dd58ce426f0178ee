#include "solve/free/tf-free-greedy.h"

#include "solve/free/tf-free-bits.h"

typedef struct
{
  const TfFreeGraph *graph;
  guint64 seen[TF_BITS_MAX_WORDS];
  int n_left[TF_MAX_COLORS];
  int n_bordering[TF_MAX_COLORS];
  guint16 border[TF_MAX_TILES]; /* each color's part begins at its first region */
} Flood;

static void
absorb (Flood *flood, int region)
{
  const TfFreeGraph *graph = flood->graph;

  flood->n_left[graph->colors[region]]--;
  for (int link = graph->first_links[region]; link < graph->first_links[region + 1]; link++)
    {
      guint16 next = graph->links[link];
      int color = graph->colors[next];

      if (!tf_bits_has (flood->seen, next))
        flood->border[graph->first_of_color[color] + flood->n_bordering[color]++] = next;
      tf_bits_add (flood->seen, next);
    }
}

/* A color that can be finished, or else the one with most regions on the border. */
static int
choose_color (const Flood *flood)
{
  int best = TF_NO_COLOR;

  for (int color = 0; color < flood->graph->n_colors; color++)
    {
      if (flood->n_bordering[color] == 0)
        continue;
      if (flood->n_bordering[color] == flood->n_left[color])
        return color;
      if (best == TF_NO_COLOR || flood->n_bordering[color] > flood->n_bordering[best])
        best = color;
    }
  return best;
}

void
tf_free_greedy_offer (const TfFreeGraph *graph, const TfFreeQuestion *question, int start)
{
  g_autofree TfMove *line = g_new (TfMove, graph->n_regions);
  Flood flood = { .graph = graph };
  int n_moves = 0;

  for (int region = 0; region < graph->n_regions; region++)
    flood.n_left[graph->colors[region]]++;
  tf_bits_add (flood.seen, start);
  absorb (&flood, start);

  for (int color = choose_color (&flood); color != TF_NO_COLOR; color = choose_color (&flood))
    {
      while (flood.n_bordering[color] > 0)
        absorb (&flood, flood.border[graph->first_of_color[color] + --flood.n_bordering[color]]);
      line[n_moves++] = (TfMove){ graph->tiles[start], color };
    }
  tf_free_question_offer (question, line, n_moves);
}
