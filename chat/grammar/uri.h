// URI references, by RFC 3986. They serve only as names, so any text is taken.
#pragma once

#include "chat/span.h"

// Appends what `reference` means against `base` (section 5.2). Neither has a fragment.
void uri_resolve(const char *base, span reference, buffer *out);
void uri_decode(const char *text, buffer *out); // appends it with each %XX as its byte
