#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

#include "base/expiry.h"
#include "base/files.h"
#include "chat/records.h"
#include "tests/check.h"

enum { BLOCK = 4096 };

static char folder[] = "/tmp/qwarc-records-XXXXXX";
static _Atomic time_t clock_error; // of the system's clock, in seconds

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's name is reserved
time_t time(time_t *out) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    (void)out;
    return now.tv_sec + clock_error;
}

static record_store_options options_for(const char *state_folder, int blocks) {
    return (record_store_options){"notes", (int64_t)blocks * BLOCK, state_folder, 7};
}

static void put(record_store *store, const char *key, const char *text) {
    CHECK(record_store_put(store, &(new_record){.key = key, .bytes = {text, strlen(text)}}, 1));
}

// A part, and a record of its own that keeps it.
static bool put_turn(record_store *store, const char *key, const char *part, const char *previous_part) {
    const new_record records[] = {{part, {"turn", 4}, previous_part, .is_part = true},
                                  {key, {"end", 3}, .parent = part}};
    return record_store_put(store, records, 2);
}

static bool has_key(const char *key, span bytes, const void *wanted) {
    (void)bytes;
    return strcmp(key, wanted) == 0;
}

static bool erase(record_store *store, const char *key) {
    return record_store_erase(store, has_key, key, NULL);
}

// How many turns lead to the record; 0 if any is missing.
static size_t count_turns(record_store *store, const char *key) {
    buffer keys = {0};
    if (record_store_hold_ancestors(store, key, &keys))
        record_store_release(store, keys.data + keys.length - RECORD_KEY_SIZE);
    size_t count = keys.length / RECORD_KEY_SIZE;
    buffer_free(&keys);
    return count;
}

static bool holds(record_store *store, const char *key, const char *text) {
    buffer found = {0};
    bool same = record_store_get(store, key, &found) && strcmp(found.data, text) == 0;
    buffer_free(&found);
    return same;
}

static const char *path_of(const char *name) {
    static char path[128];
    snprintf(path, sizeof path, "%s/notes/%s", folder, name);
    return path;
}

static bool has_file(const char *key) {
    return access(path_of(key), F_OK) == 0;
}

static void remove_folders(void) {
    unlink(path_of("../notes.clock"));
    CHECK(rmdir(path_of("")) == 0); // and so no file was left behind
    CHECK(rmdir(folder) == 0);
}

static record_store_options store_one_record(void) {
    CHECK(mkdtemp(folder));
    record_store_options options = options_for(folder, 4);
    record_store *store = record_store_open(&options);
    put(store, "a", "one");
    record_store_close(store);
    return options;
}

static void check_is_skipped(record_store_options options) {
    record_store *store = record_store_open(&options);
    CHECK(!holds(store, "a", "one"));
    record_store_close(store);
}

static void check_is_left_for_its_owner(record_store_options other) {
    check_is_skipped(other);
    record_store_options owner = options_for(folder, 4);
    record_store *store = record_store_open(&owner);
    CHECK(holds(store, "a", "one"));
    record_store_close(store);
    other.max_bytes = BLOCK - 1;
    check_is_skipped(other);
    remove_folders();
}

TEST(the_least_recently_used_makes_room) {
    record_store_options options = options_for(NULL, 2);
    record_store *store = record_store_open(&options);
    put(store, "a", "one");
    put(store, "b", "two");
    CHECK(holds(store, "a", "one"));
    put(store, "c", "three");
    CHECK(!holds(store, "b", "two"));
    static const char large[2 * BLOCK];
    CHECK(!record_store_put(store, &(new_record){.key = "d", .bytes = {large, sizeof large}}, 1));
    CHECK(!holds(store, "d", ""));
    put(store, "c", "four");
    CHECK(holds(store, "a", "one") && holds(store, "c", "four"));
    record_store_close(store);
}

TEST(an_import_keeps_the_order_of_use_and_writes_no_file) {
    record_store_options options = options_for(NULL, 2);
    record_store *store = record_store_open(&options);
    put(store, "a", "one");
    put(store, "b", "two");
    CHECK(holds(store, "a", "one"));
    buffer exported = {0};
    record_store_export(store, &exported);
    record_store_close(store);

    store = record_store_open(&options);
    record_store_import(store, &exported);
    put(store, "c", "three");
    CHECK(holds(store, "a", "one") && !holds(store, "b", "two"));
    record_store_close(store);

    CHECK(mkdtemp(folder));
    for (uint64_t other_model = 0; other_model < 2; other_model++) {
        options = options_for(folder, 2);
        options.fingerprint += other_model;
        store = record_store_open(&options);
        record_store_import(store, &exported);
        CHECK_INT(holds(store, "b", "two"), !other_model);
        record_store_close(store);
    }
    buffer_free(&exported);
    remove_folders();
}

TEST(records_survive_privately_and_deletions_too) {
    record_store_options options = store_one_record();
    struct stat status;
    CHECK(stat(path_of("a"), &status) == 0);
    CHECK_INT(status.st_mode & 0777, 0600);
    CHECK(file_replace(path_of("b.x1Y2z3"), "half a file", 11, 0600, NULL));
    record_store *store = record_store_open(&options);
    CHECK(holds(store, "a", "one"));
    CHECK(erase(store, "a") && !has_file("a") && !holds(store, "a", "one"));
    record_store_close(store);
    remove_folders();
}

TEST(any_damaged_byte_is_noticed) {
    record_store_options options = store_one_record();
    buffer file = {0};
    CHECK(file_read(path_of("a"), &file, NULL));
    for (size_t i = 0; i < 2 * file.length; i++) {
        bool cut = i % 2;
        file.data[i / 2] ^= !cut;
        CHECK(file_replace(path_of("a"), file.data, cut ? i / 2 : file.length, 0600, NULL));
        file.data[i / 2] ^= !cut;
        record_store *store = record_store_open(&options);
        CHECK_THAT(!record_store_get(store, "a", &(buffer){0}), "damage %zu went unnoticed", i);
        record_store_close(store);
    }
    buffer_free(&file);
    remove_folders();
}

TEST(another_models_file_is_skipped) {
    record_store_options options = store_one_record();
    options.fingerprint++;
    check_is_left_for_its_owner(options);
}

// Parents

static record_store *open_with_two_turns(record_store_options *options) {
    CHECK(mkdtemp(folder));
    *options = options_for(folder, 8);
    record_store *store = record_store_open(options);
    CHECK(put_turn(store, "a", "a1", NULL) && put_turn(store, "b", "b1", "a1"));
    record_store_close(store);
    return record_store_open(options);
}

TEST(a_part_stays_exactly_as_long_as_a_record_or_a_holder_needs_it) {
    record_store_options options;
    record_store *store = open_with_two_turns(&options);
    CHECK(erase(store, "a") && !has_file("a") && has_file("a1"));
    buffer keys = {0};
    CHECK(record_store_hold_ancestors(store, "b", &keys) && erase(store, "b"));
    CHECK(!strcmp(keys.data, "a1") && !strcmp(keys.data + RECORD_KEY_SIZE, "b1"));
    CHECK(put_turn(store, "c", "c1", "b1"));
    record_store_release(store, "b1");
    record_store_close(store);
    store = record_store_open(&options);
    CHECK_INT(count_turns(store, "c"), 3);
    CHECK(erase(store, "c"));
    remove_folders();
    record_store_close(store);
    buffer_free(&keys);
}

TEST(what_builds_on_an_erased_store_stays_in_memory) {
    record_store_options options;
    record_store *store = open_with_two_turns(&options);
    buffer keys = {0};
    CHECK(record_store_hold_ancestors(store, "b", &keys) && record_store_erase(store, NULL, NULL, NULL));
    CHECK(put_turn(store, "c", "c1", "b1"));
    record_store_release(store, "b1");
    CHECK(count_turns(store, "c") == 3 && !holds(store, "b", "end"));
    record_store_close(store);
    remove_folders();
    buffer_free(&keys);
}

TEST(a_chain_outlasts_another_model_and_an_unreadable_file_but_not_a_lost_part) {
    record_store_options options;
    record_store *store = open_with_two_turns(&options);
    record_store_close(store);
    options.fingerprint++;
    record_store_close(record_store_open(&options));
    options.fingerprint--;

    buffer file = {0};
    CHECK(file_read(path_of("b"), &file, NULL) && unlink(path_of("b")) == 0 &&
          mkdir(path_of("b"), 0700) == 0);
    record_store_close(record_store_open(&options));
    CHECK(rmdir(path_of("b")) == 0 && file_replace(path_of("b"), file.data, file.length, 0600, NULL));
    store = record_store_open(&options);
    CHECK_INT(count_turns(store, "b"), 2);
    record_store_close(store);

    CHECK(unlink(path_of("a1")) == 0);
    store = record_store_open(&options);
    CHECK(count_turns(store, "b") == 0 && holds(store, "b", "end") &&
          record_store_erase(store, NULL, NULL, NULL));
    record_store_close(store);
    remove_folders();
    buffer_free(&file);
}

TEST(the_heaviest_scope_loses_first_and_a_chain_that_cannot_fit_is_refused) {
    record_store_options options = options_for(NULL, 10);
    record_store *store = record_store_open(&options);
    const char *light = "1111111111111111aaaaaaaaaaaaaaaaa";
    put(store, light, "one");
    char key[RECORD_KEY_SIZE], parts[10][RECORD_KEY_SIZE];
    for (int turn = 0; turn < 8; turn++) {
        snprintf(key, sizeof key, "2222222222222222%017d", turn);
        snprintf(parts[turn], sizeof parts[turn], "2222222222222222%018d", turn);
        CHECK(put_turn(store, key, parts[turn], turn ? parts[turn - 1] : NULL));
    }
    static const char large[2 * BLOCK];
    CHECK(!record_store_put(store, &(new_record){"b", {large, sizeof large}, .parent = parts[7]}, 1));
    CHECK(holds(store, light, "one") && count_turns(store, key) == 8);
    record_store_close(store);
}

TEST(chains_cross_an_import_and_what_was_erased_meanwhile_does_not) {
    record_store_options options;
    record_store *store = open_with_two_turns(&options);
    CHECK(record_store_put(store, &(new_record){"c", {"secret", 6}, "b1", .memory_only = true}, 1));
    buffer exported = {0};
    record_store_export(store, &exported);
    record_store_close(store);
    CHECK(unlink(path_of("a")) == 0);
    store = record_store_open(&options);
    record_store_import(store, &exported);
    CHECK(count_turns(store, "c") == 2 && !holds(store, "a", "end") && erase(store, "b"));
    record_store_close(store);
    CHECK(!has_file("c"));
    record_store_close(record_store_open(&options)); // which finds that nothing needs the parts now
    remove_folders();
    buffer_free(&exported);
}

// Age

static bool is_there_on_day(const record_store_options *options, int day) {
    clock_error = (time_t)day * DAY_SECONDS;
    record_store *store = record_store_open(options);
    bool is_there = holds(store, "a", "one");
    record_store_close(store);
    return is_there;
}

TEST(a_record_expires_while_the_store_is_open) {
    record_store_options options = store_one_record();
    record_store *store = record_store_open(&options);
    for (int day = 1; day <= STORED_DAYS + 1; day++) {
        clock_error = day * DAY_SECONDS - 3600;
        put(store, "b", "two");
        CHECK_INT(holds(store, "a", "one"), day <= STORED_DAYS);
    }
    CHECK(erase(store, "b"));
    record_store_close(store);
    remove_folders();
}

TEST(one_wrong_clock_loses_nothing_and_a_long_absence_still_expires_it) {
    record_store_options options = store_one_record();
    CHECK(!is_there_on_day(&options, 31) && is_there_on_day(&options, 0));
    CHECK(is_there_on_day(&options, -9000) && is_there_on_day(&options, 1));
    CHECK(unlink(path_of("../notes.clock")) == 0); // as in a folder of version 0.1
    CHECK(!is_there_on_day(&options, 400) && is_there_on_day(&options, 1));
    CHECK(!is_there_on_day(&options, 40) && has_file("a"));
    CHECK(!is_there_on_day(&options, 41));
    remove_folders();
}

TEST(what_a_wrong_clock_dated_expires_on_time) {
    record_store_options options = store_one_record();
    clock_error = 4000 * DAY_SECONDS;
    record_store *store = record_store_open(&options);
    put(store, "a", "one");
    record_store_close(store);
    CHECK(is_there_on_day(&options, 0) && !is_there_on_day(&options, 31) && !is_there_on_day(&options, 32));
    remove_folders();
}

// Trouble with the disk

TEST(what_a_full_disk_refused_is_written_later) {
    record_store_options options = store_one_record();
    record_store *store = record_store_open(&options);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    int log[2];
    CHECK(pipe(log) == 0);
    int saved = dup(STDERR_FILENO);
    dup2(log[1], STDERR_FILENO);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, before.rlim_max});
    put(store, "b", "two");
    char warning[512] = "";
    ssize_t length = read(log[0], warning, sizeof warning - 1);
    setrlimit(RLIMIT_FSIZE, &before);
    dup2(saved, STDERR_FILENO);
    CHECK(length > 0 && strstr(warning, "tried again"));
    for (int waited = 0; !has_file("b"); waited++, usleep(10000))
        CHECK(waited < 6000);
    CHECK(record_store_erase(store, NULL, NULL, NULL));
    record_store_close(store);
    remove_folders();
}

TEST(erasing_from_a_read_only_folder_fails_and_keeps_the_record) {
    if (geteuid() == 0) // no mode would stop root
        CHECK(setuid(65534) == 0);
    record_store_options options = store_one_record();
    record_store *store = record_store_open(&options);
    CHECK(chmod(path_of(""), 0500) == 0);
    qw_error error;
    CHECK(!record_store_erase(store, has_key, "a", &error) && holds(store, "a", "one"));
    CHECK_CONTAINS(error.message, "Permission denied");
    CHECK(chmod(path_of(""), 0700) == 0 && erase(store, "a"));
    record_store_close(store);
    remove_folders();
}
