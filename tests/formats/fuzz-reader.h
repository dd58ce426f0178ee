#pragma once

#include <glib.h>

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);
