// The process's counters, in Prometheus's text format. Any thread may use them.
#pragma once

#include "base/buffer.h"
#include "engine.h"

typedef enum {
    METRIC_PROMPT_TOKENS_READ,
    METRIC_PROMPT_TOKENS_CACHED,
    METRIC_OUTPUT_TOKENS,
    METRIC_DRAFTED_TOKENS,
    METRIC_ACCEPTED_TOKENS,
    METRIC_PREFILL_SECONDS,
    METRIC_DECODE_SECONDS,
    METRIC_CACHE_HITS,
    METRIC_CACHE_MISSES,
    METRIC_COMPLETED,
    METRIC_ABANDONED,
    METRIC_FAILED,
    METRIC_COUNTER_COUNT,
} metric_counter;

typedef enum {
    METRIC_QUEUE_WAIT,
    METRIC_TIME_TO_FIRST_TOKEN,
    METRIC_TIME_PER_TOKEN,
    METRIC_HISTOGRAM_COUNT,
} metric_histogram;

void metrics_add(metric_counter counter, double amount);
double metrics_read(metric_counter counter);
void metrics_observe(metric_histogram histogram, double seconds);
// `route` is a path from a route table, never a client's text.
void metrics_count_response(const char *route, int status);

// A generation that has ended, and that the engine had begun.
typedef struct {
    char id[9]; // the start of its request's
    int64_t ended_at;
    double wait_seconds; // in the queue
    int output_tokens, reasoning_tokens;
    qw_timings timings;
} metric_generation;

enum { METRIC_RECENT_COUNT = 8 };

void metrics_add_generation(const metric_generation *ended);
int metrics_recent(metric_generation latest_first[static METRIC_RECENT_COUNT]); // returns their count

// What is measured at the time of asking.
typedef struct {
    bool ready;
    int running, waiting, max_requests, connections;
    int64_t started_at;
    uint64_t restarts;
    qw_engine_stats engine;
} metric_gauges;

void metrics_write(const metric_gauges *gauges, buffer *out);
