// The engine's promises on a real backend and a tiny model: the C reference, or with QWARC_TEST_KERNELS set,
// as tests/engine/check_kernels.py does, the kernels on an OpenCL runtime. The value `fast` is --fast.
#include <glob.h>

#include "base/files.h"
#include "engine/cache/cache_files.h"
#include "tests/unit/engine_helpers.h"

static conversation chat;

enum { TINY_TOKENS = 1805, SHORT_CONTEXT = 256 };

static qw_device device_under_test(void) {
    return getenv("QWARC_TEST_KERNELS") ? QW_DEVICE_OPENCL : QW_DEVICE_CPU;
}

static qw_options tiny_model(void) {
    const char *kernels = getenv("QWARC_TEST_KERNELS");
    return (qw_options){.model_folder = "build/models/tiny",
                        .token_count = TINY_TOKENS,
                        .device = device_under_test(),
                        .context = 1024,
                        .chunk = 128,
                        .fast = kernels && strcmp(kernels, "fast") == 0,
                        .tuning = "short_context=256"};
}

// A random model accepts no drafts, so the reply is forced along a passage of the prompt, but for every
// seventh token, which is free: n-gram drafts are then right and wrong by turns.
static int32_t copy_mostly(void *user) {
    int count = ((reply *)user)->count;
    return count % 7 == 6 ? -1 : chat.ids[count];
}

// With so few tokens to choose from, the MTP head's guesses and the draws are sometimes equal too.
static qw_generation generation_of(int kind) {
    qw_generation generation = kind & 1 ? sampled(5) : (qw_generation){0};
    generation.sampling.presence_penalty = kind & 1 ? 0.3f : 0;
    generation.force = kind & 2 ? copy_mostly : NULL;
    return generation;
}

TEST(speculation_changes_no_bit) {
    enum { KINDS = 4, REPLY = 24, FEW_TOKENS = 3 };
    static const struct {
        qw_speculation mode;
        int depth;
    } modes[] = {{QW_SPECULATE_OFF, 0}, {QW_SPECULATE_MTP, 4},   {QW_SPECULATE_MTP, 3}, {QW_SPECULATE_MTP, 2},
                 {QW_SPECULATE_MTP, 1}, {QW_SPECULATE_NGRAM, 7}, {QW_SPECULATE_AUTO, 0}};
    reply expected[KINDS], expected_next = {0}, plain = {0};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        qw_options options = tiny_model();
        options.speculation = modes[i].mode;
        options.draft_depth = modes[i].depth;
        options.token_count = FEW_TOKENS;
        qw_engine *engine = open_engine(options);
        chat = (conversation){0};
        add_message(&chat, SHORT_CONTEXT - REPLY / 2, 1); // the reply crosses a page and a profile
        for (int position = 0; position < chat.count; position++)
            chat.ids[position] %= FEW_TOKENS;
        int drafted = 0, accepted = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            plain = ask_with(engine, &chat, generation_of(kind), (reply){.wanted = REPLY});
            expected[kind] = i == 0 ? plain : expected[kind];
            CHECK_THAT(same_reply(plain, expected[kind]), "mode %zu, kind %d", i, kind);
            drafted += plain.timings.drafted;
            accepted += plain.timings.drafts_accepted;
        }
        CHECK_THAT(!modes[i].depth || (accepted > 0 && accepted < drafted), "mode %zu: %d of %d accepted", i,
                   accepted, drafted);
        add_reply(&chat, &plain);
        add_message(&chat, 3, 2);
        reply next = ask(engine, &chat, 3);
        expected_next = i == 0 ? next : expected_next;
        CHECK_THAT(next.timings.prompt_tokens == 4 && same_reply(next, expected_next),
                   "mode %zu, the next turn", i);
        qw_engine_close(engine);
    }
}

TEST(crossing_to_the_long_profile_changes_no_bit) {
    enum { REPLY = 16 };
    const char *tunings[] = {"short_context=256", "short_context=512", "short_context=512"};
    reply replies[3];
    add_message(&chat, SHORT_CONTEXT - REPLY / 2, 1);
    for (int i = 0; i < 3; i++) {
        qw_options options = tiny_model();
        // With drafts a step has several rows, and then the short profile itself grows at the second page.
        options.speculation = i < 2 ? QW_SPECULATE_OFF : QW_SPECULATE_MTP;
        options.tuning = tunings[i];
        qw_engine *engine = open_engine(options);
        replies[i] = ask_with(engine, &chat, sampled(5), (reply){.wanted = REPLY});
        qw_engine_close(engine);
    }
    CHECK(same_reply(replies[0], replies[1]));
    CHECK(same_reply(replies[0], replies[2]));
}

// The prompt shares the device with other conversations, which come and go.
static reply ask_with_interruptions(qw_engine *engine, int tokens) {
    static conversation other;
    if (other.count == 0)
        add_message(&other, 5, 99);
    reply answer = {.wanted = tokens};
    qw_session *session = start_asking(engine, &chat, sampled(7), &answer);
    while (answer.count < tokens)
        ask(engine, &other, 3);
    CHECK_OK(finish_asking(engine, session, &answer), error);
    return answer;
}

TEST(restored_state_goes_on_bit_for_bit) {
    qw_options stored = tiny_model();
    stored.state_folder = scratch_folder();
    qw_engine *resident = open_engine(tiny_model());
    for (uint32_t turn = 0; turn < 3; turn++) {
        add_question(&chat, turn ? 70 : 200, turn + 1);
        reply answer = ask(resident, &chat, 11);
        CHECK_INT(answer.timings.prompt_tokens, turn ? 74 : 203);
        CHECK(same_reply(answer, ask(resident, &chat, 11)));
        if (device_under_test() == QW_DEVICE_CPU)
            CHECK(same_reply(answer, ask_cold(resident, &chat, 11)));

        qw_engine *restarted = open_engine(stored);
        reply from_disk = ask_with_interruptions(restarted, 11);
        qw_engine_close(restarted);
        CHECK_INT(from_disk.timings.prompt_tokens, answer.timings.prompt_tokens);
        CHECK_THAT(same_reply(answer, from_disk), "turn %u", turn);
        add_reply(&chat, &answer);
        if (turn == 1)
            CHECK_OK(qw_engine_unload(resident, &error), error);
    }
    qw_engine_close(resident);
}

static qw_options seeing_model(void) {
    qw_options options = tiny_model();
    options.model_folder = "build/models/seeing";
    options.image_tokens = 64;
    options.token_count = 3; // so that some drafts are right
    return options;
}

// The second picture lies across a chunk's edge, and each is followed by text that n-gram drafts can copy.
TEST(with_pictures_drafts_and_snapshots_change_no_bit) {
    qw_options plain = seeing_model(), drafting = seeing_model();
    plain.speculation = QW_SPECULATE_OFF;
    drafting.state_folder = scratch_folder();
    qw_engine *resident = open_engine(plain);
    int accepted = 0;
    for (uint32_t turn = 0; turn < 3; turn++) {
        add_message(&chat, turn == 1 ? 110 : 9, turn + 1);
        add_picture(&chat, 5, 7, turn);
        add_question(&chat, 20, turn + 1);
        reply answer = ask(resident, &chat, 16);
        if (device_under_test() == QW_DEVICE_CPU)
            CHECK(same_reply(answer, ask_cold(resident, &chat, 16)));

        drafting.speculation = turn == 1 ? QW_SPECULATE_AUTO : QW_SPECULATE_MTP;
        qw_engine *restarted = open_engine(drafting);
        reply from_disk = ask_with_interruptions(restarted, 16);
        CHECK_INT(qw_engine_measure(restarted).pictures_encoded, 1);
        qw_engine_close(restarted);
        CHECK_INT(from_disk.timings.prompt_tokens, answer.timings.prompt_tokens);
        CHECK_THAT(same_reply(answer, from_disk), "turn %u", turn);
        accepted += from_disk.timings.drafts_accepted;
        add_reply(&chat, &answer);
    }
    CHECK(accepted > 0);

    reply before = ask(resident, &chat, 2);
    chat.pictures[2] = noise_picture(chat.pictures[2].position, 5, 7, 99);
    CHECK(!same_reply(before, ask(resident, &chat, 2)));
    qw_engine_close(resident);
}

// A hash of the blocks that are saved for `chat`, after a conversation that is not cached has used the pages.
static uint64_t saved_state_after(uint32_t seed) {
    remove_scratch_folder();
    qw_options options = tiny_model();
    options.state_folder = scratch_folder();
    qw_engine *engine = open_engine(options);
    chat = (conversation){0};
    add_question(&chat, 90, seed);
    ask_cold(engine, &chat, 1);
    chat = (conversation){0};
    add_question(&chat, 18, 100);
    ask(engine, &chat, 1);
    qw_engine_close(engine);

    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s/prefixes/*.state", scratch_folder());
    glob_t files;
    CHECK(glob(pattern, 0, NULL, &files) == 0);
    uint64_t sum = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        buffer file = {0};
        CHECK_OK(file_read(files.gl_pathv[i], &file, &error), error);
        sum += XXH3_64bits(file.data + CACHE_FILE_HEADER_BYTES, file.length - CACHE_FILE_HEADER_BYTES);
        buffer_free(&file);
    }
    globfree(&files);
    return sum;
}

TEST(saved_state_has_no_bit_of_an_earlier_conversation) {
    CHECK(saved_state_after(1) == saved_state_after(2));
}
