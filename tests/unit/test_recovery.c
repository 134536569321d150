// Lost and hung devices, and unloading, on the fake backend.
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat;

static int32_t copy_the_prompt(int position) {
    return chat.ids[position % 300];
}

static void fail_after(int calls, qw_error_kind kind) {
    fake.fail_after = calls;
    fake.failure = kind;
}

static qw_status try_request(qw_engine *engine) {
    reply answer = {.wanted = 20};
    return finish_asking(engine, start_asking(engine, &chat, sampled(1), &answer), &answer) ? QW_DONE
                                                                                            : QW_FAILED;
}

// Two turns, with housekeeping and an unload after each. False once a call has failed.
static bool converse(qw_engine *engine) {
    chat = (conversation){0};
    for (uint32_t turn = 0; turn < 2; turn++) {
        add_question(&chat, 500, turn + 1);
        if (try_request(engine) == QW_FAILED)
            return false;
        tidy(engine);
        if (!qw_engine_unload(engine, &error))
            return false;
    }
    return true;
}

// The fake backend aborts if it is used after the loss.
TEST(a_loss_at_any_call_breaks_the_engine_and_spoils_no_saved_state) {
    fake.has_mtp = true;
    fake.favoured = fake.mtp_guess = copy_the_prompt;
    qw_options options = {.chunk = 200, .speculation = QW_SPECULATE_MTP, .state_folder = scratch_folder()};
    int moment = 0, hits = 0;
    for (;; remove_scratch_folder()) {
        qw_engine *engine = open_engine(options);
        fail_after(++moment, QW_ERROR_DEVICE_LOST);
        if (converse(engine)) {
            CHECK_THAT(fake.fail_after > 0, "the loss at call %d went unnoticed", moment);
            qw_engine_close(engine);
            break;
        }
        CHECK_INT(error.kind, QW_ERROR_DEVICE_LOST);
        CHECK(qw_engine_measure(engine).broken);
        CHECK(try_request(engine) == QW_FAILED && error.kind == QW_ERROR_DEVICE_LOST);
        qw_engine_close(engine);

        engine = open_engine(options);
        reply answer = ask(engine, &chat, 20);
        CHECK_THAT(same_reply(answer, ask_cold(engine, &chat, 20)), "lost at call %d", moment);
        hits += answer.timings.cached_tokens > 0;
        qw_engine_close(engine);
    }
    CHECK(moment > 50 && hits > moment / 3);
    CHECK_INT(fake.opened_references + fake.open_backends, 0);
}

TEST(a_device_that_is_gone_at_a_reload_breaks_the_engine_and_the_cpu_is_not_used) {
    qw_engine *engine = open_engine((qw_options){0});
    add_question(&chat, 100, 1);
    CHECK_OK(qw_engine_unload(engine, &error), error);
    fake.has_level_zero = false;
    fake.has_opencl = true;
    for (int request = 0; request < 2; request++) {
        CHECK_INT(try_request(engine), QW_FAILED);
        CHECK_INT(error.kind, QW_ERROR_DEVICE_LOST);
        CHECK_CONTAINS(error.message, "could not be loaded again");
    }
    CHECK(qw_engine_measure(engine).broken);
    CHECK_INT(fake.opened_references, 0);
    qw_engine_close(engine);
}

TEST(a_hang_breaks_the_engine_at_once) {
    qw_engine *engine = open_engine((qw_options){.state_folder = scratch_folder()});
    add_question(&chat, 100, 1);
    fail_after(10, QW_ERROR_DEVICE_HUNG);
    CHECK_INT(try_request(engine), QW_FAILED);
    CHECK_INT(error.kind, QW_ERROR_DEVICE_HUNG);
    qw_engine_stats stats = qw_engine_measure(engine);
    CHECK(stats.broken && stats.loads == 1 && stats.stalled_seconds == 0);
    CHECK(!qw_engine_tidy(engine) && !qw_engine_unload(engine, &error));
    qw_engine_close(engine);
}

TEST(unload_frees_the_device_and_the_next_turn_is_a_hit) {
    fake.feels_chunks = true;
    for (int with_folder = 0; with_folder < 2; with_folder++) {
        qw_engine *engine = open_engine((qw_options){.state_folder = with_folder ? scratch_folder() : NULL});
        qw_engine *resident = open_engine((qw_options){0});
        chat = (conversation){0};
        for (uint32_t turn = 0; turn < 3; turn++) {
            add_question(&chat, 700, turn + 1);
            reply answer = ask(engine, &chat, 30);
            CHECK(same_reply(answer, ask(resident, &chat, 30)));
            CHECK_INT(answer.timings.prompt_tokens, turn ? 704 : 703);
            add_reply(&chat, &answer);
            CHECK_OK(qw_engine_unload(engine, &error) && qw_engine_unload(engine, &error), error);
            tidy(engine);
            qw_engine_stats stats = qw_engine_measure(engine);
            CHECK(!stats.loaded && stats.weight_bytes + stats.scratch_bytes + stats.state_bytes == 0);
            CHECK_INT(stats.cache_bytes == 0, with_folder);
            CHECK_INT(fake.open_backends, 1);
        }
        qw_engine_close(resident);
        qw_engine_close(engine);
    }
}

TEST(a_reload_without_memory_fails_the_request_and_the_third_in_a_row_breaks_the_engine) {
    fake.weight_bytes = 18ULL << 30;
    qw_engine *engine = open_engine((qw_options){0});
    add_question(&chat, 100, 1);
    for (int round = 0; round < 2; round++) {
        fake.available_bytes = 30ULL << 30;
        CHECK_INT(try_request(engine), QW_DONE);
        CHECK_OK(qw_engine_unload(engine, &error), error);
        fake.available_bytes = 10ULL << 30;
        for (int request = 0; request < 2; request++) {
            CHECK_INT(try_request(engine), QW_FAILED);
            CHECK_INT(error.kind, QW_ERROR_MEMORY);
            CHECK_CONTAINS(error.message, "18.0 GiB are needed and 10.0 GiB");
        }
        CHECK(!qw_engine_measure(engine).broken);
    }
    CHECK_INT(try_request(engine), QW_FAILED);
    CHECK_CONTAINS(error.message, "18.0 GiB are needed and 10.0 GiB");
    CHECK(qw_engine_measure(engine).broken);
    qw_engine_close(engine);
}
