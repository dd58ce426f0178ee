#include "ui/pages/create/tf-draft-status.h"

#include "ui/widgets/tf-announce.h"
#include "ui/words/tf-board-words.h"
#include "ui/words/tf-words.h"

#include <glib/gi18n.h>

/* The last par stays for this long, so that the title does not flicker with each tile. */
#define PATIENCE_MILLISECONDS 250

struct _TfDraftStatus
{
  GObject parent_instance;

  TfStatusBar *bar;
  TfDraft *draft;
  TfAppraiser *appraiser;
  TfTracer *tracer;
  GtkToggleButton *start_button;

  guint patience;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (TfDraftStatus, tf_draft_status, G_TYPE_OBJECT)

static char *
make_title (TfAppraisal appraisal)
{
  switch (appraisal.worth)
    {
    case TF_WORTH_FLAWED:
      return g_strdup (_ ("Not playable"));
    case TF_WORTH_SOLVED:
      return g_strdup (_ ("Draw a board"));
    case TF_WORTH_UNSOLVABLE:
      return g_strdup (_ ("No solution"));
    case TF_WORTH_PENDING:
      return g_strdup (_ ("Finding par…"));
    default:
      return tf_words_for_par (
          (TfPar){ appraisal.worth == TF_WORTH_PROVEN ? TF_PAR_PROVEN : TF_PAR_BEST_KNOWN,
                   appraisal.moves });
    }
}

static const char *
get_advice (TfDraftStatus *self, TfAppraisal appraisal)
{
  const TfDesign *design = tf_draft_get_design (self->draft);

  if (gtk_toggle_button_get_active (self->start_button))
    return _ ("Choose the tile that floods start from");
  if (appraisal.worth == TF_WORTH_FLAWED)
    return appraisal.flaw;
  if (appraisal.worth == TF_WORTH_UNSOLVABLE)
    return _ ("No set of moves wins this board. Try changing a tile.");
  if (design->photo != NULL && design->is_mosaic)
    return _ ("No grid was found, so this is a mosaic");
  if (design->photo != NULL)
    /* Translators: the frame lies over a picture, around the board that was found in it. */
    return _ ("Check the mode and the goal. "
              "To correct the board, drag the frame or repaint a tile");
  return _ ("Pick a color, then click or drag to paint");
}

/* The goal of a game in a picture is only a guess, so the player has to see it. */
static char *
make_detail (TfDraftStatus *self, TfAppraisal appraisal)
{
  const TfPuzzle *puzzle = tf_draft_get_puzzle (self->draft);
  gboolean tells_goal = puzzle->board.goal != TF_NO_COLOR && appraisal.worth >= TF_WORTH_UNSOLVABLE;

  return tf_words_join (tells_goal ? tf_words_for_goal (puzzle->mode, &puzzle->board) : NULL,
                        g_strdup (get_advice (self, appraisal)), NULL);
}

static void
speak (TfDraftStatus *self)
{
  TfAppraisal appraisal = tf_appraiser_get_appraisal (self->appraiser);
  gboolean has_advice =
      appraisal.worth < TF_WORTH_PENDING || tf_draft_get_design (self->draft)->is_mosaic;
  g_autofree char *text = has_advice ? tf_status_bar_read (self->bar) : make_title (appraisal);

  if (!appraisal.is_final || g_strcmp0 (text, self->spoken) == 0)
    return;

  tf_announce (GTK_WIDGET (self->bar), text);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&text);
}

static void
show (TfDraftStatus *self)
{
  TfAppraisal appraisal = tf_appraiser_get_appraisal (self->appraiser);
  gboolean is_wrong = appraisal.worth == TF_WORTH_FLAWED || appraisal.worth == TF_WORTH_UNSOLVABLE;
  g_autofree char *title = make_title (appraisal);
  g_autofree char *detail = make_detail (self, appraisal);

  g_clear_handle_id (&self->patience, g_source_remove);
  if (tf_tracer_is_opening (self->tracer))
    {
      tf_status_bar_set_text (self->bar, _ ("Reading the picture…"), NULL, TF_TONE_PLAIN);
      return;
    }

  tf_status_bar_set_text (self->bar, title, detail, is_wrong ? TF_TONE_WARNING : TF_TONE_PLAIN);
  speak (self);
}

static void
lose_patience (gpointer data)
{
  TfDraftStatus *self = data;

  self->patience = 0;
  show (self);
}

static void
on_changed (TfDraftStatus *self)
{
  if (tf_appraiser_get_appraisal (self->appraiser).worth != TF_WORTH_PENDING)
    show (self);
  else if (self->patience == 0)
    self->patience = g_timeout_add_once (PATIENCE_MILLISECONDS, lose_patience, self);
}

static void
tf_draft_status_finalize (GObject *object)
{
  g_clear_handle_id (&TF_DRAFT_STATUS (object)->patience, g_source_remove);
  g_free (TF_DRAFT_STATUS (object)->spoken);

  G_OBJECT_CLASS (tf_draft_status_parent_class)->finalize (object);
}

static void
tf_draft_status_class_init (TfDraftStatusClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_draft_status_finalize;
}

static void
tf_draft_status_init (TfDraftStatus *self)
{
}

TfDraftStatus *
tf_draft_status_new (TfStatusBar *bar, TfDraft *draft, TfAppraiser *appraiser, TfTracer *tracer,
                     GtkToggleButton *start_button)
{
  TfDraftStatus *self = g_object_new (TF_TYPE_DRAFT_STATUS, NULL);

  self->bar = bar;
  self->draft = draft;
  self->appraiser = appraiser;
  self->tracer = tracer;
  self->start_button = start_button;
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (appraiser, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tracer, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (start_button, "toggled", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  show (self);
  return self;
}
