#include "model/gguf/names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

#define DIGITS "[0-9][0-9][0-9][0-9][0-9]"

static bool matches(const char *name, const char *pattern) {
    return fnmatch(pattern, name, FNM_CASEFOLD) == 0;
}

// Where "00002-of-00003.gguf" starts, or NULL.
static const char *find_numbers(const char *path) {
    return matches(path, "*-" DIGITS "-of-" DIGITS ".gguf")
               ? path + strlen(path) - strlen("00002-of-00003.gguf")
               : NULL;
}

gguf_role gguf_role_of(const char *name) {
    // An imatrix guides quantisation, and holds no weights.
    if (name[0] == '.' || !matches(name, "*.gguf") || matches(name, "imatrix*") ||
        matches(name, "*imatrix.gguf"))
        return GGUF_OTHER;
    if (matches(name, "*mmproj*"))
        return GGUF_TOWER;
    if (matches(name, "mtp-*"))
        return GGUF_MTP;
    const char *numbers = find_numbers(name);
    return numbers && strtol(numbers, NULL, 10) > 1 ? GGUF_LATER_PART : GGUF_MODEL;
}

int gguf_part_count(const char *path) {
    const char *numbers = find_numbers(path);
    int count = numbers ? (int)strtol(numbers + strlen("00002-of-"), NULL, 10) : 1;
    return count > 1 ? count : 1;
}

char *gguf_part_path(const char *path, int part) {
    const char *numbers = find_numbers(path);
    if (!numbers)
        return copy_string(path);
    buffer other = {0};
    buffer_printf(&other, "%.*s%05d%s", (int)(numbers - path), path, part + 1, numbers + strlen("00002"));
    return other.data;
}
