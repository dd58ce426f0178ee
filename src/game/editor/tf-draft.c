#include "game/editor/tf-draft.h"

#include "modes/tf-modes.h"

#define FIRST_SIZE ((TfSize){ 7, 7, 5 })

/* Steps further back keep their tiles and colors, but let go of their pictures. */
#define MOST_PHOTOS 3

typedef struct
{
  TfDesign design;
  gboolean is_reshaped;
} Step;

struct _TfDraft
{
  GObject parent_instance;

  GPtrArray *steps;
  guint current;
  gboolean is_in_stroke; /* the current step is still being painted */
  TfMirror mirror;
};

G_DEFINE_FINAL_TYPE (TfDraft, tf_draft, G_TYPE_OBJECT)

static guint changed_signal;

static Step *
get_step (TfDraft *self, guint index)
{
  return self->steps->pdata[index];
}

/* It follows the first n_kept steps. The design may belong to one of those that go. */
static void
add_step (TfDraft *self, guint n_kept, const TfDesign *design, gboolean is_reshaped)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ *design, is_reshaped };
  tf_photo_ref (design->photo);
  g_ptr_array_set_size (self->steps, (int) n_kept);
  if (self->steps->len > TF_DRAFT_MAX_STEPS)
    g_ptr_array_remove_index (self->steps, 0);
  g_ptr_array_add (self->steps, step);
  self->current = self->steps->len - 1;
}

static void
free_step (gpointer data)
{
  Step *step = data;

  tf_photo_unref (step->design.photo);
  g_free (step);
}

static void
drop_old_photos (TfDraft *self)
{
  const TfPhoto *newer = NULL;
  int n_photos = 0;

  for (guint i = self->steps->len; i-- > 0;)
    {
      TfDesign *design = &get_step (self, i)->design;

      n_photos += design->photo != NULL && design->photo != newer;
      newer = design->photo;
      if (n_photos > MOST_PHOTOS)
        g_clear_pointer (&design->photo, tf_photo_unref);
    }
}

static gboolean
is_same (const TfDesign *a, const TfDesign *b)
{
  return tf_puzzle_equal (&a->puzzle, &b->puzzle) && a->colors.count == b->colors.count
         && memcmp (a->colors.rgb, b->colors.rgb, a->colors.count * sizeof (guint32)) == 0
         && a->photo == b->photo && a->frame.x == b->frame.x && a->frame.y == b->frame.y
         && a->frame.width == b->frame.width && a->frame.height == b->frame.height;
}

/* Returns whether it was a change, which is yet to be told. */
static gboolean
take_step (TfDraft *self, const TfDesign *design, gboolean is_reshaped)
{
  if (is_same (design, tf_draft_get_design (self)))
    return FALSE;

  add_step (self, self->current + 1, design, is_reshaped);
  drop_old_photos (self);
  return TRUE;
}

static void
tell (TfDraft *self)
{
  self->is_in_stroke = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
tf_draft_finalize (GObject *object)
{
  g_ptr_array_unref (TF_DRAFT (object)->steps);

  G_OBJECT_CLASS (tf_draft_parent_class)->finalize (object);
}

static void
tf_draft_class_init (TfDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_draft_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_draft_init (TfDraft *self)
{
  TfDesign blank;

  self->steps = g_ptr_array_new_with_free_func (free_step);
  tf_design_init (&blank, tf_modes[0], FIRST_SIZE);
  add_step (self, 0, &blank, FALSE);
}

TfDraft *
tf_draft_new (void)
{
  return g_object_new (TF_TYPE_DRAFT, NULL);
}

const TfDesign *
tf_draft_get_design (TfDraft *self)
{
  return &get_step (self, self->current)->design;
}

const TfPuzzle *
tf_draft_get_puzzle (TfDraft *self)
{
  return &tf_draft_get_design (self)->puzzle;
}

static const TfDesign *
find_colored (TfDraft *self, const TfPuzzle *puzzle)
{
  for (guint i = self->steps->len; i-- > 0;)
    {
      const TfDesign *design = &get_step (self, i)->design;

      if (design->colors.count > 0 && tf_puzzle_equal (&design->puzzle, puzzle))
        return design;
    }
  return NULL;
}

TfMirror
tf_draft_get_mirror (TfDraft *self)
{
  return self->mirror;
}

void
tf_draft_set_mirror (TfDraft *self, TfMirror mirror)
{
  if (mirror == self->mirror)
    return;

  self->mirror = mirror;
  tell (self);
}

void
tf_draft_restore (TfDraft *self, const TfDesign *design)
{
  add_step (self, 0, design, FALSE);
  tell (self);
}

void
tf_draft_replace (TfDraft *self, const TfDesign *design)
{
  if (take_step (self, design, FALSE))
    tell (self);
}

void
tf_draft_start_from (TfDraft *self, const TfPuzzle *puzzle, const TfOwnColors *colors)
{
  const TfDesign *colored = find_colored (self, puzzle);
  TfDesign design = colored != NULL ? *colored : (TfDesign){ *puzzle };

  if (colored == NULL && colors != NULL)
    design.colors = *colors;
  tf_draft_replace (self, &design);
}

void
tf_draft_clear (TfDraft *self)
{
  const TfPuzzle *puzzle = tf_draft_get_puzzle (self);
  TfDesign design;

  tf_design_init (&design, puzzle->mode, tf_board_get_size (&puzzle->board));
  tf_draft_replace (self, &design);
}

void
tf_draft_close_photo (TfDraft *self)
{
  TfDesign design = *tf_draft_get_design (self);

  design.photo = NULL;
  tf_draft_replace (self, &design);
}

/* The step before the current run of reshaping, or the oldest one that is left. */
static guint
find_unshaped (TfDraft *self)
{
  guint index = self->current;

  while (index > 0 && get_step (self, index)->is_reshaped)
    index--;
  return index;
}

static void
reshape (TfDraft *self, const TfMode *mode, TfSize size)
{
  TfDesign design = get_step (self, find_unshaped (self))->design;

  tf_design_reshape (&design, mode, size);
  if (take_step (self, &design, TRUE))
    tell (self);
}

void
tf_draft_set_mode (TfDraft *self, const TfMode *mode)
{
  TfSize size = tf_board_get_size (&tf_draft_get_puzzle (self)->board);

  size.n_colors = mode->default_size.n_colors;
  for (guint i = find_unshaped (self); i <= self->current; i++)
    {
      const TfPuzzle *earlier = &get_step (self, i)->design.puzzle;

      if (tf_mode_takes_color (earlier->mode))
        size.n_colors = earlier->board.n_colors;
    }
  reshape (self, mode, size);
}

void
tf_draft_set_size (TfDraft *self, TfSize size)
{
  reshape (self, tf_draft_get_puzzle (self)->mode, size);
}

void
tf_draft_set_goal (TfDraft *self, int goal)
{
  TfDesign design = *tf_draft_get_design (self);

  if (goal < TF_NO_COLOR || goal >= design.puzzle.board.n_colors)
    return;

  design.puzzle.board.goal = goal;
  tf_draft_replace (self, &design);
}

gboolean
tf_draft_set_start (TfDraft *self, int tile)
{
  TfDesign design = *tf_draft_get_design (self);

  if (!tf_mode_has_start (design.puzzle.mode) || tf_board_is_hole (&design.puzzle.board, tile))
    return FALSE;

  design.puzzle.board.start = tile;
  tf_draft_replace (self, &design);
  return TRUE;
}

void
tf_draft_paint (TfDraft *self, int tile, int color)
{
  TfDesign *current = &get_step (self, self->current)->design;
  TfDesign design = *current;

  g_return_if_fail (tile >= 0 && tile < tf_board_count_tiles (&design.puzzle.board));
  g_return_if_fail (color == TF_HOLE || (color >= 0 && color < design.puzzle.board.n_colors));

  tf_design_paint (&design, self->mirror, tile, color);
  if (is_same (&design, current))
    return;

  if (self->is_in_stroke)
    *current = design;
  else
    take_step (self, &design, FALSE);
  self->is_in_stroke = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
tf_draft_end_stroke (TfDraft *self)
{
  self->is_in_stroke = FALSE;
}

gboolean
tf_draft_can_undo (TfDraft *self)
{
  return self->current > 0;
}

gboolean
tf_draft_can_redo (TfDraft *self)
{
  return self->current + 1 < self->steps->len;
}

void
tf_draft_undo (TfDraft *self)
{
  if (!tf_draft_can_undo (self))
    return;

  self->current--;
  tell (self);
}

void
tf_draft_redo (TfDraft *self)
{
  if (!tf_draft_can_redo (self))
    return;

  self->current++;
  tell (self);
}
