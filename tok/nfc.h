#pragma once

#include "base/buffer.h"

// Appends the text in Unicode's normal form C, in near linear time. U+FFFD replaces bad bytes.
void nfc_append(buffer *out, const char *text, size_t length);
