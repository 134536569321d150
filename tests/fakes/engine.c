// A scripted engine.h. tests/server/harness.py lists what a script and the settings may say.
// The model folder holds tokenizer.json, engine.json (settings) and scripts.jsonl, which tests append to.
// Each closed session that was admitted is appended to sessions.jsonl there.
#include "engine.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/sampling.h"
#include "tok.h"

enum { CHUNK = 256, SUBMISSIONS = 4, MAX_SAVED = 256, MAX_SCRIPTS = 4096, WEIGHT_BYTES = 1 << 20 };

static const double MASK_SECONDS = 0.001;

typedef struct {
    uint64_t scope, hash;
    int length;
} saved_prefix;

struct qw_engine {
    qw_options options;
    qw_engine_info info;
    tokenizer *tok;
    json *settings;
    FILE *script_file, *session_file;
    json *scripts[MAX_SCRIPTS];
    bool used[MAX_SCRIPTS];
    int script_count;
    qw_session *sessions;          // in the order of their arrival
    saved_prefix saved[MAX_SAVED]; // a ring
    size_t saved_count;
    qw_error breakdown;
    pthread_mutex_t lock; // of all below
    qw_engine_stats stats;
    uint64_t pictures_decoded; // by qw_engine_check_picture
};

struct qw_session {
    qw_engine *engine;
    qw_session *next;
    qw_prompt prompt; // its branch points and pictures are the session's own, and its tokens are in `tokens`
    qw_generation generation;
    qw_session_report report;
    const json *script;
    token_list tokens, planned; // prompt then output; what the script says
    int positions, submissions, next_planned;
    int32_t *keys; // [prompt.count]: the prompt as saved prefixes know it, pictures included
    uint64_t random;
    double due; // when its next piece of work ends
    float *logits;
};

static double number(const json *object, const char *key, double fallback) {
    json_to_double(json_get(object, key), &fallback);
    return fallback;
}

static void pause_for(double seconds) {
    if (seconds > 0)
        nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

static void set_stats(qw_engine *engine, qw_engine_stats stats) {
    pthread_mutex_lock(&engine->lock);
    engine->stats = stats;
    pthread_mutex_unlock(&engine->lock);
}

qw_engine_stats qw_engine_measure(qw_engine *engine) {
    pthread_mutex_lock(&engine->lock);
    qw_engine_stats stats = engine->stats;
    stats.pictures_decoded = engine->pictures_decoded;
    pthread_mutex_unlock(&engine->lock);
    return stats;
}

static bool fail_as(qw_engine *engine, const json *fault, qw_error *error) {
    while (json_is_string(fault, "hang"))
        pause();
    qw_engine_stats stats = engine->stats;
    stats.broken = json_is_string(fault, "broken");
    set_stats(engine, stats);
    qw_error_kind kind = stats.broken                      ? QW_ERROR_DEVICE_LOST
                         : json_is_string(fault, "memory") ? QW_ERROR_MEMORY
                                                           : QW_ERROR_FAILED;
    if (stats.broken)
        fail(&engine->breakdown, kind, "scripted fault: broken");
    return fail(error, kind, "scripted fault: %s", json_string(fault));
}

bool qw_engine_check(const qw_engine *engine, qw_error *error) {
    return engine->breakdown.kind == QW_OK ||
           fail(error, engine->breakdown.kind, "%s", engine->breakdown.message);
}

static bool load(qw_engine *engine, qw_error *error) {
    const json *fault = json_get(engine->settings, engine->stats.loads ? "reload_fault" : "load_fault");
    if (fault)
        return fail_as(engine, fault, error);
    int64_t steps = 1 + (int64_t)(100 * number(engine->settings, "load_seconds", 0));
    for (int64_t step = 1; step <= steps; step++) {
        pause_for(step > 1 ? 0.01 : 0);
        qw_progress *on_load = engine->options.on_load;
        if (on_load && !on_load(engine->options.user, WEIGHT_BYTES * step / steps, WEIGHT_BYTES))
            return fail(error, QW_ERROR_CANCELLED, "loading was stopped");
    }
    uint64_t loads = engine->stats.loads + 1;
    set_stats(engine, (qw_engine_stats){.loaded = true, .weight_bytes = WEIGHT_BYTES, .loads = loads});
    return true;
}

static const char *path_in(const char *folder, const char *name, char path[static 4096]) {
    snprintf(path, 4096, "%s/%s", folder, name);
    return path;
}

qw_engine *qw_engine_open(const qw_options *options, qw_error *error) {
    qw_engine *engine = allocate(1, sizeof *engine);
    pthread_mutex_init(&engine->lock, NULL);
    engine->options = *options;
    const char *folder = options->model_folder;
    char path[4096];
    buffer text = {0};
    if ((engine->tok = tok_open(folder, error)) &&
        file_read(path_in(folder, "engine.json", path), &text, error))
        engine->settings = json_parse(text.data, text.length, NULL, error);
    buffer_free(&text);
    if (!engine->settings || !load(engine, error)) {
        qw_engine_close(engine);
        return NULL;
    }
    engine->script_file = fopen(path_in(folder, "scripts.jsonl", path), "a+");
    engine->session_file = fopen(path_in(folder, "sessions.jsonl", path), "a");
    const char *device_name = json_string(json_get(engine->settings, "device_name"));
    engine->info = (qw_engine_info){
        .device = options->device ? options->device : QW_DEVICE_LEVEL_ZERO,
        .device_name = device_name ? device_name : "scripted",
        .context = options->context ? options->context : (int)number(engine->settings, "context", 131072),
        .vocabulary = (tok_count(engine->tok) + 63) / 32 * 32,
        .sampling = {.temperature = 1, .top_k = 20, .top_p = 0.95f, .repetition_penalty = 1},
        .end_tokens = {tok_control(engine->tok, "<|im_end|>"), tok_control(engine->tok, "<|endoftext|>")},
        .end_token_count = 2,
        .why_no_sight = "the scripted model has no vision tower",
    };
    if (number(engine->settings, "vision", 0) && options->image_tokens >= 0)
        engine->info.image_tokens = options->image_tokens ? options->image_tokens : 2048;
    return engine;
}

void qw_engine_close(qw_engine *engine) {
    if (!engine)
        return;
    if (engine->sessions)
        abort();
    for (int i = 0; i < engine->script_count; i++)
        json_free(engine->scripts[i]);
    if (engine->script_file)
        fclose(engine->script_file);
    if (engine->session_file)
        fclose(engine->session_file);
    json_free(engine->settings);
    tok_close(engine->tok);
    free(engine);
}

const qw_engine_info *qw_engine_describe(const qw_engine *engine) {
    return &engine->info;
}

bool qw_engine_tidy(qw_engine *engine) {
    (void)engine;
    return false;
}

bool qw_engine_forget(qw_engine *engine, uint64_t owner, qw_error *error) {
    (void)engine, (void)owner, (void)error; // it writes no files
    return true;
}

bool qw_engine_unload(qw_engine *engine, qw_error *error) {
    if (engine->sessions)
        return fail(error, QW_ERROR_FAILED, "a session is open");
    set_stats(engine, (qw_engine_stats){.loads = engine->stats.loads});
    return true;
}

// Unlike the real engine, it decodes a picture whenever it is shown one.
static bool decode_picture(const qw_picture *picture, double mean[3], qw_error *error) {
    size_t pixels = (size_t)picture->rows * (size_t)picture->columns * QW_TOKEN_SIDE * QW_TOKEN_SIDE;
    uint8_t *rgb = allocate(pixels, 3);
    bool is_sound = picture->decode(picture, rgb, error);
    for (int channel = 0; channel < 3; channel++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < pixels; i++)
            sum += rgb[3 * i + (size_t)channel];
        mean[channel] = (double)sum / (double)pixels;
    }
    free(rgb);
    return is_sound;
}

bool qw_engine_check_picture(qw_engine *engine, uint64_t cache_scope, const qw_picture *picture,
                             qw_error *error) {
    (void)cache_scope;
    pthread_mutex_lock(&engine->lock);
    engine->pictures_decoded++;
    pthread_mutex_unlock(&engine->lock);
    return decode_picture(picture, (double[3]){0}, error);
}

static void *duplicate(const void *items, int count, size_t size) {
    void *copy = allocate((size_t)count, size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

qw_session *qw_session_open(qw_engine *engine, const qw_prompt *prompt, const qw_generation *generation,
                            qw_error *error) {
    if (!engine->stats.loaded && !load(engine, error))
        return NULL;
    qw_session *session = allocate(1, sizeof *session), **last = &engine->sessions;
    *session = (qw_session){.engine = engine, .prompt = *prompt};
    if (generation)
        session->generation = *generation;
    session->positions =
        prompt->count + smaller(session->generation.max_tokens, engine->info.context - prompt->count);
    session->prompt.branch_points = duplicate(prompt->branch_points, prompt->branch_point_count, sizeof(int));
    session->generation.biases =
        duplicate(session->generation.biases, session->generation.bias_count, sizeof(qw_bias));
    token_list_append(&session->tokens, prompt->tokens, prompt->count);
    session->prompt.tokens = NULL;
    session->prompt.pictures = duplicate(prompt->pictures, prompt->picture_count, sizeof(qw_picture));
    session->keys = duplicate(prompt->tokens, prompt->count, sizeof(int32_t));
    for (const qw_picture *each = prompt->pictures; each < prompt->pictures + prompt->picture_count; each++) {
        int tokens = each->rows * each->columns;
        if (tokens > engine->info.image_tokens || each->position + tokens >= prompt->count)
            abort();
        for (int i = 0; i < tokens; i++)
            session->keys[each->position + i] =
                (int32_t)XXH3_64bits_withSeed(each->hash, sizeof each->hash, (uint64_t)each->columns);
    }
    session->logits = allocate((size_t)engine->info.vocabulary, sizeof(float));
    while (*last)
        last = &(*last)->next;
    return *last = session;
}

static uint64_t hash_tokens(const qw_session *session, int count) {
    uint64_t hash = 1;
    for (int i = 0; i < count; i++)
        hash = (hash ^ (uint64_t)(i < session->prompt.count ? session->keys : session->tokens.ids)[i]) *
               0x100000001b3;
    return hash;
}

static void save_prefix(qw_session *session, int length) {
    qw_engine *engine = session->engine;
    if (!session->prompt.no_cache && length > 0)
        engine->saved[engine->saved_count++ % MAX_SAVED] =
            (saved_prefix){session->prompt.cache_scope, hash_tokens(session, length), length};
}

static int longest_saved_prefix(const qw_session *session) {
    const qw_prompt *prompt = &session->prompt;
    const saved_prefix *first = session->engine->saved;
    int longest = 0, limit = prompt->on_score ? prompt->score_from : prompt->count;
    for (const saved_prefix *saved = first; saved < first + MAX_SAVED; saved++)
        if (saved->scope == prompt->cache_scope && saved->length > longest && saved->length < limit &&
            saved->hash == hash_tokens(session, saved->length))
            longest = saved->length;
    return prompt->no_cache ? 0 : longest;
}

static void put_tokens(json_writer *writer, const qw_session *session, const char *text_key,
                       const char *ids_key, int from, int to) {
    buffer text = {0};
    json_begin_array(writer, ids_key);
    for (int i = from; i < to; i++) {
        json_put_int(writer, NULL, session->tokens.ids[i]);
        tok_decode(session->engine->tok, &session->tokens.ids[i], 1, &text);
    }
    json_end_array(writer);
    json_put_text(writer, text_key, text.data ? text.data : "", text.length);
    buffer_free(&text);
}

static void put_pictures(json_writer *writer, const qw_prompt *prompt) {
    json_begin_array(writer, "pictures");
    for (const qw_picture *each = prompt->pictures; each < prompt->pictures + prompt->picture_count; each++) {
        double mean[3];
        qw_error error;
        if (!decode_picture(each, mean, &error))
            abort(); // the caller was to leave it out
        json_begin_object(writer, NULL);
        json_put_int(writer, "position", each->position);
        json_put_int(writer, "rows", each->rows);
        json_put_int(writer, "columns", each->columns);
        json_begin_array(writer, "mean");
        for (int channel = 0; channel < 3; channel++)
            json_put_int(writer, NULL, lround(mean[channel]));
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void record(const qw_session *session) {
    buffer line = {0};
    json_writer writer = {.out = &line};
    json_begin_object(&writer, NULL);
    put_tokens(&writer, session, "prompt", "prompt_tokens", 0, session->prompt.count);
    put_tokens(&writer, session, "output", "output_tokens", session->prompt.count, session->tokens.count);
    put_pictures(&writer, &session->prompt);
    json_put_int(&writer, "cached", session->report.timings.cached_tokens);
    json_put_int(&writer, "read", session->report.timings.prompt_tokens);
    json_put_int(&writer, "positions", session->positions);
    json_put_float(&writer, "temperature", session->generation.sampling.temperature);
    json_put_int(&writer, "top_k", session->generation.sampling.top_k);
    json_put_float(&writer, "top_p", session->generation.sampling.top_p);
    json_put_float(&writer, "min_p", session->generation.sampling.min_p);
    json_put_float(&writer, "presence_penalty", session->generation.sampling.presence_penalty);
    json_put_float(&writer, "frequency_penalty", session->generation.sampling.frequency_penalty);
    json_put_float(&writer, "repetition_penalty", session->generation.sampling.repetition_penalty);
    json_put_int(&writer, "seed", (int64_t)session->generation.sampling.seed);
    json_end_object(&writer);
    fprintf(session->engine->session_file, "%s\n", line.data);
    fflush(session->engine->session_file);
    buffer_free(&line);
}

void qw_session_close(qw_session *session) {
    if (!session)
        return;
    // As on a device, the last token that was chosen has not been read.
    save_prefix(session,
                session->report.timings.output_tokens ? session->tokens.count - 1 : session->report.read);
    if (session->report.phase != QW_SESSION_WAITING && number(session->engine->settings, "record", 1))
        record(session);
    qw_session **link = &session->engine->sessions;
    while (*link != session)
        link = &(*link)->next;
    *link = session->next;
    free((void *)session->prompt.branch_points);
    free((void *)session->prompt.pictures);
    free(session->keys);
    free((void *)session->generation.biases);
    token_list_free(&session->tokens);
    token_list_free(&session->planned);
    free(session->logits);
    free(session);
}

static const json *take_script(qw_engine *engine, const buffer *prompt) {
    char *line = NULL;
    size_t capacity = 0;
    clearerr(engine->script_file);
    for (ssize_t length; (length = getline(&line, &capacity, engine->script_file)) > 0;) {
        json *script = json_parse(line, (size_t)length, NULL, NULL);
        if (!script || engine->script_count == MAX_SCRIPTS)
            abort();
        engine->scripts[engine->script_count++] = script;
    }
    free(line);
    for (int i = 0; i < engine->script_count; i++) {
        const json *script = engine->scripts[i], *when = json_get(script, "when");
        if (!engine->used[i] && (!when || memmem(prompt->data, prompt->length, when->text, when->length))) {
            engine->used[i] = !json_is_true(json_get(script, "keep"));
            return script;
        }
    }
    return NULL;
}

// With no scripted output, the reply repeats the last user message, so that a test can tell replies apart.
static void plan_echo(qw_session *session, const buffer *prompt) {
    static const char user[] = "<|im_start|>user\n", open[] = "<think>\n";
    const tokenizer *tok = session->engine->tok;
    const char *start = prompt->data, *found;
    while ((found = strstr(start, user)))
        start = found + strlen(user);
    const char *end = strstr(start, "<|im_end|>");
    bool thinks =
        prompt->length >= strlen(open) && !strcmp(prompt->data + prompt->length - strlen(open), open);
    const char *opening = thinks ? "Hm.\n</think>\n\nEcho: " : "Echo: ";
    tok_encode_with_controls(tok, opening, strlen(opening), &session->planned);
    tok_encode(tok, start, strnlen(start, end && end - start < 200 ? (size_t)(end - start) : 200),
               &session->planned);
}

static void plan_output(qw_session *session) {
    buffer prompt = {0};
    tok_decode(session->engine->tok, session->tokens.ids, session->tokens.count, &prompt);
    session->script = take_script(session->engine, &prompt);
    const json *pieces = json_get(session->script, "pieces");
    JSON_FOR_EACH (piece, pieces) {
        int64_t id;
        if (json_to_int64(piece, &id))
            token_list_push(&session->planned, (int32_t)id);
        else
            tok_encode_with_controls(session->engine->tok, piece->text, piece->length, &session->planned);
    }
    if (!pieces)
        plan_echo(session, &prompt);
    buffer_free(&prompt);
}

// The token has logit 8, and its successors 7, 6... down to 0, where all the rest are.
static const float *logits_for(qw_session *session, int32_t token) {
    int count = tok_count(session->engine->tok);
    memset(session->logits, 0, (size_t)session->engine->info.vocabulary * sizeof(float));
    for (int rank = 0; rank < 8; rank++)
        session->logits[(token + rank) % count] = (float)(8 - rank);
    return session->logits;
}

static qw_token describe_token(qw_session *session, const qw_details *details, int32_t token,
                               qw_logprobs *logprobs) {
    const float *logits = details->logits || details->logprobs ? logits_for(session, token) : NULL;
    if (details->logprobs)
        *logprobs = sampling_logprobs(logits, tok_count(session->engine->tok), token, details->top_logprobs);
    return (qw_token){token, details->logprobs ? logprobs : NULL, details->logits ? logits : NULL};
}

static void read_chunk(qw_session *session) {
    const qw_prompt *prompt = &session->prompt;
    int from = session->report.read, to = smaller(from + CHUNK, prompt->count);
    for (int i = 0; i < prompt->branch_point_count; i++)
        if (prompt->branch_points[i] > from && prompt->branch_points[i] <= to)
            save_prefix(session, prompt->branch_points[i]);
    for (int position = from + 1; prompt->on_score && position <= to; position++)
        if (position >= prompt->score_from && position < prompt->count) {
            qw_logprobs logprobs;
            qw_token token =
                describe_token(session, &prompt->details, session->tokens.ids[position], &logprobs);
            prompt->on_score(prompt->user, position, &token);
        }
    session->report.read = to;
    session->report.timings.prompt_tokens += to - from;
    if (to == prompt->count)
        session->report.phase = to == session->positions ? QW_SESSION_DONE : QW_SESSION_DECODING;
}

static bool is_allowed(const qw_generation *generation, const uint32_t *mask, int32_t token) {
    for (int i = 0; i < generation->bias_count; i++)
        if (generation->biases[i].token == token && generation->biases[i].bias <= -100)
            return false;
    return !mask || mask[token / 32] >> token % 32 & 1;
}

// The script's next token, or else a seeded pick of the allowed ones. -1 if there is none.
static int32_t sample(qw_session *session, const uint32_t *mask) {
    const qw_generation *generation = &session->generation;
    const token_list *planned = &session->planned;
    if (session->next_planned == planned->count && json_is_true(json_get(session->script, "loop")))
        session->next_planned = 0;
    int32_t token = session->next_planned < planned->count ? planned->ids[session->next_planned++]
                                                           : session->engine->info.end_tokens[0];
    if (is_allowed(generation, mask, token))
        return token;
    token = -1;
    int seen = 0;
    for (int32_t candidate = 0; candidate < tok_count(session->engine->tok); candidate++) {
        session->random = session->random * 6364136223846793005U + 2 * generation->sampling.seed + 1;
        if (is_allowed(generation, mask, candidate) && (session->random >> 33) % (uint64_t)++seen == 0)
            token = candidate;
    }
    return token;
}

static void generate_token(qw_session *session) {
    const qw_generation *generation = &session->generation;
    qw_session_report *report = &session->report;
    const json *fault = json_get(session->script, "fault");
    if (fault && report->timings.output_tokens >= number(session->script, "fault_at", 0)) {
        fail_as(session->engine, fault, &report->error);
        report->phase = QW_SESSION_FAILED;
        return;
    }
    const uint32_t *mask = NULL;
    int32_t chosen = generation->force ? generation->force(generation->user) : -1;
    if (chosen < 0 && generation->mask && !generation->mask(generation->user, MASK_SECONDS, &mask))
        return;
    if (chosen < 0 && (chosen = sample(session, mask)) >= 0 && generation->revise)
        chosen = generation->revise(generation->user, chosen);
    if (chosen < 0) {
        fail(&report->error, QW_ERROR_FAILED, "the mask allows no token");
        report->phase = QW_SESSION_FAILED;
        return;
    }
    qw_logprobs logprobs;
    qw_token token = describe_token(session, &generation->details, chosen, &logprobs);
    token_list_push(&session->tokens, chosen);
    report->timings.output_tokens++;
    if (!generation->on_token(generation->user, &token) || session->tokens.count == session->positions)
        report->phase = QW_SESSION_DONE;
}

static bool is_running(const qw_session *session) {
    return session->report.phase == QW_SESSION_READING || session->report.phase == QW_SESSION_DECODING;
}

static double seconds_of_next_piece(const qw_session *session) {
    return session->report.phase == QW_SESSION_READING
               ? number(session->script, "chunk_seconds", 0) / SUBMISSIONS
               : number(session->script, "token_seconds", 0);
}

// True if it let any in.
static bool admit(qw_engine *engine) {
    int room = (int)number(engine->settings, "max_sessions", 16);
    bool admitted = false;
    for (const qw_session *each = engine->sessions; each; each = each->next)
        room -= is_running(each);
    for (qw_session *each = engine->sessions; each && room > 0; each = each->next) {
        qw_session_report *report = &each->report;
        if (report->phase != QW_SESSION_WAITING)
            continue;
        report->phase = QW_SESSION_READING;
        report->read = report->timings.cached_tokens = report->timings.common_prefix =
            longest_saved_prefix(each);
        plan_output(each);
        each->due = clock_seconds() + seconds_of_next_piece(each);
        admitted = true;
        room--;
    }
    return admitted;
}

// Sessions keep their own pace, as if the device had room for all. A piece of work cannot be cut short.
bool qw_engine_step(qw_engine *engine) {
    if (admit(engine))
        return true;
    qw_session *next = NULL;
    for (qw_session *each = engine->sessions; each; each = each->next)
        if (is_running(each) && (!next || each->due < next->due))
            next = each;
    if (!next)
        return false;
    double started = clock_seconds();
    pause_for(next->due - started);
    qw_timings *timings = &next->report.timings;
    bool is_reading = next->report.phase == QW_SESSION_READING;
    if (!is_reading)
        generate_token(next);
    else if (++next->submissions % SUBMISSIONS == 0)
        read_chunk(next);
    *(is_reading ? &timings->prompt_seconds : &timings->output_seconds) += clock_seconds() - started;
    timings->output_share_seconds = timings->output_seconds;
    next->due = clock_seconds() + seconds_of_next_piece(next);
    return true;
}

const qw_session_report *qw_session_look(const qw_session *session) {
    return &session->report;
}

// Other commands link with this.
bool qw_plan_memory(const qw_options *options, qw_memory_plan *plan, qw_error *error) {
    (void)options;
    (void)plan;
    return fail(error, QW_ERROR_FAILED, "the scripted engine has no memory plan");
}
