// The real locked copy is 19 GB, so this program links a small one in its place.
#include "base/files.h"
#include "model/folder.h"
#include "model/lock.h"
#include "model/openvino/locked_copy.h"
#include "tests/check.h"

const known_file LOCKED_COPY[] = {
    {"openvino_language_model.bin", 3,
     "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}, // "abc"
    {0},
};

static char folder[] = "/tmp/qwarc-locked-copy-XXXXXX";
static qw_error error;

// Writes the file, or removes it if `text` is NULL.
static void put(const char *name, const char *text) {
    char *path = folder_path(folder, name);
    CHECK(text ? file_replace(path, text, strlen(text), 0600, &error) : unlink(path) == 0);
    free(path);
}

static bool refuse(void *user, int64_t done, int64_t total) {
    (void)user;
    CHECK(done == 3 && total == 3);
    return false;
}

TEST(it_passes_without_a_lock_file_and_nothing_else_does) {
    CHECK(mkdtemp(folder));
    lock_request request = {.folder = folder};
    put("openvino_language_model.bin", "abc");
    CHECK_OK(lock_verify(&request, &error), error);
    CHECK(!lock_verify(&(lock_request){.folder = folder, .progress = refuse}, &error));
    CHECK_INT(error.kind, QW_ERROR_CANCELLED);

    put("openvino_mtp_model.bin", "abc");
    CHECK(!lock_verify(&request, &error));
    CHECK_CONTAINS(error.message, "openvino_mtp_model.bin");
    put("openvino_mtp_model.bin", NULL);

    put("openvino_language_model.bin", "abb");
    CHECK(!lock_verify(&request, &error));
    CHECK_CONTAINS(error.message, "openvino_language_model.bin");

    bool is_locked_copy;
    CHECK(lock_record(&request, &is_locked_copy, &error) && !is_locked_copy);
    put("openvino_language_model.bin", "abc");
    CHECK(lock_record(&request, &is_locked_copy, &error) && is_locked_copy);

    put("openvino_language_model.bin", NULL);
    put(LOCK_FILE_NAME, NULL);
    CHECK(rmdir(folder) == 0);
}
