#include "game/tf-statistics.h"

#include "modes/tf-modes.h"

/* A slot that could not be saved still holds its dropped attempts at the next launch, so their
 * shares are remembered for a while. */
#define MAX_CLOSED_SHARES 32

struct _TfStatistics
{
  GObject parent_instance;

  GArray *rows;
  GArray *shares; /* the closed ones are in the order of closing */
};

G_DEFINE_FINAL_TYPE (TfStatistics, tf_statistics, G_TYPE_OBJECT)

static guint changed_signal;

static void
tf_statistics_finalize (GObject *object)
{
  TfStatistics *self = TF_STATISTICS (object);

  g_array_unref (self->rows);
  g_array_unref (self->shares);

  G_OBJECT_CLASS (tf_statistics_parent_class)->finalize (object);
}

static void
tf_statistics_class_init (TfStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_statistics_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_STATISTICS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tf_statistics_init (TfStatistics *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (TfStatisticsRow));
  self->shares = g_array_new (FALSE, FALSE, sizeof (TfShare));
}

TfStatistics *
tf_statistics_new (void)
{
  return g_object_new (TF_TYPE_STATISTICS, NULL);
}

static TfTally *
ensure_tally (TfStatistics *self, const TfPuzzle *puzzle, gboolean assisted)
{
  TfStatisticsRow wanted = { puzzle->mode, tf_board_get_size (&puzzle->board) };
  TfStatisticsRow *row = NULL;

  for (guint i = 0; i < self->rows->len && row == NULL; i++)
    {
      TfStatisticsRow *other = &g_array_index (self->rows, TfStatisticsRow, i);

      if (other->mode == wanted.mode && tf_size_equal (other->size, wanted.size))
        row = other;
    }
  if (row == NULL)
    {
      g_array_append_val (self->rows, wanted);
      row = &g_array_index (self->rows, TfStatisticsRow, self->rows->len - 1);
    }
  return assisted ? &row->assisted : &row->unaided;
}

static int
find_share (TfStatistics *self, TfAttempt *attempt)
{
  for (guint i = 0; i < self->shares->len; i++)
    if (g_array_index (self->shares, TfShare, i).id == tf_attempt_get_facts (attempt)->id)
      return (int) i;
  return -1;
}

static void
count_played (TfStatistics *self, TfShare *share, TfAttempt *attempt)
{
  share->stage = TF_STAGE_PLAYED;
  share->assisted = tf_attempt_get_facts (attempt)->assisted;
  ensure_tally (self, tf_attempt_get_puzzle (attempt), share->assisted)->played++;
}

static void
advance (TfStatistics *self, TfShare *share, TfAttempt *attempt)
{
  const TfPuzzle *puzzle = tf_attempt_get_puzzle (attempt);
  TfGame *game = tf_attempt_get_game (attempt);
  TfPar par = tf_attempt_get_par (attempt);

  if (share->stage == TF_STAGE_UNCOUNTED && tf_game_is_solved (game))
    count_played (self, share, attempt);

  if (share->stage == TF_STAGE_PLAYED && !share->assisted
      && tf_attempt_get_facts (attempt)->assisted)
    {
      TfTally *unaided = ensure_tally (self, puzzle, FALSE);

      unaided->played = MAX (0, unaided->played - 1);
      count_played (self, share, attempt);
    }

  if (share->stage == TF_STAGE_PLAYED && tf_game_is_solved (game))
    {
      share->stage = TF_STAGE_SOLVED;
      share->moves = tf_game_count_moves (game);
      ensure_tally (self, puzzle, share->assisted)->solved++;
    }

  if (share->stage == TF_STAGE_SOLVED && par.kind == TF_PAR_PROVEN)
    {
      int over = CLAMP (share->moves - par.moves, 0, TF_N_OVER_PAR - 1);

      share->stage = TF_STAGE_SETTLED;
      ensure_tally (self, puzzle, share->assisted)->over_par[over]++;
    }
}

void
tf_statistics_note (TfStatistics *self, TfAttempt *attempt)
{
  int index = find_share (self, attempt);
  TfShare before = { .id = tf_attempt_get_facts (attempt)->id };
  TfShare *share;

  if (index >= 0)
    {
      share = &g_array_index (self->shares, TfShare, index);
      before = *share;
    }
  else if (tf_game_has_history (tf_attempt_get_game (attempt)))
    {
      g_array_append_val (self->shares, before);
      share = &g_array_index (self->shares, TfShare, self->shares->len - 1);
      count_played (self, share, attempt);
    }
  else
    {
      return;
    }

  share->closed = FALSE;
  advance (self, share, attempt);
  if (share->stage != before.stage || share->assisted != before.assisted || before.closed)
    g_signal_emit (self, changed_signal, 0);
}

void
tf_statistics_close (TfStatistics *self, TfAttempt *attempt)
{
  int index = find_share (self, attempt);
  int n_closed = 0;
  TfShare share;

  if (index < 0)
    return;

  share = g_array_index (self->shares, TfShare, index);
  share.closed = TRUE;
  g_array_remove_index (self->shares, index);
  g_array_append_val (self->shares, share);

  for (int i = (int) self->shares->len - 1; i >= 0; i--)
    if (g_array_index (self->shares, TfShare, i).closed && ++n_closed > MAX_CLOSED_SHARES)
      g_array_remove_index (self->shares, i);
  g_signal_emit (self, changed_signal, 0);
}

void
tf_statistics_reset (TfStatistics *self)
{
  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < self->shares->len; i++)
    {
      TfShare *share = &g_array_index (self->shares, TfShare, i);

      share->stage = share->stage >= TF_STAGE_SOLVED ? TF_STAGE_SETTLED : TF_STAGE_UNCOUNTED;
    }
  g_signal_emit (self, changed_signal, 0);
}

static int
rank_mode (const TfMode *mode)
{
  int rank = 0;

  while (tf_modes[rank] != mode)
    rank++;
  return rank;
}

static int
compare_rows (gconstpointer first, gconstpointer second)
{
  const TfStatisticsRow *a = first;
  const TfStatisticsRow *b = second;
  int more_tiles = a->size.width * a->size.height - b->size.width * b->size.height;

  if (a->mode != b->mode)
    return rank_mode (a->mode) - rank_mode (b->mode);
  if (more_tiles != 0)
    return more_tiles;
  if (a->size.width != b->size.width)
    return a->size.width - b->size.width;
  return a->size.n_colors - b->size.n_colors;
}

GArray *
tf_statistics_list_rows (TfStatistics *self)
{
  GArray *rows = g_array_copy (self->rows);

  g_array_sort (rows, compare_rows);
  return rows;
}

const GArray *
tf_statistics_get_shares (TfStatistics *self)
{
  return self->shares;
}

void
tf_statistics_restore (TfStatistics *self, const GArray *rows, const GArray *shares)
{
  g_assert (self->rows->len == 0 && self->shares->len == 0);

  g_array_append_vals (self->rows, rows->data, rows->len);
  g_array_append_vals (self->shares, shares->data, shares->len);
  g_signal_emit (self, changed_signal, 0);
}
