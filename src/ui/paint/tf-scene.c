#include "ui/paint/tf-scene.h"

#include <math.h>
#include <string.h>

#define MOVE_LENGTH (330 * G_TIME_SPAN_MILLISECOND)
#define STEP_LENGTH (45 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_SPREAD (180 * G_TIME_SPAN_MILLISECOND)
#define GLOW_LENGTH (1300 * G_TIME_SPAN_MILLISECOND)
#define GLOW_WIDTH 0.45 /* of the board's diagonal */
#define PREVIEW_PHASE 5
#define LONG_AGO (G_MININT64 / 2)

void
tf_scene_reset (TfScene *scene, const TfBoard *board, TfLook look)
{
  scene->board = *board;
  scene->look = look;
  scene->has_preview = FALSE;
  scene->glows_at = scene->rests_at = LONG_AGO;
  for (int tile = 0; tile < tf_board_count_tiles (board); tile++)
    scene->changes[tile] = (TfTileChange){ .begins_at = LONG_AGO };
}

static void
sweep_from_corner (const TfBoard *board, TfRipple *ripple)
{
  ripple->n_tiles = tf_board_count_tiles (board);
  for (int tile = 0; tile < ripple->n_tiles; tile++)
    {
      ripple->tiles[tile] = (guint16) tile;
      ripple->distances[tile] = (guint16) (tile % board->width + tile / board->width);
    }
}

void
tf_scene_change (TfScene *scene, const TfBoard *board, const TfRipple *ripple, gint64 now)
{
  TfRipple sweep;
  int farthest;
  gint64 spread;

  if (ripple == NULL)
    {
      sweep_from_corner (board, &sweep);
      ripple = &sweep;
    }
  farthest = MAX (1, ripple->distances[ripple->n_tiles - 1]);
  spread = MIN (farthest * STEP_LENGTH, LONGEST_SPREAD);

  for (int i = 0; i < ripple->n_tiles; i++)
    {
      int tile = ripple->tiles[i];

      if (scene->board.tiles[tile] != board->tiles[tile])
        scene->changes[tile] = (TfTileChange){
          .begins_at = now + spread * ripple->distances[i] / farthest,
          .length = (gint32) (MOVE_LENGTH - spread),
          .old_color = scene->board.tiles[tile],
        };
    }
  scene->board = *board;
  scene->has_preview = FALSE;
  scene->rests_at = MAX (scene->rests_at, now + MOVE_LENGTH);
}

void
tf_scene_glow (TfScene *scene, gint64 now)
{
  scene->glows_at = now + MOVE_LENGTH;
  scene->rests_at = scene->glows_at + GLOW_LENGTH;
}

void
tf_scene_preview (TfScene *scene, const TfMode *mode, TfMove move)
{
  TfBoard after = scene->board;
  TfRipple affected;

  mode->apply (&after, move, &affected);
  if (scene->look == TF_LOOK_COLORS)
    tf_board_find_region (&after, move.tile, &affected);

  scene->has_preview = TRUE;
  memcpy (scene->preview_colors, after.tiles, sizeof after.tiles);
  memset (scene->lit, FALSE, sizeof scene->lit);
  for (int i = 0; i < affected.n_tiles; i++)
    scene->lit[affected.tiles[i]] = TRUE;
}

/* A band of light crosses the board once, from corner to corner. */
static int
get_glow (const TfScene *scene, int tile, gint64 now)
{
  const TfBoard *board = &scene->board;
  double progress = (double) (now - scene->glows_at) / GLOW_LENGTH;
  int diagonal = tile % board->width + tile / board->width;
  double along = (double) diagonal / (board->width + board->height - 2);
  double away = fabs (progress * (1 + 2 * GLOW_WIDTH) - GLOW_WIDTH - along) / GLOW_WIDTH;

  return away < 1 ? (int) lround ((TF_TILE_GLOWS - 1) * (1 + cos (G_PI * away)) / 2) : 0;
}

static TfFace
get_face (const TfScene *scene, int tile, gint64 now)
{
  const TfTileChange *change = &scene->changes[tile];
  gint64 elapsed = now - change->begins_at;
  TfFace face = { .bits = 0 };
  int color = scene->board.tiles[tile];
  int old_color = color;
  gint64 phase = 0;

  face.is_picture = scene->look == TF_LOOK_PICTURES;
  face.lit = scene->has_preview && scene->lit[tile];
  if (elapsed < change->length)
    {
      old_color = change->old_color;
      phase = MAX (elapsed, 0) * TF_TILE_PHASES / change->length;
      if (phase == 0)
        color = old_color;
    }
  else if (face.lit && !face.is_picture && scene->preview_colors[tile] != color)
    {
      color = scene->preview_colors[tile];
      phase = PREVIEW_PHASE;
    }

  face.color = (guint) color & 0xfU;
  face.old_color = (guint) old_color & 0xfU;
  face.phase = (guint) phase & 0xfU;
  if (now < scene->glows_at + GLOW_LENGTH)
    face.glow = (guint) get_glow (scene, tile, now) & 0x7U;
  return face;
}

/* A shape holds together while a flood runs through it, and gains neighbors as that passes. */
static gboolean
are_joined (const TfScene *scene, const TfFace *faces, int a, int b)
{
  if (faces[a].lit || faces[b].lit)
    return faces[a].lit == faces[b].lit;
  return faces[a].old_color == faces[b].old_color
         || (scene->board.tiles[a] == scene->board.tiles[b]
             && scene->changes[a].old_color == scene->changes[b].old_color
             && ABS (scene->changes[a].begins_at - scene->changes[b].begins_at) <= STEP_LENGTH);
}

static void
join_faces (const TfScene *scene, TfFace *faces)
{
  enum
  {
    LEFT = 1 << 0,
    TOP_LEFT = 1 << 1,
    TOP = 1 << 2,
    TOP_RIGHT = 1 << 3,
    RIGHT = 1 << 4,
    BOTTOM_RIGHT = 1 << 5,
    BOTTOM = 1 << 6,
    BOTTOM_LEFT = 1 << 7,
  };
  int width = scene->board.width;

  for (int tile = 0; tile < tf_board_count_tiles (&scene->board); tile++)
    {
      gboolean left = tile % width > 0 && are_joined (scene, faces, tile, tile - 1);
      gboolean top = tile >= width && are_joined (scene, faces, tile, tile - width);

      if (left)
        {
          faces[tile].joins |= LEFT;
          faces[tile - 1].joins |= RIGHT;
        }
      if (top)
        {
          faces[tile].joins |= TOP;
          faces[tile - width].joins |= BOTTOM;
        }
      if (tile % width > 0 && tile >= width)
        {
          /* In this square of four, a diagonal pair is joined through either of the other two. */
          gboolean above = (faces[tile - width].joins & LEFT) != 0;
          gboolean beside = (faces[tile - 1].joins & TOP) != 0;

          if ((left && beside) || (top && above))
            {
              faces[tile].joins |= TOP_LEFT;
              faces[tile - width - 1].joins |= BOTTOM_RIGHT;
            }
          if ((left && top) || (beside && above))
            {
              faces[tile - 1].joins |= TOP_RIGHT;
              faces[tile - width].joins |= BOTTOM_LEFT;
            }
        }
    }
}

void
tf_scene_list_faces (const TfScene *scene, gint64 now, TfFace *faces)
{
  for (int tile = 0; tile < tf_board_count_tiles (&scene->board); tile++)
    faces[tile] = get_face (scene, tile, now);
  if (scene->look == TF_LOOK_COLORS)
    join_faces (scene, faces);
}
