// Faults on demand.
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/level_zero/driver/driver.h"

static bool lost;
static long moments_seen;

void violation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("test driver: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void *zeroed(size_t bytes) {
    void *block = calloc(1, bytes);
    if (!block)
        violation("out of memory");
    return block;
}

// The empty path, which nothing opens, when there is no folder.
static const char *control(char path[PATH_MAX], const char *name) {
    const char *folder = getenv("QWARC_TEST_DRIVER");
    return folder && snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX ? path : "";
}

static bool exists(const char *name) {
    char path[PATH_MAX];
    return access(control(path, name), F_OK) == 0;
}

bool is_lost(void) {
    return lost;
}

bool is_hung(void) {
    return exists("hang");
}

bool expects_normal_priority(void) {
    return exists("normal-priority");
}

bool loss_is_quiet(void) {
    return exists("quiet");
}

void count_moment(void) {
    char path[PATH_MAX];
    FILE *file = lost ? NULL : fopen(control(path, "lose"), "r");
    if (!file)
        return;
    long wanted;
    if (fscanf(file, "%ld", &wanted) == 1 && moments_seen++ >= wanted) {
        lost = true;
        unlink(path);
    }
    fclose(file);
}

void report_bytes(size_t bytes) {
    char draft[PATH_MAX], path[PATH_MAX];
    FILE *file = fopen(control(draft, "bytes.new"), "w");
    if (!file)
        return;
    fprintf(file, "%zu\n", bytes);
    fclose(file);
    rename(draft, control(path, "bytes"));
}
