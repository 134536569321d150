// Reading prompts and generating, on the fake backend.
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat;

static bool try_asking(qw_engine *engine, qw_generation generation, reply *answer) {
    return finish_asking(engine, start_asking(engine, &chat, generation, answer), answer);
}

TEST(chunks_cover_all_but_the_last_token_and_the_last_is_not_tiny) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 8200, 1);
    ask(engine, &chat, 1);
    CHECK_INT(fake.chunk_count, 3);
    CHECK_INT(fake.chunk_rows[0], 4096);
    CHECK_INT(fake.chunk_rows[1], 2112);
    CHECK_INT(fake.chunk_rows[2], 8199 - 4096 - 2112);
    qw_engine_close(engine);
}

TEST(every_length_answers_alike_in_any_chunk_size) {
    qw_engine *small = open_engine((qw_options){.chunk = 4}),
              *large = open_engine((qw_options){.chunk = 256});
    add_message(&chat, 600, 1);
    for (chat.count = 1; chat.count <= 600; chat.count++)
        CHECK_THAT(same_reply(ask(small, &chat, 3), ask_cold(large, &chat, 3)), "at length %d", chat.count);
    qw_engine_close(small);
    qw_engine_close(large);
}

TEST(a_cancellation_anywhere_changes_no_bit) {
    fake.feels_chunks = true;
    add_message(&chat, 700, 1);
    add_question(&chat, 330, 2);
    qw_engine *engine = open_engine((qw_options){.chunk = 256});
    reply expected = ask(engine, &chat, 20);
    qw_engine_close(engine);
    int while_reading = 0;
    for (int steps = 1; steps < 30; steps++) {
        engine = open_engine((qw_options){.chunk = 256});
        reply cancelled = {.wanted = 20};
        qw_session *session = start_asking(engine, &chat, sampled(7), &cancelled);
        for (int step = 0; step < steps; step++)
            qw_engine_step(engine);
        while_reading += qw_session_look(session)->phase == QW_SESSION_READING;
        qw_session_close(session);
        CHECK_THAT(same_reply(ask(engine, &chat, 20), expected), "cancelled after %d steps", steps);
        qw_engine_close(engine);
    }
    CHECK_INT(while_reading, 5 * 3 - 1); // five chunks of three submissions
}

TEST(generation_ends_when_the_context_is_full) {
    fake.has_mtp = true;
    qw_engine *engine = open_engine((qw_options){.context = 256, .speculation = QW_SPECULATE_MTP});
    add_message(&chat, 250, 1);
    reply answer = {.wanted = 100};
    CHECK_OK(try_asking(engine, sampled(1), &answer), error);
    CHECK_INT(answer.count, 6);
    qw_engine_close(engine);
}

TEST(bad_prompts_and_settings_are_refused_by_name) {
    qw_engine *engine = open_engine((qw_options){.context = 3});
    const int32_t ids[] = {1, 2, FAKE_VOCABULARY, 4};
    const char *causes[] = {"empty", NULL, NULL, "token 2 of the prompt is 96", "4 tokens does not fit"};
    for (int count = 4; count >= 0; count--) {
        qw_session *session =
            qw_session_open(engine, &(qw_prompt){.tokens = ids, .count = count}, NULL, &error);
        CHECK_INT(finish_asking(engine, session, &(reply){0}), !causes[count]);
        if (causes[count])
            CHECK_CONTAINS(error.message, causes[count]);
    }
    add_message(&chat, 1, 1);
    reply answer = {.wanted = 1};
    CHECK(!try_asking(engine, (qw_generation){.sampling.temperature = NAN}, &answer));
    CHECK(!try_asking(engine, (qw_generation){.biases = &(qw_bias){-1, 1}, .bias_count = 1}, &answer));
    CHECK_CONTAINS(error.message, "no token -1");
    CHECK(!try_asking(engine, (qw_generation){.details.top_logprobs = 21}, &answer));
    CHECK_CONTAINS(error.message, "top_logprobs is 21");
    qw_engine_close(engine);
}

static int32_t force_outside(void *user) {
    (void)user;
    return FAKE_VOCABULARY;
}

TEST(a_forced_token_that_does_not_exist_fails_only_its_request) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 10, 1);
    CHECK(!try_asking(engine, (qw_generation){.force = force_outside}, &(reply){.wanted = 1}));
    CHECK_INT(error.kind, QW_ERROR_INPUT);
    CHECK(same_reply(ask(engine, &chat, 5), ask_cold(engine, &chat, 5)));
    qw_engine_close(engine);
}

static void collect_prompt_logits(void *user, int position, const qw_token *token) {
    CHECK_INT(position, 200 + ((reply *)user)->count);
    CHECK_INT(token->logprobs->own.token, chat.ids[position]);
    CHECK_INT(token->logprobs->top_count, 2);
    collect(user, token);
}

static int32_t force_prompt(void *user) {
    return chat.ids[200 + ((reply *)user)->count];
}

TEST(prompt_logits_are_those_of_teacher_forcing_even_when_cached) {
    qw_engine *engine = open_engine((qw_options){.chunk = 64});
    add_message(&chat, 150, 1);
    add_message(&chat, 250, 2);
    ask(engine, &chat, 1);
    reply scored = {.vocabulary = FAKE_VOCABULARY};
    qw_prompt prompt = prompt_of(&chat);
    prompt.on_score = collect_prompt_logits;
    prompt.score_from = 200;
    prompt.details = (qw_details){.logprobs = true, .top_logprobs = 2, .logits = true};
    prompt.user = &scored;
    CHECK_OK(finish_asking(engine, qw_session_open(engine, &prompt, NULL, &error), &scored), error);
    CHECK_INT(scored.timings.cached_tokens, 150);
    chat.count = 200;
    CHECK(same_reply(
        scored, ask_with(engine, &chat, (qw_generation){.force = force_prompt}, (reply){.wanted = 200})));
    qw_engine_close(engine);
}

TEST(penalties_count_the_output) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 5, 1);
    qw_generation generation = {
        .sampling.presence_penalty = 100, .biases = &(qw_bias){9, -INFINITY}, .bias_count = 1};
    reply answer = ask_with(engine, &chat, generation, (reply){.wanted = FAKE_TOKENS - 1});
    bool seen[FAKE_VOCABULARY] = {0};
    for (int i = 0; i < answer.count; i++)
        seen[answer.ids[i]] = true;
    for (int token = 0; token < FAKE_VOCABULARY; token++)
        CHECK_INT(seen[token], token < FAKE_TOKENS && token != 9);
    qw_engine_close(engine);
}

TEST(logits_that_are_not_finite_fail_the_request_and_leave_the_cache) {
    qw_engine *engine = open_engine((qw_options){0});
    add_question(&chat, 100, 1);
    fake.nan_at = chat.count + 2;
    CHECK(!try_asking(engine, sampled(1), &(reply){.wanted = 10}));
    CHECK_CONTAINS(error.message, "not finite");
    CHECK_INT(qw_engine_measure(engine).snapshots, 0);
    qw_engine_close(engine);
}

TEST(pools_grow_rarely) {
    qw_engine *engine = open_engine((qw_options){0});
    for (int turn = 0; turn < 30; turn++) {
        add_question(&chat, 300, (uint32_t)turn);
        reply answer = ask(engine, &chat, 300);
        add_reply(&chat, &answer);
    }
    CHECK_THAT(fake.resizes <= 8, "%d resizes", fake.resizes);
    qw_engine_close(engine);
}
