// Which tensors a GGUF of this model holds, under which names and with which shapes. Each function fills in
// its part of the model, whose config is already read. Faults stay in the binder.
#pragma once

#include "model/gguf/bind.h"

void gguf_bind_language_model(gguf_binder *from, const bool *is_attention, model *self);
void gguf_bind_mtp(gguf_binder *from, model *self);
