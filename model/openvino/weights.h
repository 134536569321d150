// Which weights each graph of an export holds, under which names and with which shapes.
// Each function fills in its part of the model, whose config is already read. Faults stay in the binder.
#pragma once

#include "model/openvino/bind.h"

void openvino_bind_language_model(binder *from, const bool *is_attention, model *self);
void openvino_bind_embedding(binder *from, model *self);
void openvino_bind_mtp(binder *from, model *self);
