#include "model/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"
#include "model/folder.h"
#include "model/openvino/files.h"
#include "model/openvino/locked_copy.h"

enum { LOCK_VERSION = 1, BLOCK_BYTES = 1 << 20, SHA256_BYTES = 32, XXH3_BYTES = 16 };

// Records follow the order of OPENVINO_FILES. A file that locks do not pin counts as absent.
enum { FILE_COUNT = OPENVINO_FILE_COUNT };

typedef struct {
    bool present;
    uint64_t bytes;
    char sha256[2 * SHA256_BYTES + 1], xxh3[2 * XXH3_BYTES + 1]; // hexadecimal; empty if not known
} file_record;

typedef struct {
    const lock_request *request;
    file_record files[FILE_COUNT];
    int64_t done, total;
} survey;

static void write_hex(const unsigned char *bytes, size_t count, char *out) {
    for (size_t i = 0; i < count; i++)
        snprintf(out + 2 * i, 3, "%02x", bytes[i]);
}

static bool measure_files(survey *self, qw_error *error) {
    bool good = folder_check(self->request->folder, error);
    for (int i = 0; good && i < FILE_COUNT; i++) {
        if (!OPENVINO_FILES[i].is_pinned)
            continue;
        char *path = folder_path(self->request->folder, OPENVINO_FILES[i].name);
        struct stat status;
        if (stat(path, &status) == 0)
            self->files[i] = (file_record){.present = true, .bytes = status.st_size};
        else if (errno != ENOENT)
            good = fail(error, QW_ERROR_INPUT, "%s: %s", path, strerror(errno));
        self->total += (int64_t)self->files[i].bytes;
        free(path);
    }
    return good;
}

// `sha256` may be NULL. Sets errno on a failed read, and ECANCELED if the caller had enough.
static bool hash_bytes(survey *self, int descriptor, XXH3_state_t *xxh3, EVP_MD_CTX *sha256) {
    char *block = allocate(BLOCK_BYTES, 1);
    ssize_t got;
    int cause = 0;
    while (!cause && (got = read(descriptor, block, BLOCK_BYTES)) != 0) {
        if (got < 0) {
            cause = errno == EINTR ? 0 : errno;
            continue;
        }
        XXH3_128bits_update(xxh3, block, got);
        self->done += got;
        if (sha256 && !EVP_DigestUpdate(sha256, block, got))
            cause = EIO;
        if (self->request->progress && !self->request->progress(self->request->user, self->done, self->total))
            cause = ECANCELED;
    }
    free(block);
    errno = cause;
    return !cause;
}

static bool hash_file(survey *self, int index, bool with_sha256, qw_error *error) {
    char *path = folder_path(self->request->folder, OPENVINO_FILES[index].name);
    XXH3_state_t *xxh3 = XXH3_createState();
    EVP_MD_CTX *sha256 = EVP_MD_CTX_new();
    unsigned char digest[SHA256_BYTES];
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool good = descriptor >= 0 && xxh3 && sha256 && XXH3_128bits_reset(xxh3) == XXH_OK &&
                (!with_sha256 || EVP_DigestInit_ex(sha256, EVP_sha256(), NULL)) &&
                hash_bytes(self, descriptor, xxh3, with_sha256 ? sha256 : NULL) &&
                (!with_sha256 || EVP_DigestFinal_ex(sha256, digest, NULL));
    if (good) {
        XXH128_canonical_t canonical;
        XXH128_canonicalFromHash(&canonical, XXH3_128bits_digest(xxh3));
        write_hex(canonical.digest, XXH3_BYTES, self->files[index].xxh3);
        write_hex(digest, with_sha256 ? SHA256_BYTES : 0, self->files[index].sha256);
    } else {
        fail(error, errno == ECANCELED ? QW_ERROR_CANCELLED : QW_ERROR_INPUT, "%s: %s", path,
             strerror(errno));
    }
    if (descriptor >= 0)
        close(descriptor);
    EVP_MD_CTX_free(sha256);
    XXH3_freeState(xxh3);
    free(path);
    return good;
}

static int file_index(const char *name) {
    for (int i = 0; name && i < FILE_COUNT; i++)
        if (OPENVINO_FILES[i].is_pinned && strcmp(OPENVINO_FILES[i].name, name) == 0)
            return i;
    return -1;
}

static void describe_locked_copy(file_record *files) {
    for (const known_file *known = LOCKED_COPY; known->name; known++) {
        file_record *file = &files[file_index(known->name)];
        *file = (file_record){.present = true, .bytes = known->bytes};
        snprintf(file->sha256, sizeof file->sha256, "%s", known->sha256);
    }
}

static bool hashes_differ(const char *a, const char *b) {
    return *a && *b && strcmp(a, b) != 0;
}

// How a file departs from what is pinned, as far as both are known; NULL if it does not.
static const char *difference(const file_record *pinned, const file_record *found) {
    if (pinned->present != found->present)
        return pinned->present ? "has gone" : "has been added";
    if (pinned->bytes != found->bytes)
        return "has changed in size";
    bool changed = hashes_differ(pinned->sha256, found->sha256) || hashes_differ(pinned->xxh3, found->xxh3);
    return changed ? "has changed" : NULL;
}

static bool is_unpinned_vision(const file_record *pinned, const file_record *found, int index) {
    return OPENVINO_FILES[index].is_vision && found[index].present && !pinned[index].present;
}

static int first_difference(const file_record *pinned, const file_record *found) {
    for (int i = 0; i < FILE_COUNT; i++)
        if (!is_unpinned_vision(pinned, found, i) && difference(&pinned[i], &found[i]))
            return i;
    return -1;
}

static char *lock_path(const lock_request *request) {
    return request->lock_file ? copy_string(request->lock_file)
                              : folder_path(request->folder, LOCK_FILE_NAME);
}

static void write_entries(const file_record *files, bool of_vision, buffer *text) {
    const char *separator = "";
    for (int i = 0; i < FILE_COUNT; i++) {
        if (!files[i].present || OPENVINO_FILES[i].is_vision != of_vision)
            continue;
        buffer_printf(text, "%s\n  {\"name\": \"%s\", \"bytes\": %" PRIu64 ", ", separator,
                      OPENVINO_FILES[i].name, files[i].bytes);
        buffer_printf(text, "\"sha256\": \"%s\", \"xxh3\": \"%s\"}", files[i].sha256, files[i].xxh3);
        separator = ",";
    }
}

// The vision tower has a list of its own, which a qwarc that reads no tower passes over.
static bool write_lock(const lock_request *request, const file_record *files, qw_error *error) {
    buffer text = {0}, vision = {0};
    buffer_printf(&text, "{\"version\": %d, \"files\": [", LOCK_VERSION);
    write_entries(files, false, &text);
    write_entries(files, true, &vision);
    if (vision.length)
        buffer_printf(&text, "\n], \"vision_files\": [%s", vision.data);
    buffer_append_string(&text, "\n]}\n");
    buffer_free(&vision);
    char *path = lock_path(request);
    bool good = file_replace(path, text.data, text.length, 0644, error);
    free(path);
    buffer_free(&text);
    return good;
}

static bool read_hash(const cJSON *entry, const char *key, char *out, size_t size) {
    const char *text = cJSON_GetStringValue(json_file_get(entry, key));
    if (!text || strlen(text) != size - 1)
        return false;
    memcpy(out, text, size);
    return true;
}

static bool read_entries(const cJSON *entries, file_record *files) {
    if (!cJSON_IsArray(entries) || !entries->child)
        return false;
    for (const cJSON *entry = entries->child; entry; entry = entry->next) {
        int index = file_index(cJSON_GetStringValue(json_file_get(entry, "name")));
        int64_t bytes;
        if (index < 0 || !json_file_whole(json_file_get(entry, "bytes"), &bytes) || bytes < 0)
            return false;
        file_record *file = &files[index];
        *file = (file_record){.present = true, .bytes = (uint64_t)bytes};
        if (!read_hash(entry, "sha256", file->sha256, sizeof file->sha256) ||
            !read_hash(entry, "xxh3", file->xxh3, sizeof file->xxh3))
            return false;
    }
    return true;
}

static bool read_lock(const char *path, file_record *files, qw_error *error) {
    cJSON *root = json_file_read(path, error);
    if (!root)
        return false;
    int64_t version = 0;
    json_file_whole(json_file_get(root, "version"), &version);
    const cJSON *vision = json_file_get(root, "vision_files");
    bool good = version == LOCK_VERSION && read_entries(json_file_get(root, "files"), files) &&
                (!vision || read_entries(vision, files));
    cJSON_Delete(root);
    if (version > LOCK_VERSION)
        return fail(error, QW_ERROR_INPUT, "%s: a newer qwarc wrote this lock (version %" PRId64 ")", path,
                    version);
    return good ||
           fail(error, QW_ERROR_INPUT, "%s: a damaged lock; `qwarc lock --update` writes a new one", path);
}

bool lock_record(const lock_request *request, bool *is_locked_copy, qw_error *error) {
    survey found = {.request = request};
    if (!measure_files(&found, error))
        return false;
    for (int i = 0; i < FILE_COUNT; i++)
        if (found.files[i].present && !hash_file(&found, i, true, error))
            return false;
    file_record built_in[FILE_COUNT] = {0};
    describe_locked_copy(built_in);
    *is_locked_copy = first_difference(built_in, found.files) < 0;
    return write_lock(request, found.files, error);
}

bool lock_add_vision(const lock_request *request, qw_error *error) {
    survey found = {.request = request};
    file_record pinned[FILE_COUNT] = {0};
    char *path = lock_path(request);
    bool good = measure_files(&found, error) && read_lock(path, pinned, error), has_grown = false;
    free(path);
    for (int i = 0; good && i < FILE_COUNT; i++) {
        if (!is_unpinned_vision(pinned, found.files, i))
            continue;
        good = hash_file(&found, i, true, error);
        pinned[i] = found.files[i];
        has_grown = true;
    }
    return good && (!has_grown || write_lock(request, pinned, error));
}

// `lock` is NULL for the copy built in.
static bool check_files(survey *found, const file_record *pinned, const char *lock, qw_error *error) {
    // Sizes come first, and each file is judged once it is hashed, so that a refusal comes early.
    int changed = first_difference(pinned, found->files);
    for (int i = 0; changed < 0 && i < FILE_COUNT; i++) {
        if (found->files[i].present && !hash_file(found, i, found->request->thorough || !lock, error))
            return false;
        changed = first_difference(pinned, found->files);
    }
    if (changed < 0)
        return true;
    char *path = folder_path(found->request->folder, OPENVINO_FILES[changed].name);
    const char *how = difference(&pinned[changed], &found->files[changed]);
    if (lock)
        fail(error, QW_ERROR_INPUT,
             "%s %s since %s pinned it; restore it, or run `qwarc lock --update` if that was meant", path,
             how, lock);
    else
        fail(error, QW_ERROR_INPUT,
             "the model has no lock and is not the copy that qwarc knows (%s differs); `qwarc lock` pins it",
             path);
    free(path);
    return false;
}

bool lock_verify(const lock_request *request, qw_error *error) {
    survey found = {.request = request};
    file_record pinned[FILE_COUNT] = {0};
    char *path = lock_path(request);
    bool has_lock = access(path, F_OK) == 0 || errno != ENOENT;
    if (!has_lock)
        describe_locked_copy(pinned);
    bool good = measure_files(&found, error) && (!has_lock || read_lock(path, pinned, error)) &&
                check_files(&found, pinned, has_lock ? path : NULL, error);
    for (int i = 0; good && i < FILE_COUNT; i++)
        if (is_unpinned_vision(pinned, found.files, i))
            log_warning_once("the lock does not cover the vision tower; `qwarc lock --update` pins that too");
    free(path);
    return good;
}
