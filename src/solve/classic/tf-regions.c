#include "solve/classic/tf-regions.h"

#include <string.h>

#define UNNUMBERED G_MAXUINT16

typedef struct
{
  const TfBoard *board;
  TfRegions *regions;
  guint16 region_of[TF_MAX_TILES];
  guint16 tiles[TF_MAX_TILES]; /* grouped by region */
  guint16 first_tile[TF_MAX_TILES + 1];
} Survey;

static void
add_region (Survey *survey, int tile)
{
  int region = survey->regions->n_regions++;
  int end = survey->first_tile[region];
  TfRipple found;

  tf_board_find_region (survey->board, tile, &found);
  for (int i = 0; i < found.n_tiles; i++)
    {
      survey->region_of[found.tiles[i]] = (guint16) region;
      survey->tiles[end++] = found.tiles[i];
    }
  survey->first_tile[region + 1] = (guint16) end;
  survey->regions->colors[region] = survey->board->tiles[tile];
}

static void
link_regions (TfRegions *regions, int region, guint16 other)
{
  guint16 *end = &regions->first_link[region + 1];

  for (int i = regions->first_link[region]; i < *end; i++)
    if (regions->links[i] == other)
      return;

  regions->links[(*end)++] = other;
}

static void
explore_border (Survey *survey, int region)
{
  TfRegions *regions = survey->regions;

  regions->first_link[region + 1] = regions->first_link[region];
  for (int i = survey->first_tile[region]; i < survey->first_tile[region + 1]; i++)
    {
      int neighbors[TF_MAX_NEIGHBORS];
      int n_neighbors = tf_board_list_neighbors (survey->board, survey->tiles[i], neighbors);

      for (int n = 0; n < n_neighbors; n++)
        {
          if (survey->region_of[neighbors[n]] == UNNUMBERED)
            add_region (survey, neighbors[n]);
          if (survey->region_of[neighbors[n]] != region)
            link_regions (regions, region, survey->region_of[neighbors[n]]);
        }
    }
  while (regions->first_link[region + 1] % TF_LINK_GROUP != 0)
    regions->links[regions->first_link[region + 1]++] = (guint16) region;
  regions->horizon[region + 1] = (guint16) regions->n_regions;
}

static void
group_by_color (TfRegions *regions)
{
  guint16 count = 0;

  regions->n_finishes = 0;
  regions->first_member[0] = 0;
  for (int color = 0; color < regions->n_colors; color++)
    {
      for (int region = regions->n_regions - 1; region > 0; region--)
        if (regions->colors[region] == color)
          regions->members[count++] = (guint16) region;
      regions->first_member[color + 1] = count;
      regions->n_finishes += tf_regions_finishes_early (regions, color);
    }
  regions->n_finishes += regions->goal != TF_NO_COLOR;
}

gsize
tf_regions_measure (const TfBoard *board)
{
  return sizeof (TfRegions)
         + sizeof (guint16) * tf_board_count_tiles (board) * (TF_MAX_NEIGHBORS + TF_LINK_GROUP - 1);
}

void
tf_regions_init (TfRegions *regions, const TfBoard *board)
{
  Survey survey = { .board = board, .regions = regions };

  memset (survey.region_of, 0xff, sizeof survey.region_of);
  regions->n_regions = 0;
  regions->n_colors = board->n_colors;
  regions->start_tile = board->start;
  regions->goal = tf_board_is_solved (board) ? TF_NO_COLOR : board->goal;
  regions->first_link[0] = 0;
  regions->horizon[0] = 0;

  add_region (&survey, board->start);
  for (int region = 0; region < regions->n_regions; region++)
    explore_border (&survey, region);
  regions->n_words = (regions->n_regions + 63) / 64;
  group_by_color (regions);
}

/* One game, played by the real rules. */
typedef struct
{
  const TfRegions *regions;
  GArray *moves;
  guint8 touched[TF_MAX_TILES];
  guint16 queue[TF_MAX_TILES]; /* touched regions, laid out as members is */
  int n_touched[TF_MAX_COLORS];
  int n_flooded[TF_MAX_COLORS];
} Game;

static void
touch_neighbors (Game *game, int region)
{
  const TfRegions *regions = game->regions;

  for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
    {
      guint16 next = regions->links[i];
      int color = regions->colors[next];

      if (game->touched[next])
        continue;
      game->touched[next] = TRUE;
      game->queue[regions->first_member[color] + game->n_touched[color]++] = next;
    }
}

static int
count_waiting (const Game *game, int color)
{
  return game->n_touched[color] - game->n_flooded[color];
}

static void
play (Game *game, int color)
{
  const guint16 *queue = game->queue + game->regions->first_member[color];
  TfMove move = { game->regions->start_tile, color };

  if (count_waiting (game, color) > 0)
    g_array_append_val (game->moves, move);
  while (count_waiting (game, color) > 0)
    touch_neighbors (game, queue[game->n_flooded[color]++]);
}

static int
find_color_to_finish (const Game *game)
{
  const guint16 *first = game->regions->first_member;

  for (int color = 0; color < game->regions->n_colors; color++)
    if (count_waiting (game, color) > 0 && color != game->regions->goal
        && game->n_touched[color] == first[color + 1] - first[color])
      return color;
  return TF_NO_COLOR;
}

static int
find_commonest_color (const Game *game)
{
  int best = 0;

  for (int color = 1; color < game->regions->n_colors; color++)
    if (count_waiting (game, color) > count_waiting (game, best))
      best = color;
  return count_waiting (game, best) > 0 ? best : TF_NO_COLOR;
}

void
tf_regions_offer_line (const TfRegions *regions, const guint8 *steps, int n_steps, TfSearch *search)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TfMove));
  Game game = { .regions = regions, .moves = moves, .touched = { TRUE } };
  int n_played = 0;

  touch_neighbors (&game, 0);
  for (;;)
    {
      int color = find_color_to_finish (&game);

      if (color == TF_NO_COLOR)
        color = n_played < n_steps ? steps[n_played++] : find_commonest_color (&game);
      if (color == TF_NO_COLOR)
        break;
      play (&game, color);
    }

  /* Where the goal's regions were the last to be flooded, that move has been made. */
  if (regions->goal != TF_NO_COLOR
      && (moves->len == 0 || g_array_index (moves, TfMove, moves->len - 1).color != regions->goal))
    g_array_append_vals (moves, &(TfMove){ regions->start_tile, regions->goal }, 1);
  tf_search_offer (search, (const TfMove *) (gpointer) moves->data, (int) moves->len);
}
