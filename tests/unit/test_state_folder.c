// Prefixes on disk, on the fake backend.
#include <fcntl.h>
#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "base/expiry.h"
#include "base/files.h"
#include "engine/cache/cache_files.h"
#include "tests/fakes/backend.h"
#include "tests/unit/engine_helpers.h"

static conversation chat;
static time_t clock_error; // of the system's clock, in seconds

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's name is reserved
time_t time(time_t *out) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    (void)out;
    return now.tv_sec + clock_error;
}

static qw_engine *open_on_folder(int64_t state_bytes) {
    return open_engine((qw_options){.state_folder = scratch_folder(), .state_bytes = state_bytes});
}

static glob_t find_files(const char *folder, const char *pattern) {
    char path[256];
    snprintf(path, sizeof path, "%s/prefixes/%s", folder, pattern);
    glob_t found = {0};
    glob(path, 0, NULL, &found);
    return found;
}

static int64_t folder_bytes(void) {
    glob_t files = find_files(scratch_folder(), "*");
    int64_t bytes = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat status;
        CHECK(stat(files.gl_pathv[i], &status) == 0);
        CHECK_INT(status.st_mode & 0777, 0600);
        bytes += status.st_size;
    }
    globfree(&files);
    return bytes;
}

// One turn of `chat`, and the next question.
static void first_turn(qw_engine *engine) {
    chat = (conversation){.retention = chat.retention};
    add_question(&chat, 600, 1);
    reply answer = ask(engine, &chat, 30);
    add_reply(&chat, &answer);
    add_question(&chat, 20, 2);
}

static int tokens_read_for_right_answer(qw_engine *engine) {
    reply answer = ask(engine, &chat, 10);
    CHECK(same_reply(answer, ask_cold(engine, &chat, 10)));
    return answer.timings.prompt_tokens;
}

static const char *log_of_open_and_ask(int *tokens_read) {
    static char text[4096];
    FILE *log = tmpfile();
    int saved = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    qw_engine *engine = open_on_folder(0);
    *tokens_read = ask(engine, &chat, 10).timings.prompt_tokens;
    dup2(saved, STDERR_FILENO);
    close(saved);
    tokens_read_for_right_answer(engine);
    qw_engine_close(engine);
    fseek(log, 0, SEEK_SET);
    text[fread(text, 1, sizeof text - 1, log)] = 0;
    fclose(log);
    return text;
}

TEST(a_conversation_with_a_restart_at_every_turn_goes_on_bit_for_bit) {
    fake.feels_chunks = true;
    qw_engine *resident = open_engine((qw_options){0});
    add_message(&chat, 1000, 100);
    for (uint32_t turn = 0; turn < 30; turn++) {
        add_question(&chat, 100, turn + 1);
        qw_engine *restarted = open_on_folder(0);
        reply answer = ask(restarted, &chat, 50);
        qw_engine_close(restarted);
        CHECK_INT(answer.timings.prompt_tokens, turn ? 104 : 1103);
        CHECK(same_reply(answer, ask(resident, &chat, 50)));
        add_reply(&chat, &answer);
    }
    qw_engine_close(resident);
}

TEST(what_memory_evicted_comes_back_from_disk) {
    qw_engine *engine =
        open_engine((qw_options){.state_folder = scratch_folder(), .cache_bytes = 9 * FAKE_PAGE_BYTES});
    first_turn(engine);
    tidy(engine);
    static conversation other;
    add_question(&other, 2000, 9);
    ask(engine, &other, 10);
    CHECK(qw_engine_measure(engine).evictions > 0);
    CHECK_INT(tokens_read_for_right_answer(engine), 24);
    qw_engine_close(engine);
}

TEST(any_damage_to_any_file_gives_a_warning_and_the_right_answer) {
    int warnings = 0;
    for (size_t damage = 0, file_count = 1; damage < 4 * file_count; damage++) {
        remove_scratch_folder();
        qw_engine *engine = open_on_folder(0);
        first_turn(engine);
        qw_engine_close(engine);
        glob_t files = find_files(scratch_folder(), "*");
        file_count = files.gl_pathc;
        const char *path = files.gl_pathv[damage / 4];
        buffer bytes = {0};
        CHECK_OK(file_read(path, &bytes, &error), error);
        bytes.data[damage % 4 ? bytes.length - 1 : 9] ^= 1;
        CHECK_OK(
            file_replace(path, bytes.data, damage % 4 == 2 ? bytes.length / 2 : bytes.length, 0600, &error),
            error);
        if (damage % 4 == 3)
            remove(path);
        int read;
        bool warned = strstr(log_of_open_and_ask(&read), "skipping a saved prefix");
        CHECK_THAT(warned || read == 24 || damage % 4 == 3, "no warning for %s", path);
        warnings += warned;
        buffer_free(&bytes);
        globfree(&files);
    }
    CHECK(warnings >= 20);
}

TEST(files_of_another_model_are_skipped_and_kept_until_room_is_needed) {
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    qw_engine_close(engine);
    fake.fingerprint = 2;
    int read;
    CHECK_CONTAINS(log_of_open_and_ask(&read), "another model");
    CHECK_INT(read, chat.count);
    for (int fast = 0; fast < 2; fast++) { // another KV format, and then other activations too
        engine = open_engine((qw_options){.state_folder = scratch_folder(), .kv = QW_KV_INT8, .fast = fast});
        CHECK_INT(tokens_read_for_right_answer(engine), chat.count);
        qw_engine_close(engine);
    }
    fake.fingerprint = 1;
    engine = open_on_folder(0);
    CHECK_INT(tokens_read_for_right_answer(engine), 24);
    qw_engine_close(engine);
    qw_engine_close(open_on_folder(100));
    CHECK_INT(folder_bytes(), 0);
}

TEST(the_folder_stays_private_and_within_its_cap) {
    qw_engine *engine = open_on_folder(30000);
    for (uint32_t request = 0; request < 40; request++) {
        chat = (conversation){0};
        add_question(&chat, request % 7 ? 900 : 9000, request + 1);
        ask(engine, &chat, 10);
        tidy(engine);
        CHECK(qw_engine_measure(engine).state_folder_bytes <= 30000);
    }
    qw_engine_close(engine);
    CHECK(folder_bytes() > 20000 && folder_bytes() <= 30000);
    engine = open_on_folder(30000);
    CHECK_INT((long long)qw_engine_measure(engine).state_folder_bytes, folder_bytes());
    CHECK(tokens_read_for_right_answer(engine) < 5);
    qw_engine_close(engine);
}

TEST(a_full_disk_costs_only_the_cache_and_only_while_it_is_full) {
    struct rlimit before, tiny = {100, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &before);
    tiny.rlim_max = before.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    qw_engine *engine = open_on_folder(0);
    setrlimit(RLIMIT_FSIZE, &tiny);
    first_turn(engine);
    tidy(engine);
    CHECK_OK(qw_engine_unload(engine, &error), error);
    setrlimit(RLIMIT_FSIZE, &before);
    CHECK_INT(tokens_read_for_right_answer(engine), 24);
    CHECK_INT(qw_engine_measure(engine).state_folder_bytes, 0);
    qw_engine_close(engine); // there is room again
    engine = open_on_folder(0);
    CHECK(tokens_read_for_right_answer(engine) < 5);
    qw_engine_close(engine);
}

TEST(a_second_process_or_a_bad_path_runs_without_the_folder) {
    qw_engine *first = open_on_folder(0), *second = open_on_folder(0);
    qw_engine *third = open_engine((qw_options){.state_folder = "/dev/null/state"});
    first_turn(second);
    first_turn(third);
    qw_engine_close(third);
    qw_engine_close(second);
    qw_engine_close(first);
    CHECK_INT(folder_bytes(), 0);
}

TEST(a_kill_at_any_moment_leaves_a_folder_that_serves) {
    scratch_folder();
    int hits = 0;
    for (uint32_t round = 0; round < 30; round++) {
        int ready[2];
        CHECK(pipe(ready) == 0);
        pid_t child = fork();
        if (child == 0) {
            qw_engine *engine = open_on_folder(0);
            for (int request = 0;; request++) {
                chat = (conversation){0};
                add_question(&chat, 3000, round * 1000 + (uint32_t)request + 1);
                ask(engine, &chat, 10);
                tidy(engine);
                if (request == 0 && round % 2)
                    qw_engine_unload(engine, &error); // waits for the disk
                if (request == 0)
                    close(ready[1]);
            }
        }
        close(ready[1]);
        CHECK(read(ready[0], &(char){0}, 1) == 0);
        close(ready[0]);
        usleep(round * 50);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        qw_engine *engine = open_on_folder(0);
        chat = (conversation){0};
        add_question(&chat, 3000, round * 1000 + 1);
        hits += tokens_read_for_right_answer(engine) == 1;
        qw_engine_close(engine);
    }
    CHECK(hits >= 15);
}

// tests/data/state-v1 is what first_turn left in version 0.1, which did not record whose text a file holds.
TEST(files_of_the_first_format_are_removed_and_others_files_are_not) {
    qw_engine_close(open_on_folder(0));
    glob_t files = find_files("tests/data/state-v1", "*");
    CHECK(files.gl_pathc > 0);
    char path[256];
    for (size_t i = 0; i < files.gl_pathc; i++) {
        buffer bytes = {0};
        snprintf(path, sizeof path, "%s/prefixes%s", scratch_folder(), strrchr(files.gl_pathv[i], '/'));
        CHECK_OK(file_read(files.gl_pathv[i], &bytes, &error) &&
                     file_replace(path, bytes.data, bytes.length, 0600, &error),
                 error);
        buffer_free(&bytes);
    }
    globfree(&files);
    snprintf(path, sizeof path, "%s/prefixes/notes.state", scratch_folder());
    CHECK(file_replace(path, "mine", 4, 0600, NULL));
    qw_engine_close(open_engine((qw_options){.state_folder = scratch_folder(), .fast = true}));
    CHECK_INT(folder_bytes(), 4);
}

// What may be kept

static const uint64_t FIRST_OWNER[] = {11}, BOTH_OWNERS[] = {11, 22};

static void save_first_turn(void) {
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    qw_engine_close(engine);
    CHECK(folder_bytes() > 0);
}

// It leaves the folder as it is.
static int tokens_read_after_restart(void) {
    qw_engine *engine = open_on_folder(0);
    chat.retention = (qw_retention){.memory_only = true};
    int read = tokens_read_for_right_answer(engine);
    qw_engine_close(engine);
    return read;
}

TEST(a_memory_only_conversation_stays_off_the_disk_and_survives_an_unload) {
    chat.retention.memory_only = true;
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    tidy(engine);
    CHECK_OK(qw_engine_unload(engine, &error), error);
    CHECK_INT(tokens_read_for_right_answer(engine), 24);
    qw_engine_close(engine);
    CHECK_INT(folder_bytes(), 0);
}

TEST(a_saved_page_holds_nothing_past_its_prefix) {
    qw_engine *engine = open_on_folder(0);
    add_question(&chat, 600, 1);
    ask_cold(engine, &chat, 10); // whose pages are then used again
    chat = (conversation){0};
    add_question(&chat, 20, 9);
    ask(engine, &chat, 10);
    qw_engine_close(engine);
    glob_t files = find_files(scratch_folder(), "*.state");
    int pages = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        buffer file = {0};
        CHECK(file_read(files.gl_pathv[i], &file, NULL));
        if (file.length == CACHE_FILE_HEADER_BYTES + FAKE_PAGE_BYTES) {
            for (size_t at = CACHE_FILE_HEADER_BYTES + (size_t)chat.count + 10; at < file.length; at++)
                CHECK_INT(file.data[at], 0);
            pages++;
        }
        buffer_free(&file);
    }
    CHECK(pages > 0);
    globfree(&files);
}

TEST(a_prefix_that_led_to_a_bad_logit_does_not_come_back_from_disk) {
    save_first_turn();
    qw_engine *engine = open_on_folder(0);
    fake.nan_at = chat.count;
    reply answer = {.wanted = 10};
    CHECK(!finish_asking(engine, start_asking(engine, &chat, sampled(7), &answer), &answer));
    CHECK_INT(answer.timings.prompt_tokens, 24);
    fake.nan_at = 0;
    chat.retention.memory_only = true;
    CHECK_INT(tokens_read_for_right_answer(engine), chat.count);
    qw_engine_close(engine);
    CHECK_INT(folder_bytes(), 0);
}

// Opening a named pipe blocks until it has a writer, like a disk that does not answer.
TEST(a_load_that_hangs_holds_up_only_its_own_request_and_can_be_cancelled) {
    save_first_turn();
    qw_engine *engine = open_on_folder(0);
    glob_t files = find_files(scratch_folder(), "*.state");
    for (size_t i = 0; i < files.gl_pathc; i++)
        CHECK(remove(files.gl_pathv[i]) == 0 && mkfifo(files.gl_pathv[i], 0600) == 0);
    reply cancelled = {.wanted = 10}, answer = {.wanted = 10};
    static conversation other;
    for (uint32_t round = 0; round < 2; round++) {
        qw_session *loading = start_asking(engine, &chat, sampled(7), round ? &answer : &cancelled);
        add_question(&other, 300, 9 + round);
        ask(engine, &other, 10);
        CHECK_INT(answer.count + cancelled.count, 0);
        if (!round) {
            qw_session_close(loading);
            continue;
        }
        for (size_t i = 0; i < files.gl_pathc; i++) { // each read now finds no file, or an empty one
            int writer = open(files.gl_pathv[i], O_RDWR);
            remove(files.gl_pathv[i]);
            close(writer);
        }
        CHECK_OK(finish_asking(engine, loading, &answer), error);
    }
    CHECK(same_reply(answer, ask_cold(engine, &chat, 10)));
    globfree(&files);
    qw_engine_close(engine);
}

TEST(a_later_prompt_may_save_the_tokens_that_it_brings_itself) {
    chat.retention.memory_only = true;
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    chat.retention.memory_only = false;
    first_turn(engine);
    qw_engine_close(engine);
    CHECK_INT(tokens_read_after_restart(), 24);
}

TEST(forgetting_an_owner_erases_its_turn_and_those_built_on_it_for_good) {
    for (int turn = 0; turn < 2; turn++) {
        remove_scratch_folder();
        chat.retention = (qw_retention){.owners = FIRST_OWNER, .owner_count = 1};
        qw_engine *engine = open_on_folder(0);
        first_turn(engine);
        chat.retention = (qw_retention){.owners = BOTH_OWNERS, .owner_count = 2};
        ask(engine, &chat, 10);
        tidy(engine);
        CHECK_OK(qw_engine_forget(engine, BOTH_OWNERS[turn], &error), error);
        CHECK_INT(folder_bytes() > 0, turn);
        qw_engine_close(engine); // which saves all that it may
        CHECK_INT(tokens_read_after_restart(), turn ? 24 : chat.count);
    }
}

TEST(an_owner_is_forgotten_after_a_restart_in_another_format_while_unloaded) {
    chat.retention = (qw_retention){.owners = FIRST_OWNER, .owner_count = 1};
    save_first_turn();
    qw_engine *engine = open_engine((qw_options){.state_folder = scratch_folder(), .fast = true});
    CHECK_OK(qw_engine_unload(engine, &error) && qw_engine_forget(engine, 22, &error), error);
    CHECK(folder_bytes() > 0);
    CHECK_OK(qw_engine_forget(engine, 11, &error), error);
    CHECK_INT(folder_bytes(), 0);
    qw_engine_close(engine);
}

TEST(an_erasure_holds_however_many_follow_it) {
    chat.retention = (qw_retention){.owners = FIRST_OWNER, .owner_count = 1};
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    for (uint64_t owner = 11; owner < 3000; owner++)
        qw_engine_forget(engine, owner, NULL);
    qw_engine_close(engine);
    CHECK_INT(folder_bytes(), 0);
}

TEST(forgetting_everyone_empties_memory_too) {
    qw_engine *engine = open_on_folder(0);
    first_turn(engine);
    tidy(engine);
    CHECK_OK(qw_engine_forget(engine, QW_EVERY_OWNER, &error), error);
    CHECK_INT(folder_bytes(), 0);
    CHECK_INT(tokens_read_for_right_answer(engine), chat.count);
    qw_engine_close(engine);
    CHECK(folder_bytes() > 0);
}

TEST(a_file_that_will_not_go_is_an_error_until_it_does) {
    save_first_turn();
    qw_engine *engine = open_on_folder(0);
    glob_t files = find_files(scratch_folder(), "*.state");
    CHECK(remove(files.gl_pathv[0]) == 0 && mkdir(files.gl_pathv[0], 0700) == 0); // which stops root too
    for (int attempt = 0; attempt < 2; attempt++) {
        CHECK(!qw_engine_forget(engine, QW_EVERY_OWNER, &error));
        CHECK_CONTAINS(error.message, files.gl_pathv[0]);
    }
    CHECK(rmdir(files.gl_pathv[0]) == 0 && file_replace(files.gl_pathv[0], "text", 4, 0600, NULL));
    CHECK_OK(qw_engine_forget(engine, QW_EVERY_OWNER, &error), error);
    CHECK_INT(folder_bytes(), 0);
    globfree(&files);
    qw_engine_close(engine);
}

static _Atomic bool is_asking;

static void *keep_forgetting(void *engine) {
    for (qw_error own; is_asking; usleep(300))
        CHECK_OK(qw_engine_forget(engine, 11, &own), own);
    return NULL;
}

TEST(forgetting_in_the_middle_of_saves_and_loads_changes_no_reply) {
    qw_engine *engine =
        open_engine((qw_options){.state_folder = scratch_folder(), .cache_bytes = 9 * FAKE_PAGE_BYTES});
    is_asking = true;
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, keep_forgetting, engine) == 0);
    for (uint32_t request = 0; request < 150; request++) {
        chat = (conversation){.retention = {.owners = FIRST_OWNER, .owner_count = 1}};
        add_question(&chat, 1500, request % 2 + 1);
        tokens_read_for_right_answer(engine);
        tidy(engine);
    }
    is_asking = false;
    pthread_join(thread, NULL);
    CHECK_OK(qw_engine_forget(engine, 11, &error), error);
    qw_engine_close(engine);
    CHECK_INT(folder_bytes(), 0);
}

// Age

TEST(a_prefix_expires_thirty_days_after_its_last_use_in_any_format) {
    save_first_turn();
    qw_engine *engine = open_engine((qw_options){.state_folder = scratch_folder(), .fast = true});
    first_turn(engine);
    for (int day = 1; day <= STORED_DAYS + 1; day++) {
        clock_error = day * DAY_SECONDS - 3600;
        tidy(engine);
        CHECK_INT(qw_engine_measure(engine).state_folder_bytes > 0, day <= STORED_DAYS);
    }
    qw_engine_close(engine); // the snapshots that are still in memory are as old
    CHECK_INT(folder_bytes(), 0);
}

TEST(old_files_are_removed_at_the_start) {
    save_first_turn();
    glob_t files = find_files(scratch_folder(), "*");
    struct timespec long_ago = {.tv_sec = time(NULL) - 400 * DAY_SECONDS};
    for (size_t i = 0; i < files.gl_pathc; i++)
        CHECK(utimensat(AT_FDCWD, files.gl_pathv[i], (struct timespec[]){long_ago, long_ago}, 0) == 0);
    globfree(&files);
    CHECK_INT(tokens_read_after_restart(), chat.count);
    CHECK_INT(folder_bytes(), 0);
}

TEST(one_start_with_a_wrong_clock_loses_nothing) {
    save_first_turn();
    for (int days = -400; days <= 400; days += 800) {
        clock_error = days * DAY_SECONDS;
        CHECK_INT(tokens_read_after_restart(), days > 0 ? chat.count : 24);
        clock_error = 0;
        CHECK_INT(tokens_read_after_restart(), 24);
    }
}
