#pragma once

#include <stdbool.h>
#include <time.h>

// CLOCK_MONOTONIC stands still while the machine sleeps, so sleep counts toward no time-out.
static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// So many seconds from now, for waits on CLOCK_MONOTONIC.
static inline struct timespec clock_deadline(double seconds) {
    double until = clock_seconds() + seconds;
    return (struct timespec){(time_t)until, (long)((until - (double)(time_t)until) * 1e9)};
}

// CLOCK_BOOTTIME runs on during sleep.
static inline double clock_seconds_since_boot(void) {
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// Whether the machine has slept since the last call with this `seconds_asleep`, which starts as 0.
static inline bool clock_notices_sleep(double *seconds_asleep) {
    double before = *seconds_asleep;
    *seconds_asleep = clock_seconds_since_boot() - clock_seconds();
    return *seconds_asleep > before + 0.1; // the two readings are a moment apart
}
