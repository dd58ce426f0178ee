#pragma once

#include <glib.h>

/* A change to the text of a pack. It touches only its own line, so that comments, bad lines and
 * whatever another instance has written since all stay. */
typedef enum
{
  TF_PACK_EDIT_SET_TITLE,  /* to the line in text, or to none if that is empty */
  TF_PACK_EDIT_SAVE_BOARD, /* the line in text, in place of the same board or at the end */
  TF_PACK_EDIT_PUT_BOARD,  /* the line in text, at the index */
  TF_PACK_EDIT_DROP_BOARD, /* that with the code in text, at the index if it is still there */
  TF_PACK_EDIT_PUT_ALL,    /* the text, before any boards that the file has */
  TF_PACK_EDIT_DROP_ALL,
} TfPackEditKind;

typedef struct
{
  TfPackEditKind kind;
  char *pack_id;
  GString *text;
  int index; /* among the boards; past the last means at the end */
} TfPackEdit;

TfPackEdit *tf_pack_edit_new (TfPackEditKind kind, const char *pack_id, const char *text,
                              int index);
void tf_pack_edit_free (TfPackEdit *self);

/* Changes the text, and gives the edit that takes the change back; NULL if the pack or the board to
 * be changed is gone. */
TfPackEdit *tf_pack_edit_apply (const TfPackEdit *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfPackEdit, tf_pack_edit_free)
