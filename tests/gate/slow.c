// Linked over reference_open, this makes prefill and decode run at 90% of their speed.
#include <time.h>

#include "engine/backend.h"

static backend original;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

// It spins, because a sleep overshoots by more than a tenth of a small model's step.
static bool linger(double start, bool result) {
    double end = start + (now() - start) / 0.9;
    while (now() < end)
        continue;
    return result;
}

static bool slow_prefill(backend *self, bool *done, qw_error *error) {
    double start = now();
    return linger(start, original.advance_chunk(self, done, error));
}

static bool slow_decode(backend *self, decode_span *spans, int count, const forward_trace *trace,
                        qw_error *error) {
    double start = now();
    return linger(start, original.decode(self, spans, count, trace, error));
}

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker chooses these names
backend *__real_reference_open(const model *weights, const backend_options *options, qw_error *error);

backend *__wrap_reference_open(const model *weights, const backend_options *options, qw_error *error) {
    backend *opened = __real_reference_open(weights, options, error);
    if (opened) {
        original = *opened;
        opened->advance_chunk = slow_prefill;
        opened->decode = slow_decode;
    }
    return opened;
}
// NOLINTEND(*-reserved-identifier,cert-dcl*)
