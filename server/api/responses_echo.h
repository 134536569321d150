// The members of a response object that repeat its request.
#pragma once

#include "server/api/reader.h"

void echo_response_settings(const reader *r, buffer *out); // with commas between, and no braces
void echo_response_sampling(json_writer *writer,
                            const qw_sampling *sampling); // known only once it is prepared
