#include "server/status.h"

#include <math.h>
#include <time.h>

#include "base/json.h"
#include "base/version.h"

const char *status_phase_name(daemon_phase phase) {
    static const char *const names[] = {"loading", "ready", "draining", "draining", "restarting", "failed"};
    return names[phase];
}

static void put_counter(json_writer *writer, const char *key, metric_counter counter) {
    json_put_int(writer, key, (int64_t)metrics_read(counter));
}

static void put_rounded(json_writer *writer, const char *key, double value) {
    json_put_double(writer, key, round(value * 1000) / 1000);
}

static void put_memory(json_writer *writer, const qw_engine_stats *engine) {
    json_begin_object(writer, "memory");
    json_put_int(writer, "weight_bytes", (int64_t)engine->weight_bytes);
    json_put_int(writer, "scratch_bytes", (int64_t)engine->scratch_bytes);
    json_put_int(writer, "state_bytes", (int64_t)engine->state_bytes);
    json_end_object(writer);
}

static void put_requests(json_writer *writer, const metric_gauges *gauges) {
    json_begin_object(writer, "requests");
    json_put_int(writer, "running", gauges->running);
    json_put_int(writer, "waiting", gauges->waiting);
    put_counter(writer, "completed", METRIC_COMPLETED);
    put_counter(writer, "abandoned", METRIC_ABANDONED);
    put_counter(writer, "failed", METRIC_FAILED);
    json_end_object(writer);
}

static void put_cache(json_writer *writer, const qw_engine_stats *engine) {
    json_begin_object(writer, "cache");
    put_counter(writer, "hits", METRIC_CACHE_HITS);
    put_counter(writer, "misses", METRIC_CACHE_MISSES);
    put_counter(writer, "cached_tokens", METRIC_PROMPT_TOKENS_CACHED);
    put_counter(writer, "read_tokens", METRIC_PROMPT_TOKENS_READ);
    json_put_int(writer, "memory_bytes", (int64_t)engine->cache_bytes);
    json_put_int(writer, "disk_bytes", (int64_t)engine->state_folder_bytes);
    json_end_object(writer);
}

// The speeds are those that one request saw. Before any has ended they are 0 / 0, which is written as null.
static void put_recent(json_writer *writer) {
    metric_generation recent[METRIC_RECENT_COUNT];
    int count = metrics_recent(recent);
    double read = 0, read_seconds = 0, written = 0, written_seconds = 0;
    json_begin_array(writer, "recent");
    for (const metric_generation *each = recent; each < recent + count; each++) {
        json_begin_object(writer, NULL);
        json_put_string(writer, "id", each->id);
        json_put_int(writer, "seconds_ago", time(NULL) - each->ended_at);
        put_rounded(writer, "wait_seconds", each->wait_seconds);
        json_put_int(writer, "cached_tokens", each->timings.cached_tokens);
        json_put_int(writer, "read_tokens", each->timings.prompt_tokens);
        put_rounded(writer, "read_seconds", each->timings.prompt_seconds);
        json_put_int(writer, "output_tokens", each->output_tokens);
        json_put_int(writer, "reasoning_tokens", each->reasoning_tokens);
        put_rounded(writer, "output_seconds", each->timings.output_seconds);
        json_end_object(writer);
        read += each->timings.prompt_tokens;
        read_seconds += each->timings.prompt_seconds;
        written += each->timings.output_tokens;
        written_seconds += each->timings.output_seconds;
    }
    json_end_array(writer);
    json_begin_object(writer, "speed");
    put_rounded(writer, "read_tokens_per_second", read / read_seconds);
    put_rounded(writer, "output_tokens_per_second", written / written_seconds);
    json_end_object(writer);
}

void status_write(const daemon_state *daemon, const metric_gauges *gauges, buffer *out) {
    daemon_phase phase = daemon->phase;
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "version", QWARC_VERSION);
    json_put_string(&writer, "state", status_phase_name(phase));
    json_put_int(&writer, "uptime_seconds", time(NULL) - gauges->started_at);
    json_put_string(&writer, "model", daemon->options->model_name);
    if (phase == PHASE_READY || phase == PHASE_LEAVING) { // in the others, the engine may never have opened
        json_put_string(&writer, "device", daemon->service.device_name);
        json_put_int(&writer, "context", daemon->service.context);
    }
    json_put_bool(&writer, "loaded", gauges->engine.loaded);
    json_put_int(&writer, "kernel_fallbacks", gauges->engine.kernel_fallbacks);
    json_put_int(&writer, "device_recoveries", (int64_t)gauges->restarts);
    put_memory(&writer, &gauges->engine);
    put_requests(&writer, gauges);
    put_cache(&writer, &gauges->engine);
    put_recent(&writer);
    json_end_object(&writer);
    buffer_append_string(out, "\n");
}
