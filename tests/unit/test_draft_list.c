// The list that drafts are chosen from, alone and in an engine.
#include "engine/internal.h"
#include "tests/unit/engine_helpers.h"

// Scripts 0 to 3 take turns by id, and script 4 has only every hundredth token.
enum { VOCABULARY = 250000, SMALL_SCRIPT = 4, PADDING = 200, TEXT_TOKENS = 20000 };

static draft_list *open_list(void) {
    static uint8_t scripts[VOCABULARY];
    for (int token = 0; token < VOCABULARY; token++)
        scripts[token] = token % 100 == 0 ? SMALL_SCRIPT : token % 4;
    return draft_list_open(VOCABULARY, VOCABULARY - PADDING, scripts);
}

// Also checks that no token has two places.
static const bool *members_of(const draft_list *list) {
    static bool is_listed[VOCABULARY];
    memset(is_listed, 0, sizeof is_listed);
    for (int place = 0; place < MOST_DRAFT_TOKENS; place++) {
        CHECK(!is_listed[draft_list_tokens(list)[place]]);
        is_listed[draft_list_tokens(list)[place]] = true;
    }
    return is_listed;
}

// Rare tokens of one script, and then of another.
static void follow_two(draft_list *list, int script, int count, int other_script, int other_count) {
    int32_t text[400];
    for (int i = 0; i < count + other_count; i++)
        text[i] = 200000 + 100 * i + (i < count ? script : other_script) % SMALL_SCRIPT;
    draft_list_follow(list, text, count + other_count, 1);
}

TEST(common_control_and_recent_tokens_are_always_listed) {
    draft_list *list = open_list();
    static int32_t text[TEXT_TOKENS];
    uint32_t random = 1;
    for (int count = 100; count <= TEXT_TOKENS; count += 100) {
        int script = count / 3000 % 4;
        for (int i = count - 100; i < count; i++)
            text[i] = (int32_t)(next_random(&random) % (VOCABULARY / 4)) * 4 + script;
        draft_list_follow(list, text + count - 100, 100, 1);
        const bool *is_listed = members_of(list);
        for (int i = count - 100; i < count; i++)
            CHECK(is_listed[text[i]]);
        for (int token = 0; token < 8192; token++)
            CHECK(is_listed[token] && is_listed[VOCABULARY - 1 - token % 512]);
    }
    draft_list_close(list);
}

TEST(a_pictures_stand_ins_change_nothing) {
    static int32_t before[MOST_DRAFT_TOKENS];
    draft_list *list = open_list();
    follow_two(list, 1, 250, 2, 150);
    memcpy(before, draft_list_tokens(list), sizeof before);
    draft_list_follow(list, (const int32_t[]){-1, -VOCABULARY, INT32_MIN}, 3, 1);
    CHECK(memcmp(before, draft_list_tokens(list), sizeof before) == 0);
    draft_list_close(list);
}

TEST(a_script_gets_its_commonest_tokens_by_its_share_of_the_text) {
    draft_list *list = open_list();
    follow_two(list, 1, 250, 2, 150);
    const bool *is_listed = members_of(list);
    CHECK(is_listed[100001] && !is_listed[110001] && is_listed[60002] && !is_listed[70002] &&
          !is_listed[60003]);

    // The small script is listed whole, and leaves the rest of its half to the other.
    draft_list_let_go(list);
    follow_two(list, 3, 200, SMALL_SCRIPT, 200);
    is_listed = members_of(list);
    CHECK(is_listed[245000] && is_listed[140003]);
    draft_list_close(list);
}

static bool engine_lists(const qw_engine *engine, int32_t token) {
    return members_of(engine->draft_list)[token];
}

static qw_session *start_with_token(qw_engine *engine, int32_t token, uint64_t scope) {
    qw_prompt prompt = {.tokens = (int32_t[]){5, token, 6}, .count = 3, .cache_scope = scope};
    qw_session *session = qw_session_open(engine, &prompt, &(qw_generation){.max_tokens = 100}, &error);
    CHECK_OK(session, error);
    while (qw_session_look(session)->timings.output_tokens < 2)
        qw_engine_step(engine);
    return session;
}

TEST(the_list_never_holds_one_scopes_text_while_it_serves_another) {
    qw_engine *engine = open_engine((qw_options){.model_folder = "build/models/tiny-many-tokens",
                                                 .token_count = 65000,
                                                 .device = QW_DEVICE_CPU,
                                                 .context = 256,
                                                 .speculation = QW_SPECULATE_MTP,
                                                 .draft_depth = 1});
    qw_session *first = start_with_token(engine, 60001, 1), *second = start_with_token(engine, 60002, 1);
    CHECK(engine_lists(engine, 60001) && engine_lists(engine, 60002));
    qw_session *stranger = start_with_token(engine, 60003, 2);
    CHECK(!engine_lists(engine, 60001) && !engine_lists(engine, 60003));
    qw_session_close(first);
    qw_session_close(second);
    qw_engine_step(engine);
    CHECK(engine_lists(engine, 60003));
    qw_session_close(stranger);
    first = start_with_token(engine, 60001, 1);
    CHECK(engine_lists(engine, 60001) && !engine_lists(engine, 60003));
    qw_session_close(first);
    qw_engine_close(engine);
}
