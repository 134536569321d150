// qwarc status: how the running server is. server/status.c writes what this prints.
#include <math.h>

#include "cli/client/client.h"
#include "cli/common.h"
#include "cli/terminal.h"

enum { PATIENCE_SECONDS = 10 };

// Short text that lasts to the end of the statement that asked for it.
typedef struct {
    char text[32];
} phrase;

static double number(const json *object, const char *key) {
    double value = 0;
    json_to_double(json_get(object, key), &value);
    return value;
}

static const char *word(const json *object, const char *key) {
    const char *text = json_string(json_get(object, key));
    return text ? text : "unknown";
}

static phrase size_of(double bytes) {
    phrase out;
    if (bytes >= 0x1p30)
        snprintf(out.text, sizeof out.text, "%.1f GiB", bytes * 0x1p-30);
    else
        snprintf(out.text, sizeof out.text, "%.0f MiB", ceil(bytes * 0x1p-20));
    return out;
}

static phrase age_of(double seconds) {
    phrase out;
    if (seconds < 120)
        snprintf(out.text, sizeof out.text, "%.0f s", seconds);
    else if (seconds < 2 * 3600)
        snprintf(out.text, sizeof out.text, "%.0f min", seconds / 60);
    else if (seconds < 2 * 86400)
        snprintf(out.text, sizeof out.text, "%.0f h", seconds / 3600);
    else
        snprintf(out.text, sizeof out.text, "%.0f days", seconds / 86400);
    return out;
}

static void print_model(const json *status) {
    terminal_print(stdout, "  Model     %s\n", word(status, "model"));
    if (!json_get(status, "device"))
        return;
    terminal_print(stdout, "  Device    %s\n", word(status, "device"));
    if (number(status, "kernel_fallbacks") > 0)
        printf("            on slower kernels, after a failed self-check: see `qwarc doctor`\n");
    if (number(status, "device_recoveries") > 0)
        printf("            restarts after it was lost: %.0f\n", number(status, "device_recoveries"));
    printf("  Context   %.0f tokens\n", number(status, "context"));
    const json *memory = json_get(status, "memory");
    double weights = number(memory, "weight_bytes"), state = number(memory, "state_bytes"),
           scratch = number(memory, "scratch_bytes");
    if (json_is_true(json_get(status, "loaded")))
        printf("  Memory    %s: weights %s, conversations %s, scratch %s\n",
               size_of(weights + state + scratch).text, size_of(weights).text, size_of(state).text,
               size_of(scratch).text);
    else
        printf("  Memory    the model is unloaded; the next request loads it\n");
}

static void print_traffic(const json *status) {
    const json *requests = json_get(status, "requests"), *cache = json_get(status, "cache");
    printf("  Requests  %.0f running, %.0f waiting; %.0f completed, %.0f abandoned, %.0f failed\n",
           number(requests, "running"), number(requests, "waiting"), number(requests, "completed"),
           number(requests, "abandoned"), number(requests, "failed"));
    double hits = number(cache, "hits"), cached = number(cache, "cached_tokens");
    printf(
        "  Cache     hit by %.0f of %.0f requests, for %.0f%% of prompt tokens; %s in memory, %s on disk\n",
        hits, hits + number(cache, "misses"), 100 * cached / fmax(cached + number(cache, "read_tokens"), 1),
        size_of(number(cache, "memory_bytes")).text, size_of(number(cache, "disk_bytes")).text);
}

static void print_recent(const json *status) {
    const json *speed = json_get(status, "speed"), *recent = json_get(status, "recent");
    if (!json_count(recent))
        return;
    printf("  Speed     reads %.0f and writes %.1f tokens a second, over the requests below\n\n",
           number(speed, "read_tokens_per_second"), number(speed, "output_tokens_per_second"));
    printf("  %-8s %8s %8s %8s %8s %8s %8s %8s %8s\n", "request", "ago", "waited", "cached", "read",
           "read in", "wrote", "thinking", "wrote in");
    JSON_FOR_EACH (each, recent)
        terminal_print(
            stdout, "  %-8.8s %8s %6.1f s %8.0f %8.0f %6.1f s %8.0f %8.0f %6.1f s\n", word(each, "id"),
            age_of(number(each, "seconds_ago")).text, number(each, "wait_seconds"),
            number(each, "cached_tokens"), number(each, "read_tokens"), number(each, "read_seconds"),
            number(each, "output_tokens"), number(each, "reasoning_tokens"), number(each, "output_seconds"));
}

static int show_status(const arguments *given) {
    client server;
    qw_error error;
    json *status = client_open(&server, argument_text(given, "url", NULL), &error)
                       ? client_get(&server, "/status", PATIENCE_SECONDS, &error)
                       : NULL;
    if (status && argument_flag(given, "json")) {
        buffer text = {0};
        json_write(&text, status, JSON_COMPACT);
        terminal_print(stdout, "%s\n", text.data);
        buffer_free(&text);
    } else if (status) {
        terminal_print(stdout, "qwarc %s at %s: %s, up for %s\n\n", word(status, "version"), server.url.data,
                       word(status, "state"), age_of(number(status, "uptime_seconds")).text);
        print_model(status);
        print_traffic(status);
        print_recent(status);
    }
    int exit_status = status ? EXIT_DONE : report_failure(&error);
    json_free(status);
    client_close(&server);
    return exit_status;
}

const command status_command = {
    .name = "status",
    .summary = "show how the running server is, and where its last requests spent their time",
    .tables = {client_options, common_json_options},
    .run = show_status,
};
