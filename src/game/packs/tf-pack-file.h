#pragma once

#include "core/tf-mode.h"

/* Packs as text; docs/levels.md is the contract. */

enum
{
  TF_MAX_PACK_BYTES = 32 << 20,
  TF_MAX_PACK_NAME_LENGTH = 80, /* in characters, of a title or a name */
};

typedef struct
{
  const char *code;   /* as tf_code_write () gives it */
  const char *name;   /* or NULL */
  const char *lesson; /* or NULL */
  int par;            /* as stated, or 0 */
  int line;           /* from 1 */
} TfPackEntry;

typedef struct
{
  char *title;     /* or NULL */
  int title_line;  /* 0 where no line begins with # */
  GArray *entries; /* of TfPackEntry */
  int n_faults;
  GString *faults; /* the first few, a line each */
  char *doubt;     /* about the first imported board that could be read another way, or NULL */

  /* Private. */
  GStringChunk *strings;
  int last_n_colors;
} TfPackFile;

/* Takes any bytes. A line that is no playable board is a fault. */
TfPackFile *tf_pack_file_read (GBytes *text);

/* The same for text in any format that has boards. A plain grid gets the given mode if it suits
 * that, and otherwise the default mode. */
TfPackFile *tf_pack_file_import (GBytes *text, const TfMode *mode);
void tf_pack_file_free (TfPackFile *self);

/* Fails, naming them, if there were faults. */
gboolean tf_pack_file_check (const TfPackFile *self, GError **error);

/* The entry's index, or -1. */
int tf_pack_file_find (const TfPackFile *self, const char *code);

/* Each gives whole lines. */
GBytes *tf_pack_file_write (const TfPackFile *self);
char *tf_pack_file_write_title (const char *title);
char *tf_pack_file_write_entry (const TfPackEntry *entry);

/* Makes any bytes fit to be a title or a name, or gives NULL if nothing is left. */
char *tf_pack_file_clean_name (const char *text);

/* Whether the board can be a level. */
gboolean tf_pack_file_check_puzzle (const TfPuzzle *puzzle, GError **error);

static inline const TfPackEntry *
tf_pack_file_get_entry (const TfPackFile *self, int index)
{
  return &g_array_index (self->entries, TfPackEntry, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfPackFile, tf_pack_file_free)
