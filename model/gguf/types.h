// The types of a GGUF's tensors, by their numbers in a file.
#pragma once

#include "model/model.h"

// False for a type that qwarc does not read.
bool gguf_element_type(uint64_t number, element_type *type);
// Names any type, for a message.
const char *gguf_type_name(uint64_t number);
