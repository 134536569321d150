// Requests as the engine's tests make them, on any backend.
#pragma once

#include <ftw.h>
#include <xxhash.h>

#include "base/log.h"
#include "bench/noise_picture.h"
#include "engine.h"
#include "tests/check.h"

enum { MOST_TOKENS = 20000, MOST_OUTPUT = 600, TEST_TOKEN_IDS = 80 };

static qw_error error;

typedef struct {
    int32_t ids[MOST_TOKENS];
    int count;
    int points[128], point_count; // where messages start
    qw_picture pictures[64];
    int picture_count;
    uint64_t scope;
    bool no_cache;
    qw_retention retention;
} conversation;

typedef struct {
    int32_t ids[MOST_OUTPUT];
    int count, wanted, vocabulary;
    uint64_t logits_hash; // of every bit of every row
    qw_timings timings;
} reply;

static inline uint32_t next_random(uint32_t *state) {
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static inline void add_message(conversation *chat, int length, uint32_t seed) {
    chat->points[chat->point_count++] = chat->count;
    seed = seed * 2654435761U + 1;
    for (int i = 0; i < length; i++)
        chat->ids[chat->count++] = (int32_t)(next_random(&seed) % TEST_TOKEN_IDS);
}

// A message, then the header that a reply follows.
static inline void add_question(conversation *chat, int length, uint32_t seed) {
    add_message(chat, length, seed);
    add_message(chat, 3, 0);
}

// As in a real prompt, the tokens in a picture's place are the same whatever it shows.
static inline void add_picture(conversation *chat, int rows, int columns, uint32_t seed) {
    chat->pictures[chat->picture_count++] = noise_picture(chat->count, rows, columns, seed);
    for (int i = 0; i < rows * columns; i++)
        chat->ids[chat->count++] = 0;
}

static inline void add_reply(conversation *chat, const reply *answer) {
    memcpy(chat->ids + chat->count, answer->ids, (size_t)answer->count * sizeof(int32_t));
    chat->count += answer->count;
}

static inline qw_prompt prompt_of(const conversation *chat) {
    return (qw_prompt){.tokens = chat->ids,
                       .count = chat->count,
                       .pictures = chat->pictures,
                       .picture_count = chat->picture_count,
                       .branch_points = chat->points,
                       .branch_point_count = chat->point_count,
                       .cache_scope = chat->scope,
                       .no_cache = chat->no_cache,
                       .retention = chat->retention};
}

static inline bool collect(void *user, const qw_token *token) {
    reply *answer = user;
    answer->ids[answer->count++] = token->token;
    answer->logits_hash =
        XXH3_64bits_withSeed(token->logits, (size_t)answer->vocabulary * sizeof(float), answer->logits_hash);
    return true;
}

static inline qw_generation sampled(uint64_t seed) {
    return (qw_generation){.sampling = {.temperature = 0.9f, .top_k = 20, .top_p = 0.95f, .seed = seed}};
}

static inline qw_generation into_reply(qw_engine *engine, qw_generation generation, reply *answer) {
    answer->vocabulary = qw_engine_describe(engine)->vocabulary;
    generation.max_tokens = answer->wanted;
    generation.details.logits = true;
    generation.on_token = collect;
    generation.user = answer;
    return generation;
}

static inline qw_session *start_asking(qw_engine *engine, const conversation *chat, qw_generation generation,
                                       reply *answer) {
    qw_prompt prompt = prompt_of(chat);
    generation = into_reply(engine, generation, answer);
    return qw_session_open(engine, &prompt, &generation, &error);
}

// Steps until the session has ended, and closes it. False, with `error`, if it failed or could not be opened.
static inline bool finish_asking(qw_engine *engine, qw_session *session, reply *answer) {
    if (!session)
        return false;
    const qw_session_report *report = qw_session_look(session);
    while (report->phase < QW_SESSION_DONE)
        qw_engine_step(engine);
    answer->timings = report->timings;
    error = report->error;
    qw_session_close(session);
    return error.kind == QW_OK;
}

static inline reply ask_with(qw_engine *engine, const conversation *chat, qw_generation generation,
                             reply answer) {
    CHECK_OK(finish_asking(engine, start_asking(engine, chat, generation, &answer), &answer), error);
    CHECK_INT(answer.timings.cached_tokens + answer.timings.prompt_tokens, chat->count);
    CHECK_INT(answer.timings.output_tokens, answer.wanted);
    return answer;
}

static inline reply ask(qw_engine *engine, const conversation *chat, int tokens) {
    return ask_with(engine, chat, sampled(7), (reply){.wanted = tokens});
}

static inline reply ask_cold(qw_engine *engine, const conversation *chat, int tokens) {
    static conversation cold;
    cold = *chat;
    cold.no_cache = true;
    return ask(engine, &cold, tokens);
}

static inline bool same_reply(reply a, reply b) {
    return a.count == b.count && a.logits_hash == b.logits_hash &&
           memcmp(a.ids, b.ids, (size_t)a.count * sizeof(int32_t)) == 0;
}

static inline qw_engine *open_engine(qw_options options) {
    log_set_level(LOG_LEVEL_WARNING);
    options.model_folder = options.model_folder ? options.model_folder : "no-folder";
    options.token_count = options.token_count ? options.token_count : TEST_TOKEN_IDS;
    qw_engine *engine = qw_engine_open(&options, &error);
    CHECK_OK(engine, error);
    return engine;
}

static inline void tidy(qw_engine *engine) {
    while (qw_engine_tidy(engine))
        continue;
}

static char scratch_path[] = "/tmp/qwarc-test-XXXXXX";

static inline int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)kind, (void)where;
    return remove(path);
}

static inline void remove_scratch_folder(void) {
    nftw(scratch_path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

// The same one for the whole case; it goes when the case has passed.
static inline const char *scratch_folder(void) {
    if (strstr(scratch_path, "XXXXXX")) {
        CHECK(mkdtemp(scratch_path));
        atexit(remove_scratch_folder);
    }
    return scratch_path;
}
