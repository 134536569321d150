// qwarc serve: flags and the environment in, server_options out.
#include <limits.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "model/folder.h"
#include "server/codec.h"
#include "server/server.h"

enum { PERSIST_AUTO, PERSIST_ALWAYS, PERSIST_NEVER }; // the choices of --persist

static const option serve_options[] = {
    {"host", 0, OPTION_LIST, "ADDRESS", .help = "where to listen; may be repeated (default: 127.0.0.1)"},
    {"port", 0, OPTION_INTEGER, "N", "0 picks a free one (default: 8000)", 0, 65535},
    {"api-key-file", 0, OPTION_PATH, "FILE", .help = "the keys that clients may send, one a line"},
    {"allow-no-key", 0, OPTION_FLAG, .help = "listen beyond loopback even without a key"},
    {"allow-host", 0, OPTION_LIST, "NAME",
     .help = "a further Host name, where there is no key; may be repeated"},
    {"cors-origin", 0, OPTION_LIST, "ORIGIN", .help = "a web origin that may call, or *; may be repeated"},
    {"model-name", 0, OPTION_TEXT, "NAME", .help = "the id in /v1/models (default: qwen3.6-35b-a3b)"},
    {"state-dir", 0, OPTION_PATH, "DIR", .help = "keep conversations there across restarts, for 30 days"},
    {"persist", 0, OPTION_CHOICE, "auto|always|never",
     .help = "which go there; auto is all but those that say store: false (default: auto)"},
    {"state-bytes", 0, OPTION_BYTES, "SIZE", "the most that saved prefixes take on disk", 1, 1e15},
    {"cache-bytes", 0, OPTION_BYTES, "SIZE", .help = "memory for saved prefixes; 0 turns the cache off"},
    {"idle-unload", 0, OPTION_DURATION, "TIME", .help = "give the device back when idle (default: 0, never)"},

    {"temp", 0, OPTION_NUMBER, "T", "for requests that set none, as are the next six (default: the model's)",
     0, 2},
    {"top-k", 0, OPTION_INTEGER, "K", "0 is off", 0, INT_MAX},
    {"top-p", 0, OPTION_NUMBER, "P", "1 is off", 0, 1},
    {"min-p", 0, OPTION_NUMBER, "P", "0 is off", 0, 1},
    {"presence-penalty", 0, OPTION_NUMBER, "X", "0 is off", -2, 2},
    {"frequency-penalty", 0, OPTION_NUMBER, "X", "0 is off", -2, 2},
    {"repetition-penalty", 0, OPTION_NUMBER, "X", "1 is off", 0.01, 10},
    {"nothink", 0, OPTION_FLAG, .help = "think only when a request asks for it"},
    {"thinking-budget", 0, OPTION_INTEGER, "N",
     "tokens of thinking, and the most for any effort; -1 is no limit (default: 16384)", -1, INT_MAX},

    {"max-requests", 0, OPTION_INTEGER, "N", "running or waiting; the next gets 429 (default: 64)", 1, 4096},
    {"max-body", 0, OPTION_BYTES, "SIZE", "of a request, with all its images (default: 64M)", 1024,
     API_MAX_BODY_BYTES},
    {"upload-timeout", 0, OPTION_DURATION, "TIME", "for headers, and for a body (default: 60s)", 0.1, 86400},
    {"queue-timeout", 0, OPTION_DURATION, "TIME",
     .help = "for a request's first turn; 0 is none (default: 10m)"},
    {"request-timeout", 0, OPTION_DURATION, "TIME", .help = "for a whole request; 0 is none (default: 2h)"},
    {"heartbeat", 0, OPTION_DURATION, "TIME", "the longest silence in a stream (default: 10s)", 0.01, 60},
    {"stall-timeout", 0, OPTION_DURATION, "TIME",
     .help = "exit if the device makes no progress; 0 is never (default: 2m, or 0 with --device cpu)"},
    {"drain-delay", 0, OPTION_DURATION, "TIME",
     .help = "after SIGTERM, take requests this long while /readyz fails (default: 0)"},
    {"drain-timeout", 0, OPTION_DURATION, "TIME",
     .help = "then let them finish for this long (default: 30s)"},
    {"log-format", 0, OPTION_CHOICE, "text|json",
     .help = "of stderr (default: text on a terminal, else json)"},
    {0},
};

// The values of one or two list options, then NULL.
static const char **list_of(const arguments *given, const char *name, const char *other_name) {
    const char **items = allocate(2, sizeof *items);
    size_t count = 0;
    for (const char *const *each = (const char *const[]){name, other_name, NULL}; *each; each++)
        for (int i = 0; (items[count] = argument_item(given, *each, i)); i++)
            items = reallocate(items, ++count + 1, sizeof *items);
    return items;
}

static const char *default_model_name(const char *folder) {
    char *path = folder_path(folder, "config.json");
    cJSON *config = json_file_read(path, NULL);
    bool is_demo = cJSON_IsTrue(json_file_get(config, "qwarc_demo"));
    cJSON_Delete(config);
    free(path);
    return is_demo ? "qwarc-demo" : "qwen3.6-35b-a3b";
}

static double systemd_watchdog_seconds(void) {
    const char *microseconds = getenv("WATCHDOG_USEC"), *pid = getenv("WATCHDOG_PID");
    return microseconds && (!pid || atol(pid) == getpid()) ? fmax(atof(microseconds) * 1e-6, 0) : 0;
}

static void read_defaults(const arguments *given, server_options *options) {
    options->sampling = (qw_sampling){
        .temperature = (float)argument_number(given, "temp", NAN),
        .top_k = (int)argument_integer(given, "top-k", -1),
        .top_p = (float)argument_number(given, "top-p", NAN),
        .min_p = (float)argument_number(given, "min-p", NAN),
        .presence_penalty = (float)argument_number(given, "presence-penalty", NAN),
        .frequency_penalty = (float)argument_number(given, "frequency-penalty", NAN),
        .repetition_penalty = (float)argument_number(given, "repetition-penalty", NAN),
    };
    int budget = (int)argument_integer(given, "thinking-budget", CHAT_DEFAULT_THINKING_BUDGET);
    options->chat.thinking_budget = budget;
    options->chat.budget_caps_effort = argument_given(given, "thinking-budget");
    options->chat.no_thinking = argument_flag(given, "nothink") || budget == 0;
}

static void read_limits(const arguments *given, server_options *options) {
    int64_t cache_bytes = argument_integer(given, "cache-bytes", 0);
    options->engine.cache_bytes = argument_given(given, "cache-bytes") && !cache_bytes ? -1 : cache_bytes;
    options->engine.state_bytes = argument_integer(given, "state-bytes", 0);
    options->max_requests = (int)argument_integer(given, "max-requests", 64);
    options->max_body = (size_t)argument_integer(given, "max-body", 64 << 20);
    options->upload_timeout = argument_number(given, "upload-timeout", 60);
    options->queue_timeout = argument_number(given, "queue-timeout", 600);
    options->request_timeout = argument_number(given, "request-timeout", 7200);
    options->heartbeat = argument_number(given, "heartbeat", 10);
    bool on_cpu = options->engine.device == QW_DEVICE_CPU; // where one layer of a chunk can take minutes
    options->stall_timeout = argument_number(given, "stall-timeout", on_cpu ? 0 : 120);
    options->idle_unload = argument_number(given, "idle-unload", 0);
    options->drain_delay = argument_number(given, "drain-delay", 0);
    options->drain_timeout = argument_number(given, "drain-timeout", 30);
}

static void prepare_process(void) {
    struct rlimit files;
    if (!getrlimit(RLIMIT_NOFILE, &files)) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    // Left alone, glibc keeps a heap for each of many connections, and comes to keep large bodies in them.
    mallopt(M_ARENA_MAX, 4);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
}

static int serve(const arguments *given) {
    log_format format = argument_choice(given, "log-format", isatty(2) ? LOG_FORMAT_TEXT : LOG_FORMAT_JSON);
    log_set_format(format);
    qw_error error;
    server_options options = {
        .port = (int)argument_integer(given, "port", 8000),
        .allow_no_key = argument_flag(given, "allow-no-key"),
        .notify_socket = getenv("NOTIFY_SOCKET"),
        .watchdog = systemd_watchdog_seconds(),
    };
    if (!common_read_engine_options(given, &options.engine, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILED;
    }
    progress_bar bar = {.label = "loading", .counts_bytes = true};
    options.engine.on_load = format == LOG_FORMAT_TEXT ? progress_bar_update : NULL;
    options.engine.user = &bar;
    options.engine.state_folder = argument_text(given, "state-dir", NULL);
    int persist = argument_choice(given, "persist", PERSIST_AUTO);
    options.chat.stores_always = persist == PERSIST_ALWAYS;
    options.never_persists = persist == PERSIST_NEVER;
    options.model_name = argument_text(given, "model-name", default_model_name(options.engine.model_folder));
    read_defaults(given, &options);
    read_limits(given, &options);

    const char **hosts = list_of(given, "host", NULL), **names = list_of(given, "host", "allow-host");
    const char **origins = list_of(given, "cors-origin", NULL), *key = getenv("QWARC_API_KEY");
    options.hosts = *hosts ? hosts : (const char *const[]){"127.0.0.1", NULL};
    options.access = (access_options){.key = key && *key ? key : NULL,
                                      .key_file = argument_text(given, "api-key-file", NULL),
                                      .hosts = names,
                                      .origins = origins};
    prepare_process();
    bool ok = server_run(&options, &error);
    if (!ok)
        log_error("%s", error.message);
    if (!ok && error.kind == QW_ERROR_DEVICE_HUNG)
        _exit(EXIT_FAILED); // the driver's exit handlers would wait for the device
    free(hosts);
    free(names);
    free(origins);
    return ok ? EXIT_DONE : EXIT_FAILED;
}

const command serve_command = {
    .name = "serve",
    .summary = "answer OpenAI- and Anthropic-style requests over HTTP",
    .description = "A key may also be set as QWARC_API_KEY. SIGTERM lets running requests finish.",
    .tables = {serve_options, common_model_options, common_engine_options},
    .run = serve,
};
