#include "game/tf-paintbox.h"

#include "game/tf-entry.h"

struct _TfPaintbox
{
  GObject parent_instance;

  GHashTable *boards;
};

G_DEFINE_FINAL_TYPE (TfPaintbox, tf_paintbox, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_paintbox_finalize (GObject *object)
{
  g_hash_table_unref (TF_PAINTBOX (object)->boards);

  G_OBJECT_CLASS (tf_paintbox_parent_class)->finalize (object);
}

static void
tf_paintbox_class_init (TfPaintboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_paintbox_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_PAINTBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tf_paintbox_init (TfPaintbox *self)
{
  self->boards = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
}

static void
put (TfPaintbox *self, guint64 board, const TfOwnColors *colors)
{
  g_hash_table_insert (self->boards, g_memdup2 (&board, sizeof board),
                       g_memdup2 (colors, sizeof *colors));
}

void
tf_paintbox_keep (TfPaintbox *self, const TfDesign *design)
{
  if (design->colors.count == 0)
    return;

  put (self, tf_entry_take_fingerprint (&design->puzzle), &design->colors);
  g_signal_emit (self, changed_signal, 0);
}

const TfOwnColors *
tf_paintbox_find (TfPaintbox *self, const TfPuzzle *puzzle)
{
  guint64 board = tf_entry_take_fingerprint (puzzle);

  return g_hash_table_lookup (self->boards, &board);
}

GHashTable *
tf_paintbox_get_boards (TfPaintbox *self)
{
  return self->boards;
}

void
tf_paintbox_restore (TfPaintbox *self, guint64 board, const TfOwnColors *colors)
{
  if (!g_hash_table_contains (self->boards, &board))
    put (self, board, colors);
}
