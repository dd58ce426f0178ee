#include "solve/free/tf-free-guide.h"

#include <string.h>

enum
{
  WORK_PER_REGION = 15,
};

/* On a small board every region is a landmark, and all are measured at once. */
static gboolean
measure_to_all (const TfFreeGraph *graph, TfSearch *search, TfFreeGaps *of_region)
{
  gboolean changed = TRUE;

  for (int region = 0; region < graph->n_regions; region++)
    {
      memset (of_region[region].steps, TF_FREE_N_LANDMARKS, graph->n_regions);
      of_region[region].steps[region] = 0;
    }

  while (changed && tf_search_spend (search, WORK_PER_REGION * graph->n_regions))
    {
      changed = FALSE;
      for (int region = 0; region < graph->n_regions; region++)
        {
          TfFreeGaps gaps = of_region[region];

          for (int link = graph->first_links[region]; link < graph->first_links[region + 1]; link++)
            for (int i = 0; i < TF_FREE_N_LANDMARKS; i++)
              gaps.steps[i] =
                  MIN (gaps.steps[i], (guint8) (of_region[graph->links[link]].steps[i] + 1));
          changed |= memcmp (&gaps, &of_region[region], sizeof gaps) != 0;
          of_region[region] = gaps;
        }
    }
  return !changed;
}

gboolean
tf_free_guide_measure (const TfFreeGraph *graph, TfSearch *search, int center, TfFreeBuffer *gaps)
{
  guint16 to_nearest[TF_MAX_TILES];
  guint16 distances[TF_MAX_TILES];
  int landmark;
  TfFreeGaps *of_region;

  if (!tf_free_buffer_fit (gaps, search, graph->n_regions, sizeof (TfFreeGaps)))
    return FALSE;

  of_region = memset (gaps->data, 0, graph->n_regions * sizeof (TfFreeGaps));
  if (graph->n_regions <= TF_FREE_N_LANDMARKS)
    return measure_to_all (graph, search, of_region);

  /* Each landmark is as far as can be from the center and from those before it. */
  landmark = tf_free_graph_measure (graph, center, to_nearest);
  for (int i = 0; i < TF_FREE_N_LANDMARKS; i++)
    {
      tf_free_graph_measure (graph, landmark, distances);
      landmark = 0;
      for (int region = 0; region < graph->n_regions; region++)
        {
          of_region[region].steps[i] = (guint8) MIN (distances[region], G_MAXUINT8);
          to_nearest[region] = MIN (to_nearest[region], distances[region]);
          if (to_nearest[region] > to_nearest[landmark])
            landmark = region;
        }
      if (!tf_search_spend (search, WORK_PER_REGION * graph->n_regions))
        return FALSE;
    }
  return TRUE;
}
