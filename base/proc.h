// Fields of the small text files in /proc and /sys. A field is what follows `key`, and any blanks, on the
// first line that starts with it. The empty key gives the first line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PROC_FIELD_SIZE = 512 };

bool proc_read_text(const char *path, const char *key, char value[static PROC_FIELD_SIZE]);

// A count, or a size in bytes if kB, KiB or MiB follows it. `fallback` if there is no such field or no
// number.
uint64_t proc_read_number(const char *path, const char *key, uint64_t fallback);
