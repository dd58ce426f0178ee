#include "ui/board/tf-thumbnail.h"

#include "ui/paint/tf-canvas.h"
#include "ui/paint/tf-overlays.h"
#include "ui/style/tf-theme.h"

typedef struct
{
  TfPuzzle puzzle;
  TfOverlays overlays;
} Thumbnail;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Thumbnail *thumbnail = data;
  const TfPuzzle *puzzle = &thumbnail->puzzle;
  g_autofree TfScene *scene = g_new (TfScene, 1);
  g_autoptr (TfCanvas) canvas = tf_canvas_new ();
  TfAppearance appearance = *tf_theme_get_appearance ();
  TfGeometry geometry = tf_geometry_fit (&puzzle->board, width, height,
                                         gtk_widget_get_scale_factor (GTK_WIDGET (area)), 1);

  appearance.marks = TF_MARKS_NONE;
  tf_scene_reset (scene, &puzzle->board, puzzle->mode->look);
  tf_canvas_paint (canvas, cr, &appearance, &geometry, scene, 0);
  tf_overlays_paint (cr, &appearance, &geometry, &thumbnail->overlays);
}

GtkWidget *
tf_thumbnail_new (const TfPuzzle *puzzle, int side, const TfMove *move)
{
  Thumbnail *thumbnail = g_new (Thumbnail, 1);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height",
                                  side, "halign", GTK_ALIGN_CENTER, NULL);

  *thumbnail = (Thumbnail){ *puzzle, TF_NO_OVERLAYS };
  if (move != NULL)
    {
      thumbnail->overlays.badge = move->tile;
      thumbnail->overlays.badge_color =
          puzzle->mode->input != TF_INPUT_TILE ? move->color : TF_NO_COLOR;
    }
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, thumbnail, g_free);
  tf_theme_watch (area, G_CALLBACK (gtk_widget_queue_draw));
  return area;
}
