// What the prefix cache reuses and what it keeps, on the fake backend.
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat, other;

// Asks, checks the reply against a cold run, and returns how many tokens were read for it.
static int take_turn(qw_engine *engine, conversation *turn, int reply_tokens) {
    reply answer = ask(engine, turn, reply_tokens);
    CHECK(same_reply(answer, ask_cold(engine, turn, reply_tokens)));
    add_reply(turn, &answer);
    return answer.timings.prompt_tokens;
}

static void side_requests(qw_engine *engine, int count, uint32_t seed) {
    for (int i = 0; i < count; i++) {
        other = (conversation){0};
        add_question(&other, 150, seed + (uint32_t)i);
        take_turn(engine, &other, 10);
    }
}

TEST(thirty_turns_read_only_what_is_new) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 3000, 100);
    for (int turn = 0; turn < 30; turn++) {
        add_question(&chat, 50 + 13 * turn, (uint32_t)turn + 1);
        int read = take_turn(engine, &chat, 40 + turn);
        CHECK_INT(read, 50 + 13 * turn + 3 + (turn ? 1 : 3000));
    }
    qw_engine_close(engine);
}

TEST(a_client_that_rewrites_each_reply_rereads_only_that_reply) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 3000, 100);
    for (int turn = 0; turn < 40; turn++) {
        add_question(&chat, 100, (uint32_t)turn + 1);
        int read = ask(engine, &chat, 200).timings.prompt_tokens;
        CHECK_INT(read, turn ? 20 + 103 : 3103);
        chat.count = chat.points[--chat.point_count];
        add_message(&chat, 20, 1000 + (uint32_t)turn);
    }
    qw_engine_close(engine);
}

TEST(a_parent_and_four_interleaved_sub_agents_all_stay_warm) {
    static conversation agents[5];
    qw_engine *engine = open_engine((qw_options){0});
    for (int turn = 0; turn < 30; turn++)
        for (int i = 0; i < 5; i++) {
            if (turn == 0)
                add_message(&agents[i], 2000, i ? 101 : 100);
            add_question(&agents[i], 90, (uint32_t)(turn * 5 + i + 1));
            CHECK_INT(take_turn(engine, &agents[i], 30), turn ? 94 : i < 2 ? 2093 : 93);
        }
    CHECK(qw_engine_measure(engine).evictions > 0);
    qw_engine_close(engine);
}

TEST(a_repeated_prompt_reads_one_token_and_repeats_bit_for_bit) {
    fake.feels_chunks = true;
    qw_engine *engine = open_engine((qw_options){0});
    add_question(&chat, 1000, 1);
    reply first = ask(engine, &chat, 300);
    ask_with(engine, &chat, sampled(8), (reply){.wanted = 300});
    reply again = ask(engine, &chat, 300);
    CHECK_INT(again.timings.prompt_tokens, 1);
    CHECK(same_reply(first, again));
    qw_engine_close(engine);
}

TEST(an_edit_is_read_from_the_message_that_holds_it) {
    qw_engine *engine = open_engine((qw_options){0});
    for (uint32_t turn = 1; turn <= 5; turn++) {
        add_question(&chat, 300, turn);
        take_turn(engine, &chat, 50);
    }
    add_question(&chat, 10, 6);
    int edited = chat.points[4] + 100;
    chat.ids[edited] = (chat.ids[edited] + 1) % FAKE_TOKENS;
    reply answer = ask(engine, &chat, 20);
    CHECK_INT(answer.timings.cached_tokens, chat.points[4]);
    CHECK_INT(answer.timings.common_prefix, edited);
    CHECK(same_reply(answer, ask_cold(engine, &chat, 20)));
    qw_engine_close(engine);
}

TEST(prompts_that_part_inside_a_message_get_a_snapshot_there) {
    qw_engine *engine = open_engine((qw_options){0});
    add_message(&chat, 1500, 1);
    for (int question = 0; question < 3; question++) {
        chat.ids[1000] = question;
        CHECK_INT(ask(engine, &chat, 5).timings.cached_tokens, question < 2 ? 0 : 1000);
    }
    qw_engine_close(engine);
}

TEST(a_cancelled_prefill_keeps_its_finished_chunks) {
    qw_engine *engine = open_engine((qw_options){.chunk = 1000});
    add_message(&chat, 10000, 1);
    qw_session *session = start_asking(engine, &chat, sampled(7), &(reply){0});
    while (qw_session_look(session)->read < 6000)
        qw_engine_step(engine);
    qw_engine_step(engine);
    qw_session_close(session);
    CHECK_INT(take_turn(engine, &chat, 5), 4000);
    qw_engine_close(engine);
}

TEST(scopes_and_no_cache_share_nothing) {
    qw_engine *engine = open_engine((qw_options){0});
    add_question(&chat, 500, 1);
    ask_cold(engine, &chat, 5);
    CHECK_INT(ask(engine, &chat, 5).timings.cached_tokens, 0);
    CHECK_INT(ask_cold(engine, &chat, 5).timings.cached_tokens, 0);
    chat.scope = 2;
    qw_timings timings = ask(engine, &chat, 5).timings;
    CHECK_INT(timings.cached_tokens + timings.common_prefix, 0);
    qw_engine_close(engine);
}

TEST(side_requests_do_not_evict_a_long_chat) {
    int64_t budgets[] = {0, 45 * FAKE_PAGE_BYTES}; // bound by slots, then by bytes
    for (int i = 0; i < 2; i++) {
        qw_engine *engine = open_engine((qw_options){.cache_bytes = budgets[i]});
        chat = (conversation){0};
        add_question(&chat, 10000, 1);
        take_turn(engine, &chat, 100);
        side_requests(engine, 50, 1000);
        CHECK(qw_engine_measure(engine).evictions > 50);
        add_question(&chat, 20, 2);
        CHECK_INT(take_turn(engine, &chat, 5), 24);
        qw_engine_close(engine);
    }
}

TEST(an_abandoned_long_chat_gives_way_to_a_live_one) {
    qw_engine *engine = open_engine((qw_options){.cache_bytes = 45 * FAKE_PAGE_BYTES});
    add_question(&other, 10000, 1);
    take_turn(engine, &other, 10);
    add_message(&chat, 3000, 2);
    int read = 0;
    for (uint32_t turn = 0; turn < 6; turn++) {
        add_question(&chat, 20, 3 + turn);
        read = take_turn(engine, &chat, 10);
    }
    CHECK_INT(read, 24);
    qw_engine_close(engine);
}

TEST(any_budget_is_kept_and_never_fails_a_request) {
    static conversation chats[4];
    uint32_t seed = 1;
    for (int64_t budget = 1; budget < 30000; budget *= 3) {
        qw_engine *engine = open_engine((qw_options){.cache_bytes = budget, .chunk = 300});
        memset(chats, 0, sizeof chats);
        for (int request = 0; request < 80; request++) {
            conversation *picked = &chats[next_random(&seed) % 4];
            if (next_random(&seed) % 4 == 0) { // fork another, some way back
                *picked = chats[next_random(&seed) % 4];
                picked->count = (int)(next_random(&seed) % (uint32_t)(picked->count + 1));
                while (picked->point_count && picked->points[picked->point_count - 1] >= picked->count)
                    picked->point_count--;
            }
            add_question(picked, (int)(next_random(&seed) % 500) + 1, next_random(&seed));
            take_turn(engine, picked, (int)(next_random(&seed) % 30) + 1);
            CHECK(qw_engine_measure(engine).cache_bytes <= (uint64_t)budget);
        }
        qw_engine_close(engine);
    }
}

TEST(a_device_that_refuses_to_grow_costs_only_snapshots) {
    fake.most_pages = 12;
    qw_engine *engine = open_engine((qw_options){0});
    for (uint32_t request = 0; request < 10; request++) {
        chat = (conversation){0};
        add_question(&chat, 2500, request + 1);
        take_turn(engine, &chat, 10);
    }
    CHECK(qw_engine_measure(engine).evictions > 0);
    qw_engine_close(engine);
}

TEST(low_memory_sheds_the_least_useful_and_gives_the_room_back) {
    fake.page_bytes = 4 << 20;
    qw_engine *engine = open_engine((qw_options){0});
    side_requests(engine, 20, 1000);
    add_question(&chat, 2000, 1);
    take_turn(engine, &chat, 10);
    tidy(engine);
    qw_engine_stats before = qw_engine_measure(engine);
    fake.available_bytes = 500 << 20;
    tidy(engine);
    qw_engine_stats after = qw_engine_measure(engine);
    CHECK(after.cache_bytes <= before.cache_bytes / 2);
    CHECK_INT((long long)after.state_bytes, (long long)after.cache_bytes);
    fake.available_bytes = 8ULL << 30;
    add_question(&chat, 20, 2);
    CHECK_INT(take_turn(engine, &chat, 5), 24);
    qw_engine_close(engine);
}
