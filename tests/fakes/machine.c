// Shows an unchanged qwarc another machine. Load it with LD_PRELOAD, and name a folder in QWARC_TEST_MACHINE:
//   proc/, sys/  files that take the place of the kernel's
//   slept        the seconds that the machine has been asleep
#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static char folder[PATH_MAX / 2];
static __typeof__(clock_gettime) *real_clock_gettime; // too busy to look up each time

__attribute__((constructor)) static void start(void) {
    snprintf(folder, sizeof folder, "%s", getenv("QWARC_TEST_MACHINE"));
    real_clock_gettime = REAL(clock_gettime);
}

static const char *in_folder(const char *path, char moved[static PATH_MAX]) {
    snprintf(moved, PATH_MAX, "%s%s", folder, path);
    return moved;
}

// NOLINTBEGIN(readability-inconsistent-*): libc's names for the parameters are reserved.
FILE *fopen(const char *path, const char *mode) {
    char moved[PATH_MAX];
    return REAL(fopen)(*path == '/' && !access(in_folder(path, moved), F_OK) ? moved : path, mode);
}

int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *found) {
    bool is_the_kernels = !strncmp(pattern, "/proc/", 6) || !strncmp(pattern, "/sys/", 5);
    return REAL(glob)(is_the_kernels ? in_folder(pattern, (char[PATH_MAX]){0}) : pattern, flags, on_error,
                      found);
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    int status = (real_clock_gettime ? real_clock_gettime : REAL(clock_gettime))(clock, now);
    char text[32];
    FILE *file = clock == CLOCK_BOOTTIME ? fopen(in_folder("/slept", (char[PATH_MAX]){0}), "re") : NULL;
    if (file && fgets(text, sizeof text, file))
        now->tv_sec += atol(text);
    if (file)
        fclose(file);
    return status;
}
// NOLINTEND(readability-inconsistent-*)
