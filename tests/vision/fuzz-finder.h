#pragma once

#include <glib.h>

enum
{
  TF_FUZZ_HEADER_BYTES = 12, /* before the colors of the tiles */
};

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);
