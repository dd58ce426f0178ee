#pragma once

#include "game/editor/tf-draft.h"

/* Reads pictures into a draft, off the main thread. Only the latest request counts, and each that
 * succeeds is a step of the draft. Emits "changed" as it begins and ends to be busy with a new
 * picture, and then "failed" (const char *) if that was refused. */
#define TF_TYPE_TRACER (tf_tracer_get_type ())
G_DECLARE_FINAL_TYPE (TfTracer, tf_tracer, TF, TRACER, GObject)

TfTracer *tf_tracer_new (TfDraft *draft);

void tf_tracer_open (TfTracer *self, GBytes *picture);
gboolean tf_tracer_is_opening (TfTracer *self);

/* These read the draft's picture again, and hold to what they were told before. Where it has none,
 * or there is no need, they do as the draft's own do. Any other change to the draft cancels them.
 */
void tf_tracer_set_frame (TfTracer *self, TfArea frame);
void tf_tracer_set_size (TfTracer *self, TfSize size);
void tf_tracer_set_mode (TfTracer *self, const TfMode *mode);
