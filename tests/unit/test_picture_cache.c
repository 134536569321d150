// Pictures in the engine, on the fake backend: their positions, their turns, and what is remembered of them.
#include <glob.h>
#include <pthread.h>
#include <stdatomic.h>

#include "engine/internal.h"
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat, other;

static qw_engine *open_on_folder(void) {
    return open_engine((qw_options){.state_folder = scratch_folder(), .chunk = 64});
}

static void start_chat(conversation *made, int text_before, uint32_t picture_seed) {
    *made = (conversation){.retention = made->retention};
    add_message(made, text_before, (uint32_t)text_before);
    add_picture(made, 10, 12, picture_seed);
    add_question(made, 9, 2);
}

// As the server asks: it checks each picture first.
static reply send(qw_engine *engine, const conversation *sent) {
    for (int i = 0; i < sent->picture_count; i++)
        CHECK_OK(qw_engine_check_picture(engine, sent->scope, &sent->pictures[i], &error), error);
    return ask(engine, sent, 8);
}

static reply cold_reply(const conversation *sent) {
    qw_engine *engine = open_engine((qw_options){.cache_bytes = -1});
    reply answer = ask(engine, sent, 8);
    qw_engine_close(engine);
    return answer;
}

#define CHECK_WORK(engine, decoded, encoded)                                                                 \
    do {                                                                                                     \
        CHECK_INT(qw_engine_measure(engine).pictures_decoded, decoded);                                      \
        CHECK_INT(qw_engine_measure(engine).pictures_encoded, encoded);                                      \
    } while (0)

// The files in the state folder of a picture's size, or with `all` of any.
static glob_t find_files(bool all) {
    char pattern[256];
    snprintf(pattern, sizeof pattern, "%s/prefixes/*", scratch_folder());
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    size_t kept = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        CHECK(stat(found.gl_pathv[i], &status) == 0);
        if (all || status.st_size == CACHE_FILE_HEADER_BYTES + 10 * 12 * FAKE_HIDDEN * sizeof(float))
            found.gl_pathv[kept++] = found.gl_pathv[i];
        else
            free(found.gl_pathv[i]);
    }
    found.gl_pathc = kept;
    return found;
}

static int count_files(bool all) {
    glob_t files = find_files(all);
    int count = (int)files.gl_pathc;
    globfree(&files);
    return count;
}

static void save_all(qw_engine *engine) {
    tidy(engine);
    disk_cache_flush(engine->cache.disk);
}

TEST(positions_follow_the_grids_wherever_chunks_are_cut) {
    static const int32_t expected[][3] = {
        {0, 0, 0},    {1, 1, 1},                                                      // text
        {2, 2, 2},    {2, 2, 3},    {2, 2, 4},    {2, 3, 2},    {2, 3, 3}, {2, 3, 4}, // 2 rows of 3
        {5, 5, 5},    {5, 6, 5},    {5, 7, 5},    {5, 8, 5},                          // at once, 4 rows of 1
        {9, 9, 9},                                                                    // text
        {10, 10, 10}, {10, 10, 11}, {10, 11, 10}, {10, 11, 11},                       // 2 rows of 2
        {12, 12, 12}, {13, 13, 13}, {14, 14, 14}, // the last token, and the reply
    };
    add_message(&chat, 2, 1);
    add_picture(&chat, 2, 3, 1);
    add_picture(&chat, 4, 1, 2);
    add_message(&chat, 1, 2);
    add_picture(&chat, 2, 2, 3);
    add_message(&chat, 1, 3);
    reply first = {0};
    for (int chunk = 1; chunk <= chat.count; chunk++) {
        qw_engine *engine = open_engine((qw_options){.chunk = chunk});
        memset(fake.rope, 0xff, sizeof fake.rope);
        reply answer = ask(engine, &chat, 3);
        first = chunk == 1 ? answer : first;
        CHECK_THAT(memcmp(fake.rope, expected, sizeof expected) == 0 && same_reply(answer, first), "chunk %d",
                   chunk);
        CHECK_WORK(engine, 3, 3);
        qw_engine_close(engine);
    }
}

TEST(pictures_that_differ_never_share_an_entry) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 100, 1);
    reply first = send(engine, &chat);
    for (int change = 0; change < 4; change++) {
        other = chat;
        if (change == 0)
            other.pictures[0] = noise_picture(100, 10, 12, 2);
        if (change == 1)
            other.pictures[0] = noise_picture(100, 12, 10, 1);
        if (change == 2)
            other.picture_count = 0;
        if (change == 3) {
            qw_engine_close(engine);
            fake.tower_fingerprint++;
            engine = open_on_folder();
        }
        reply answer = send(engine, &other);
        CHECK_THAT(answer.timings.cached_tokens <= 100, "change %d", change);
        CHECK_THAT(same_reply(answer, cold_reply(&other)) && !same_reply(answer, first), "change %d", change);
    }
    qw_engine_close(engine);
}

TEST(a_resent_picture_is_neither_decoded_nor_encoded_again) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 30, 1);
    reply answer = send(engine, &chat);
    CHECK_WORK(engine, 1, 1);
    for (int round = 0; round < 3; round++) { // as it is, after unloading, and after a restart
        if (round == 1) {
            CHECK_OK(qw_engine_unload(engine, &error), error);
            CHECK_INT(qw_engine_measure(engine).picture_bytes, 0);
        }
        if (round == 2) {
            qw_engine_close(engine);
            engine = open_on_folder();
        }
        add_reply(&chat, &answer);
        add_question(&chat, 5, 3);
        answer = send(engine, &chat);
        CHECK_INT(answer.timings.prompt_tokens, 9);
        CHECK(same_reply(answer, cold_reply(&chat)));
        start_chat(&other, 40 + round, 1); // no prefix serves this one
        CHECK(same_reply(send(engine, &other), cold_reply(&other)));
        CHECK_WORK(engine, round < 2, round < 2);
    }
    qw_engine_close(engine);
}

TEST(a_hit_that_ends_inside_a_picture_goes_on_from_its_embeddings) {
    for (int restarts = 0; restarts < 2; restarts++) {
        qw_engine *engine = open_on_folder();
        start_chat(&chat, 30 + restarts, (uint32_t)restarts);
        qw_session *cancelled = start_asking(engine, &chat, sampled(7), &(reply){.wanted = 8});
        while (qw_session_look(cancelled)->read == 0)
            qw_engine_step(engine);
        qw_session_close(cancelled);
        if (restarts) {
            qw_engine_close(engine);
            engine = open_on_folder();
        }
        reply answer = send(engine, &chat);
        CHECK_INT(answer.timings.cached_tokens, 64);
        CHECK(same_reply(answer, cold_reply(&chat)));
        CHECK_WORK(engine, !restarts, !restarts);
        qw_engine_close(engine);
    }
}

TEST(a_saved_prefix_is_enough_to_know_its_picture) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 30, 1);
    send(engine, &chat);
    qw_engine_close(engine);
    glob_t files = find_files(false);
    CHECK(files.gl_pathc == 1 && unlink(files.gl_pathv[0]) == 0);
    globfree(&files);

    engine = open_on_folder();
    CHECK_INT(send(engine, &chat).timings.prompt_tokens, 1);
    CHECK_WORK(engine, 0, 0);
    qw_engine_close(engine);
}

TEST(a_damaged_file_of_embeddings_is_made_again) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 30, 1);
    send(engine, &chat);
    qw_engine_close(engine);
    glob_t files = find_files(false);
    CHECK_INT(files.gl_pathc, 1);
    FILE *file = fopen(files.gl_pathv[0], "r+");
    CHECK(file && fseek(file, 100, SEEK_SET) == 0 && fputs("damage", file) >= 0 && fclose(file) == 0);
    globfree(&files);

    engine = open_on_folder();
    start_chat(&other, 31, 1);
    CHECK(same_reply(send(engine, &other), cold_reply(&other)));
    CHECK_WORK(engine, 1, 1);
    qw_engine_close(engine);
    CHECK_INT(count_files(false), 1);
}

TEST(scopes_and_prompts_without_the_cache_share_nothing) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 30, 1);
    ask_cold(engine, &chat, 1);
    CHECK_INT(qw_engine_measure(engine).picture_bytes, 0);
    ask(engine, &chat, 1);
    ask_cold(engine, &chat, 1);
    chat.scope = 5;
    send(engine, &chat);
    CHECK_WORK(engine, 4, 4);
    qw_engine_close(engine);
}

TEST(a_picture_is_kept_off_the_disk_and_erased_as_text_is) {
    static const uint64_t owners[] = {7, 8};
    qw_engine *engine = open_on_folder();
    chat.retention.memory_only = true;
    start_chat(&chat, 30, 1);
    send(engine, &chat);
    CHECK_OK(qw_engine_unload(engine, &error), error);
    CHECK_INT(count_files(true), 0);

    for (int i = 0; i < 2; i++) {
        chat.retention = (qw_retention){.owners = &owners[i], .owner_count = 1};
        start_chat(&chat, 31 + i, 1);
        send(engine, &chat);
        save_all(engine);
        CHECK_INT(count_files(false), 1);
        CHECK_OK(qw_engine_forget(engine, owners[!i], &error), error);
        CHECK_INT(count_files(false), 1);
        CHECK_OK(qw_engine_forget(engine, i ? QW_EVERY_OWNER : owners[i], &error), error);
        CHECK_OK(qw_engine_unload(engine, &error), error); // which saves all that it may
        CHECK_INT(count_files(true), 0);
    }
    CHECK_WORK(engine, 1, 1);
    CHECK_INT(qw_engine_measure(engine).picture_bytes, 0);
    send(engine, &chat);
    CHECK_WORK(engine, 2, 2);
    qw_engine_close(engine);
}

TEST(a_picture_that_led_to_a_nan_is_not_served_again) {
    qw_engine *engine = open_on_folder();
    start_chat(&chat, 30, 1);
    send(engine, &chat);
    save_all(engine);
    fake.nan_at = chat.count;
    reply answer = {.wanted = 8};
    CHECK(!finish_asking(engine, start_asking(engine, &chat, sampled(7), &answer), &answer));
    fake.nan_at = 0;
    send(engine, &chat);
    CHECK_WORK(engine, 2, 2);
    qw_engine_close(engine);
}

static qw_error_kind decoding_fails_with;

static bool fail_to_decode(const qw_picture *picture, uint8_t *rgb, qw_error *cause) {
    return decode_noise(picture, rgb, cause) && fail(cause, decoding_fails_with, "it is cut short");
}

TEST(damage_is_remembered_but_a_lack_of_memory_is_not) {
    qw_engine *engine = open_engine((qw_options){0});
    start_chat(&chat, 30, 1);
    chat.pictures[0].decode = fail_to_decode;
    for (int i = 0; i < 4; i++) {
        decoding_fails_with = i < 2 ? QW_ERROR_MEMORY : QW_ERROR_INPUT;
        CHECK(!qw_engine_check_picture(engine, 0, &chat.pictures[0], &error));
        CHECK(error.kind == decoding_fails_with && strcmp(error.message, "it is cut short") == 0);
    }
    CHECK_WORK(engine, 3, 0);
    reply answer = {.wanted = 8};
    CHECK(!finish_asking(engine, start_asking(engine, &chat, sampled(7), &answer), &answer));
    CHECK(strcmp(error.message, "it is cut short") == 0);
    qw_engine_close(engine);
}

static atomic_bool is_decoding, may_finish_decoding;
static pthread_t engine_thread;

static bool decode_slowly(const qw_picture *picture, uint8_t *rgb, qw_error *cause) {
    CHECK(!pthread_equal(pthread_self(), engine_thread));
    for (is_decoding = true; !may_finish_decoding;)
        usleep(100);
    CHECK(memcmp(picture->file, "file", 4) == 0);
    return decode_noise(picture, rgb, cause);
}

TEST(a_slow_decoder_holds_up_nobody_and_outlives_its_session) {
    engine_thread = pthread_self();
    qw_engine *engine = open_engine((qw_options){0});
    char file[] = "file";
    start_chat(&chat, 30, 1);
    chat.pictures[0].decode = decode_slowly;
    chat.pictures[0].file = file;
    chat.pictures[0].file_bytes = 4;
    qw_session *waiting = start_asking(engine, &chat, sampled(7), &(reply){.wanted = 8});
    while (!is_decoding)
        qw_engine_step(engine);
    add_question(&other, 50, 5);
    ask(engine, &other, 5);
    qw_session_close(waiting);
    file[0] = 0;
    may_finish_decoding = true;
    qw_engine_close(engine);
}

TEST(steps_run_between_the_towers_submissions_and_a_cancelled_picture_stops) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    add_question(&other, 20, 5);
    reply alone = ask(engine, &other, 300), streamed = {.wanted = 300};
    qw_session *stream = start_asking(engine, &other, sampled(7), &streamed);
    while (streamed.count == 0)
        qw_engine_step(engine);
    fake.submission_microseconds = 21000; // longer than streams are held up
    start_chat(&chat, 30, 1);
    CHECK_OK(qw_engine_check_picture(engine, 0, &chat.pictures[0], &error), error);
    qw_session *cancelled = start_asking(engine, &chat, sampled(7), &(reply){.wanted = 8});
    while (fake.picture_submissions < 1)
        qw_engine_step(engine);
    int tokens_before = streamed.count;
    while (fake.picture_submissions < 2)
        qw_engine_step(engine);
    CHECK(streamed.count > tokens_before);
    qw_session_close(cancelled);
    CHECK_OK(finish_asking(engine, stream, &streamed), error);
    CHECK(fake.picture_submissions == 2 && same_reply(streamed, alone));

    fake.submission_microseconds = 0;
    CHECK(same_reply(ask(engine, &chat, 8), cold_reply(&chat)));
    qw_engine_close(engine);
}

TEST(many_pictures_in_many_prompts_stay_within_the_budget) {
    enum { SESSIONS = 6, PICTURES = 20, PICTURE_BYTES = 10 * 12 * FAKE_HIDDEN * sizeof(float) };
    static conversation chats[SESSIONS];
    static reply answers[SESSIONS];
    qw_session *sessions[SESSIONS];
    qw_engine *engine = open_engine((qw_options){.chunk = 64});
    engine->cache.pictures.budget = 3 * PICTURE_BYTES;
    for (int i = 0; i < SESSIONS; i++) {
        for (int picture = 0; picture < PICTURES - i; picture++) {
            add_message(&chats[i], 2, (uint32_t)i);
            add_picture(&chats[i], 10, 12, (uint32_t)(i * PICTURES + picture));
        }
        add_question(&chats[i], 4, 1);
        answers[i].wanted = 8;
        sessions[i] = start_asking(engine, &chats[i], sampled(7), &answers[i]);
    }
    while (qw_engine_step(engine)) // beyond the budget are only the two pictures of one chunk
        CHECK(qw_engine_measure(engine).picture_bytes <= 5 * PICTURE_BYTES);
    CHECK_WORK(engine, 105, 105);
    for (int i = 0; i < SESSIONS; i++) {
        CHECK_OK(finish_asking(engine, sessions[i], &answers[i]), error);
        CHECK(same_reply(answers[i], cold_reply(&chats[i])));
    }
    qw_engine_close(engine);
}

TEST(a_picture_beyond_the_budget_does_not_wait_for_a_reply_whose_prompt_was_cached) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_OFF});
    engine->cache.pictures.budget = 1;
    start_chat(&chat, 30, 1);
    start_chat(&other, 30, 2);
    ask(engine, &chat, 1);
    reply streamed = {.wanted = 300};
    qw_session *stream = start_asking(engine, &chat, sampled(7), &streamed);
    while (streamed.count == 0)
        qw_engine_step(engine);
    CHECK_INT(qw_session_look(stream)->timings.cached_tokens, chat.count - 1);
    send(engine, &other);
    CHECK(streamed.count < streamed.wanted);
    CHECK_OK(finish_asking(engine, stream, &streamed), error);
    qw_engine_close(engine);
}

static int32_t copy_what_came_before_the_picture(void *user) {
    return chat.ids[((reply *)user)->count % 30];
}

TEST(a_picture_is_neither_penalised_nor_drafted) {
    qw_engine *engine = open_engine((qw_options){.speculation = QW_SPECULATE_NGRAM});
    start_chat(&chat, 30, 1);
    for (int i = 0; i < chat.count; i++)
        chat.ids[i] = i >= 30 && i < 150 ? FAKE_TOKENS : chat.ids[i];
    qw_generation generation = {.sampling.repetition_penalty = 1.5f,
                                .force = copy_what_came_before_the_picture};
    reply answer = {.wanted = 34};
    qw_session *session = start_asking(engine, &chat, generation, &answer);
    CHECK(session->adjusted.places[chat.ids[0]] && !session->adjusted.places[FAKE_TOKENS]);
    CHECK_OK(finish_asking(engine, session, &answer), error); // the backend would abort at a stand-in
    CHECK(answer.timings.drafts_accepted > 15);
    qw_engine_close(engine);
}

static void check_refused(qw_options options, const char *reason) {
    qw_engine *engine = open_engine(options);
    CHECK(!start_asking(engine, &chat, sampled(7), &(reply){.wanted = 1}));
    CHECK_THAT(error.kind == QW_ERROR_INPUT && strstr(error.message, reason), "%s", error.message);
    qw_engine_close(engine);
}

TEST(pictures_that_cannot_be_read_are_refused) {
    start_chat(&chat, 30, 1);
    check_refused((qw_options){.image_tokens = 119}, "must have 1 to 119");
    check_refused((qw_options){.image_tokens = -1}, "turned off");
    chat.count = 150;
    check_refused((qw_options){0}, "before the prompt's last token");
    start_chat(&chat, 30, 1);
    chat.pictures[chat.picture_count++] = noise_picture(149, 1, 1, 2);
    check_refused((qw_options){0}, "picture 1 must lie after");
    fake.has_tower = false;
    check_refused((qw_options){0}, "no vision tower");
}

TEST(a_tower_that_fails_its_self_check_leaves_text_working) {
    fake.tower_fails_check = true;
    qw_engine *engine = open_engine((qw_options){0});
    start_chat(&chat, 10, 1);
    CHECK_INT(qw_engine_describe(engine)->image_tokens, 0);
    CHECK(!qw_engine_check_picture(engine, 0, &chat.pictures[0], &error));
    CHECK_CONTAINS(error.message, "failed their self-check");
    add_message(&other, 10, 1);
    CHECK(same_reply(ask(engine, &other, 8), cold_reply(&other)));
    qw_engine_close(engine);
}

TEST(adding_a_tower_keeps_the_saved_prefixes) {
    fake.has_tower = false;
    qw_engine *engine = open_on_folder();
    add_question(&chat, 100, 1);
    ask(engine, &chat, 4);
    qw_engine_close(engine);
    fake.has_tower = true;
    engine = open_on_folder();
    CHECK_INT(ask(engine, &chat, 4).timings.prompt_tokens, 1);
    qw_engine_close(engine);
}
