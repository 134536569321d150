#include "server/metrics.h"

#include <dirent.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

enum { BUCKETS = 14, MAX_RESPONSE_KINDS = 512 };

// A row without help is a further sample of the row above it.
typedef struct {
    const char *name, *labels, *help;
} series;

static const series counter_series[METRIC_COUNTER_COUNT] = {
    {"qwarc_prompt_tokens_total", "{source=\"read\"}", "Prompt tokens, read or taken from the prefix cache."},
    {"qwarc_prompt_tokens_total", "{source=\"cache\"}", NULL},
    {"qwarc_output_tokens_total", "", "Tokens generated."},
    {"qwarc_draft_tokens_total", "", "Tokens drafted by speculation."},
    {"qwarc_draft_tokens_accepted_total", "", "Drafted tokens that were kept."},
    {"qwarc_engine_seconds_total", "{phase=\"prefill\"}", "Time that the engine has worked."},
    {"qwarc_engine_seconds_total", "{phase=\"decode\"}", NULL},
    {"qwarc_cache_lookups_total", "{result=\"hit\"}",
     "Completed generations, by whether they reused a prefix."},
    {"qwarc_cache_lookups_total", "{result=\"miss\"}", NULL},
    {"qwarc_generations_total", "{outcome=\"completed\"}", "Generations that have ended."},
    {"qwarc_generations_total", "{outcome=\"abandoned\"}", NULL},
    {"qwarc_generations_total", "{outcome=\"failed\"}", NULL},
};

static const double wait_bounds[BUCKETS] = {0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 180, 600};
static const double token_bounds[BUCKETS] = {0.001, 0.0025, 0.005, 0.0075, 0.01, 0.0125, 0.015,
                                             0.02,  0.03,   0.05,  0.1,    0.25, 1,      5};

static const struct {
    const char *name, *help;
    const double *bounds;
} histogram_series[METRIC_HISTOGRAM_COUNT] = {
    {"qwarc_queue_wait_seconds", "From a request's arrival until it is admitted.", wait_bounds},
    {"qwarc_time_to_first_token_seconds", "From a request's arrival to its first token.", wait_bounds},
    {"qwarc_time_per_token_seconds", "From one token of a reply to the next.", token_bounds},
};

static struct {
    pthread_mutex_t lock;
    double counters[METRIC_COUNTER_COUNT];
    struct {
        double in_bucket[BUCKETS + 1], sum;
    } histograms[METRIC_HISTOGRAM_COUNT];
    struct {
        const char *route;
        int status;
        double count;
    } responses[MAX_RESPONSE_KINDS];
    metric_generation recent[METRIC_RECENT_COUNT]; // the latest first
    int recent_count;
} totals = {.lock = PTHREAD_MUTEX_INITIALIZER};

void metrics_add(metric_counter counter, double amount) {
    pthread_mutex_lock(&totals.lock);
    totals.counters[counter] += amount;
    pthread_mutex_unlock(&totals.lock);
}

double metrics_read(metric_counter counter) {
    pthread_mutex_lock(&totals.lock);
    double total = totals.counters[counter];
    pthread_mutex_unlock(&totals.lock);
    return total;
}

void metrics_add_generation(const metric_generation *ended) {
    pthread_mutex_lock(&totals.lock);
    memmove(totals.recent + 1, totals.recent, sizeof totals.recent - sizeof *ended);
    totals.recent[0] = *ended;
    totals.recent_count += totals.recent_count < METRIC_RECENT_COUNT;
    pthread_mutex_unlock(&totals.lock);
}

int metrics_recent(metric_generation latest_first[static METRIC_RECENT_COUNT]) {
    pthread_mutex_lock(&totals.lock);
    memcpy(latest_first, totals.recent, sizeof totals.recent);
    int count = totals.recent_count;
    pthread_mutex_unlock(&totals.lock);
    return count;
}

void metrics_observe(metric_histogram histogram, double seconds) {
    int bucket = 0;
    while (bucket < BUCKETS && seconds > histogram_series[histogram].bounds[bucket])
        bucket++;
    pthread_mutex_lock(&totals.lock);
    totals.histograms[histogram].in_bucket[bucket]++;
    totals.histograms[histogram].sum += seconds > 0 ? seconds : 0;
    pthread_mutex_unlock(&totals.lock);
}

void metrics_count_response(const char *route, int status) {
    pthread_mutex_lock(&totals.lock);
    for (int i = 0; i < MAX_RESPONSE_KINDS; i++) {
        const char *known = totals.responses[i].route;
        if (!known || (totals.responses[i].status == status && !strcmp(known, route))) {
            totals.responses[i].route = route;
            totals.responses[i].status = status;
            totals.responses[i].count++;
            break;
        }
    }
    pthread_mutex_unlock(&totals.lock);
}

static void write_heading(buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_sample(buffer *out, series sample, double value) {
    if (sample.help)
        write_heading(out, sample.name, strstr(sample.name, "_total") ? "counter" : "gauge", sample.help);
    buffer_printf(out, "%s%s %.15g\n", sample.name, sample.labels, value);
}

static void write_histogram(buffer *out, int index) {
    const char *name = histogram_series[index].name;
    write_heading(out, name, "histogram", histogram_series[index].help);
    double count = 0;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        count += totals.histograms[index].in_bucket[bucket];
        buffer_printf(out, "%s_bucket{le=\"%g\"} %.0f\n", name, histogram_series[index].bounds[bucket],
                      count);
    }
    count += totals.histograms[index].in_bucket[BUCKETS];
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %.0f\n%s_sum %.15g\n%s_count %.0f\n", name, count, name,
                  totals.histograms[index].sum, name, count);
}

static void write_totals(buffer *out) {
    pthread_mutex_lock(&totals.lock);
    write_heading(out, "qwarc_http_responses_total", "counter", "Responses begun, by route and status.");
    for (int i = 0; i < MAX_RESPONSE_KINDS && totals.responses[i].route; i++)
        buffer_printf(out, "qwarc_http_responses_total{route=\"%s\",status=\"%d\"} %.0f\n",
                      totals.responses[i].route, totals.responses[i].status, totals.responses[i].count);
    for (int i = 0; i < METRIC_COUNTER_COUNT; i++)
        write_sample(out, counter_series[i], totals.counters[i]);
    for (int i = 0; i < METRIC_HISTOGRAM_COUNT; i++)
        write_histogram(out, i);
    pthread_mutex_unlock(&totals.lock);
}

static double resident_bytes(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "re");
    if (file) {
        if (fscanf(file, "%*s %ld", &pages) != 1)
            pages = 0;
        fclose(file);
    }
    return (double)pages * (double)sysconf(_SC_PAGESIZE);
}

static int open_descriptors(void) {
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return 0;
    int count = -1; // the folder's own
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static double cpu_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

void metrics_write(const metric_gauges *gauges, buffer *out) {
    const qw_engine_stats *engine = &gauges->engine;
    const struct {
        series sample;
        double value;
    } rows[] = {
        {{"qwarc_ready", "", "Whether /readyz answers 200."}, gauges->ready},
        {{"qwarc_model_loaded", "", "Whether the model is on the device."}, engine->loaded},
        {{"qwarc_queue_requests", "{state=\"running\"}", "Generations in hand."}, gauges->running},
        {{"qwarc_queue_requests", "{state=\"waiting\"}", NULL}, gauges->waiting},
        {{"qwarc_queue_limit_requests", "", "The most generations in hand."}, gauges->max_requests},
        {{"qwarc_paused_sequences", "", "Replies and prompts that have begun, and wait for memory."},
         engine->paused_sessions},
        {{"qwarc_parked_bytes_total", "", "State that paused ones moved to host memory."},
         engine->parked_bytes},
        {{"qwarc_steps_total", "", "Decode steps."}, engine->steps},
        {{"qwarc_step_sequences_total", "", "Replies in each step, summed."}, engine->step_sessions},
        {{"qwarc_connections", "", "Open connections."}, gauges->connections},
        {{"qwarc_device_memory_bytes", "{use=\"weights\"}", "Device memory held."}, engine->weight_bytes},
        {{"qwarc_device_memory_bytes", "{use=\"scratch\"}", NULL}, engine->scratch_bytes},
        {{"qwarc_device_memory_bytes", "{use=\"state\"}", NULL}, engine->state_bytes},
        {{"qwarc_cache_bytes", "{place=\"memory\"}", "Size of the saved prefixes."}, engine->cache_bytes},
        {{"qwarc_cache_bytes", "{place=\"disk\"}", NULL}, engine->state_folder_bytes},
        {{"qwarc_cache_snapshots", "", "Saved prefixes."}, engine->snapshots},
        {{"qwarc_cache_evictions_total", "", "Saved prefixes given up for room."}, engine->evictions},
        {{"qwarc_picture_cache_bytes", "", "Embeddings of pictures in host memory."}, engine->picture_bytes},
        {{"qwarc_pictures_decoded_total", "", "Pictures whose files were decoded."},
         engine->pictures_decoded},
        {{"qwarc_pictures_encoded_total", "", "Pictures that the vision tower read."},
         engine->pictures_encoded},
        {{"qwarc_kernel_fallbacks", "", "GPU features that failed the self-check."},
         engine->kernel_fallbacks},
        {{"qwarc_model_loads_total", "", "Times that the model was put on the device."}, engine->loads},
        {{"qwarc_device_recoveries_total", "", "Restarts after a lost device."}, gauges->restarts},
        {{"process_resident_memory_bytes", "", "Resident memory."}, resident_bytes()},
        {{"process_open_fds", "", "Open file descriptors."}, open_descriptors()},
        {{"process_cpu_seconds_total", "", "User and system CPU time."}, cpu_seconds()},
        {{"process_start_time_seconds", "", "When the process started, in Unix time."}, gauges->started_at},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        write_sample(out, rows[i].sample, rows[i].value);
    write_totals(out);
}
