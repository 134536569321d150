// Files inside a request: base64, bare or in a data URL. Clients are careless with both, and are forgiven.
#pragma once

#include "chat/span.h"

// What a data URL says of its file, such as "image/png;base64". Empty for any other text.
span data_url_type(span text);
// Whether the text names a file elsewhere, as a link or a path does, in place of holding it.
bool data_url_is_link(span text);
// Appends the file. False if it is neither a data URL nor base64.
bool data_url_decode(span text, buffer *out);
