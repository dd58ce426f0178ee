#include "solve/free/tf-free-guide.h"

#include <string.h>

enum
{
  WORK_PER_REGION = 15,
};

gboolean
tf_free_guide_measure (const TfFreeGraph *graph, TfSearch *search, int center, TfFreeBuffer *gaps)
{
  guint16 to_nearest[TF_MAX_TILES];
  guint16 distances[TF_MAX_TILES];
  int landmark = tf_free_graph_measure (graph, center, to_nearest);
  TfFreeGaps *of_region;

  if (!tf_free_buffer_fit (gaps, search, graph->n_regions, sizeof (TfFreeGaps)))
    return FALSE;

  /* Each landmark is as far as can be from the center and from those before it. */
  of_region = memset (gaps->data, 0, graph->n_regions * sizeof (TfFreeGaps));
  for (int i = 0; i < TF_FREE_N_LANDMARKS && to_nearest[landmark] > 0; i++)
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
