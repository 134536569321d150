#include <sys/stat.h>

#include "base/files.h"
#include "chat/records.h"
#include "tests/check.h"

enum { BLOCK = 4096 };

static char folder[] = "/tmp/qwarc-records-XXXXXX";

static record_store_options options_for(const char *state_folder, int blocks) {
    return (record_store_options){"notes", 1, (int64_t)blocks * BLOCK, 3600, state_folder, 7};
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

static void remove_folders(void) {
    CHECK(rmdir(path_of("")) == 0); // and so no file was left behind
    CHECK(rmdir(folder) == 0);
}

static record_store_options store_one_record(void) {
    CHECK(mkdtemp(folder));
    record_store_options options = options_for(folder, 4);
    record_store *store = record_store_open(&options);
    record_store_put(store, "a", "one", 3);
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
    record_store_put(store, "a", "one", 3);
    record_store_put(store, "b", "two", 3);
    CHECK(holds(store, "a", "one"));
    record_store_put(store, "c", "three", 5);
    CHECK(!holds(store, "b", "two"));
    static const char large[2 * BLOCK];
    record_store_put(store, "d", large, sizeof large);
    CHECK(!holds(store, "d", ""));
    record_store_put(store, "c", "four", 4);
    CHECK(holds(store, "a", "one") && holds(store, "c", "four"));
    record_store_close(store);
}

TEST(an_import_keeps_the_order_of_use_and_writes_no_file) {
    record_store_options options = options_for(NULL, 2);
    record_store *store = record_store_open(&options);
    record_store_put(store, "a", "one", 3);
    record_store_put(store, "b", "two", 3);
    CHECK(holds(store, "a", "one"));
    buffer exported = {0};
    record_store_export(store, &exported);
    record_store_close(store);

    store = record_store_open(&options);
    record_store_import(store, &exported);
    record_store_put(store, "c", "three", 5);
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

TEST(old_records_expire) {
    record_store_options options = options_for(NULL, 2);
    options.max_age_seconds = -1;
    record_store *store = record_store_open(&options);
    record_store_put(store, "a", "one", 3);
    CHECK(!holds(store, "a", "one"));
    record_store_close(store);
}

TEST(records_survive_privately_and_deletions_too) {
    record_store_options options = store_one_record();
    struct stat status;
    CHECK(stat(path_of("a"), &status) == 0);
    CHECK_INT(status.st_mode & 0777, 0600);
    CHECK(file_replace(path_of("b.x1Y2z3"), "half a file", 11, 0600, NULL));
    record_store *store = record_store_open(&options);
    CHECK(holds(store, "a", "one"));
    CHECK(record_store_delete(store, "a") && !record_store_delete(store, "a"));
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
        CHECK_THAT(!record_store_delete(store, "a"), "damage %zu went unnoticed", i);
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

TEST(another_versions_file_is_skipped) {
    record_store_options options = store_one_record();
    options.version++;
    check_is_left_for_its_owner(options);
}

TEST(an_expired_file_is_removed) {
    record_store_options options = store_one_record();
    options.max_age_seconds = -1;
    check_is_skipped(options);
    remove_folders();
}

TEST(a_folder_that_cannot_be_written_costs_only_the_files) {
    record_store_options options = store_one_record();
    record_store *store = record_store_open(&options);
    CHECK(unlink(path_of("a")) == 0);
    remove_folders();
    record_store_put(store, "b", "two", 3);
    CHECK(holds(store, "a", "one") && holds(store, "b", "two"));
    record_store_close(store);
}
