#pragma once

#include <glib.h>

/* libFuzzer chooses the name. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize length); // NOLINT(*-identifier-naming)
