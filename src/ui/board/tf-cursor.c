#include "ui/board/tf-cursor.h"

#include "ui/words/tf-survey.h"

static gboolean
can_reach (const TfCursor *cursor, const TfBoard *board, int column, int row)
{
  return column >= 0 && column < board->width && row >= 0 && row < board->height
         && (cursor->reaches_holes || !tf_board_is_hole (board, row * board->width + column));
}

/* Fails where the row is empty. */
static gboolean
enter_row (TfCursor *cursor, const TfBoard *board, int row)
{
  for (int distance = 0; distance < board->width; distance++)
    for (int side = -1; side <= 1; side += 2)
      if (can_reach (cursor, board, cursor->column + side * distance, row))
        {
          cursor->tile = row * board->width + cursor->column + side * distance;
          return TRUE;
        }
  return FALSE;
}

void
tf_cursor_place (TfCursor *cursor, const TfBoard *board, int tile)
{
  int row = tile / board->width;

  cursor->tile = tile;
  cursor->column = tile % board->width;
  for (int distance = 0; distance < board->height; distance++)
    if (enter_row (cursor, board, row + distance) || enter_row (cursor, board, row - distance))
      break;
  cursor->column = cursor->tile % board->width;
}

void
tf_cursor_step (TfCursor *cursor, const TfBoard *board, int columns, int rows)
{
  int column = cursor->tile % board->width;
  int row = cursor->tile / board->width;
  int sign = columns + rows > 0 ? 1 : -1;

  for (; columns != 0 && column >= 0 && column < board->width; column += sign)
    if (can_reach (cursor, board, column + sign, row))
      {
        tf_cursor_place (cursor, board, row * board->width + column + sign);
        columns -= sign;
      }
  for (; rows != 0 && row >= 0 && row < board->height; row += sign)
    if (enter_row (cursor, board, row + sign))
      rows -= sign;
}

void
tf_cursor_leave_region (TfCursor *cursor, const TfBoard *board, int columns, int rows)
{
  TfCursor probe = *cursor;

  for (int i = 0; i < TF_MAX_SIDE; i++)
    {
      tf_cursor_step (&probe, board, columns, rows);
      if (!tf_survey_are_joined (board, cursor->tile, probe.tile))
        {
          *cursor = probe;
          return;
        }
    }
}
