#pragma once

#include "core/tf-mode.h"

/* The flags that both programs share, as typed; NULL where one was not given. */
typedef struct
{
  const char *mode;
  const char *size;
  const char *colors;
  const char *start;
} TfFlags;

/* What those flags ask for. A zeroed request asks for nothing. */
typedef struct
{
  const TfMode *mode; /* or NULL */
  TfSize size;        /* a field is 0 where it was not given */
  gboolean has_start;
  TfPlace place;
  int start_column; /* from 1; 0 when the start is a place */
  int start_row;
} TfRequest;

/* Also refuses flags that contradict each other. */
gboolean tf_request_parse (TfRequest *request, const TfFlags *flags, GError **error);

/* Fails, naming the flag, if one contradicts the puzzle. */
gboolean tf_request_check (const TfRequest *request, const TfPuzzle *puzzle, GError **error);

/* What the request leaves open is the default mode, that mode's default size, and the top left. */
gboolean tf_request_deal (const TfRequest *request, TfRandom *random, TfPuzzle *puzzle,
                          GError **error);
