#include "base/proc.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool proc_read_text(const char *path, const char *key, char value[static PROC_FIELD_SIZE]) {
    char line[PROC_FIELD_SIZE];
    FILE *in = fopen(path, "re");
    bool found = false;
    while (in && !found && fgets(line, sizeof line, in))
        found = strncmp(line, key, strlen(key)) == 0;
    if (in)
        fclose(in);
    if (found) {
        line[strcspn(line, "\n")] = 0;
        snprintf(value, PROC_FIELD_SIZE, "%s", line + strlen(key) + strspn(line + strlen(key), " \t"));
    }
    return found;
}

uint64_t proc_read_number(const char *path, const char *key, uint64_t fallback) {
    char value[PROC_FIELD_SIZE], *unit;
    if (!proc_read_text(path, key, value) || !isdigit((unsigned char)*value))
        return fallback;
    uint64_t number = strtoull(value, &unit, 10);
    if (!strcmp(unit, " kB") || !strcmp(unit, " KiB"))
        return number << 10;
    return !strcmp(unit, " MiB") ? number << 20 : number;
}
