#pragma once

#include <glib-object.h>

/* Slots, statistics and progress as the text of their files; docs/storage.md is the contract. */

enum
{
  TF_SAVE_VERSION = 1,
  /* Hours of play at ten moves a second. It bounds the time that loading can take. */
  TF_SAVE_MAX_MOVES = 200000,
  /* Room for two attempts of that many moves. */
  TF_SAVE_MAX_BYTES = 4 << 20,
};

typedef struct
{
  /* Fills an empty object, or returns FALSE and leaves it empty. */
  gboolean (*read) (gpointer object, GKeyFile *file);
  /* Returns FALSE if the object is too large to be read back. */
  gboolean (*write) (gpointer object, GKeyFile *file);
} TfSaveKind;

extern const TfSaveKind tf_save_slot;
extern const TfSaveKind tf_save_statistics;
extern const TfSaveKind tf_save_progress;

typedef enum
{
  TF_SAVE_SOUND,
  TF_SAVE_DAMAGED,
  TF_SAVE_NEWER,
} TfSaveState;

/* The text has a NUL after its length. Only a sound one changes the object. */
TfSaveState tf_save_read (const TfSaveKind *kind, gpointer object, const char *text, gsize length);

/* NULL if the object is too large. */
char *tf_save_write (const TfSaveKind *kind, gpointer object);

/* For the kinds. Text that is NULL is refused. */

#define TF_SAVE_FIRST_GROUP "Tileflood"
#define TF_SAVE_LAST_GROUP "End"

gboolean tf_save_parse_number (const char *text, int min, int max, int *number);
gboolean tf_save_parse_id (const char *text, guint64 *id);
char *tf_save_format_id (guint64 id);
