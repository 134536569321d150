#include "model/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/json.h"
#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"
#include "model/folder.h"
#include "model/gguf/files.h"
#include "model/gguf/names.h"
#include "model/openvino/files.h"
#include "model/openvino/locked_copy.h"

enum { LOCK_VERSION = 1, BLOCK_BYTES = 1 << 20, SHA256_BYTES = 32, XXH3_BYTES = 16 };

enum { MOST_FILES = 2 * (GGUF_MAX_PARTS + 2) + OPENVINO_FILE_COUNT }; // that are there, or that a lock lists

typedef struct {
    bool present;
    uint64_t bytes;
    char sha256[2 * SHA256_BYTES + 1], xxh3[2 * XXH3_BYTES + 1]; // hexadecimal; empty if not known
} file_record;

// What is on the disk. Arrays of records from a lock follow the order of its names.
typedef struct {
    const lock_request *request;
    bool is_gguf;
    char folder[PATH_MAX], names[MOST_FILES][NAME_MAX + 1];
    bool is_vision[MOST_FILES];
    file_record files[MOST_FILES];
    int count;
    int64_t done, total;
} survey;

static void write_hex(const unsigned char *bytes, size_t count, char *out) {
    for (size_t i = 0; i < count; i++)
        snprintf(out + 2 * i, 3, "%02x", bytes[i]);
}

// Returns its index, or -1 if there is no room.
static int add_name(survey *self, const char *name, bool is_vision) {
    if (self->count == MOST_FILES || strlen(name) > NAME_MAX)
        return -1;
    snprintf(self->names[self->count], sizeof *self->names, "%s", name);
    self->is_vision[self->count] = is_vision;
    return self->count++;
}

static void name_export_files(survey *self) {
    snprintf(self->folder, sizeof self->folder, "%s", self->request->folder);
    for (int i = 0; i < OPENVINO_FILE_COUNT; i++)
        if (OPENVINO_FILES[i].is_pinned)
            add_name(self, OPENVINO_FILES[i].name, OPENVINO_FILES[i].is_vision);
}

static bool name_gguf_files(survey *self, qw_error *error) {
    gguf_files files;
    bool found = gguf_find_files(self->request->folder, &files, error);
    if (found) {
        char *folder = folder_of(files.parts[0]);
        snprintf(self->folder, sizeof self->folder, "%s", folder);
        free(folder);
        for (int part = 0; part < files.part_count; part++)
            add_name(self, folder_name_in(files.parts[part]), false);
        if (files.mtp)
            add_name(self, folder_name_in(files.mtp), false);
        if (files.tower)
            add_name(self, folder_name_in(files.tower), true);
    }
    gguf_files_free(&files);
    return found;
}

static bool measure_files(survey *self, qw_error *error) {
    self->is_gguf = gguf_is_meant(self->request->folder);
    bool good =
        folder_check(self->request->folder, error) && (!self->is_gguf || name_gguf_files(self, error));
    if (!self->is_gguf)
        name_export_files(self);
    for (int i = 0; good && i < self->count; i++) {
        char *path = folder_path(self->folder, self->names[i]);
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
    char *path = folder_path(self->folder, self->names[index]);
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

static int file_index(const survey *self, const char *name) {
    for (int i = 0; i < self->count; i++)
        if (strcmp(self->names[i], name) == 0)
            return i;
    return -1;
}

static void describe_locked_copy(const survey *export, file_record *files) {
    for (const known_file *known = LOCKED_COPY; known->name; known++) {
        file_record *file = &files[file_index(export, known->name)];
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

static bool is_unpinned_vision(const file_record *pinned, const survey *found, int index) {
    return found->is_vision[index] && found->files[index].present && !pinned[index].present;
}

static int first_difference(const file_record *pinned, const survey *found) {
    for (int i = 0; i < found->count; i++)
        if (!is_unpinned_vision(pinned, found, i) && difference(&pinned[i], &found->files[i]))
            return i;
    return -1;
}

char *lock_own_path(const char *model_path) {
    struct stat status;
    if (stat(model_path, &status) != 0 || S_ISDIR(status.st_mode))
        return folder_path(model_path, LOCK_FILE_NAME);
    char *first_part = gguf_part_path(model_path, 0), *folder = folder_of(model_path);
    char *only =
        folder_has(folder, LOCK_FILE_NAME) && gguf_is_meant(folder) ? gguf_find_model(folder, NULL) : NULL;
    buffer path = {0};
    if (only && strcmp(folder_name_in(only), folder_name_in(first_part)) == 0)
        path.data = folder_path(folder, LOCK_FILE_NAME);
    else
        buffer_printf(&path, "%s." LOCK_FILE_NAME, first_part);
    free(first_part), free(folder), free(only);
    return path.data;
}

static char *lock_path(const lock_request *request) {
    return request->lock_file ? copy_string(request->lock_file) : lock_own_path(request->folder);
}

static void write_entries(const survey *found, const file_record *files, bool of_vision, buffer *text) {
    const char *separator = "";
    for (int i = 0; i < found->count; i++) {
        if (!files[i].present || found->is_vision[i] != of_vision)
            continue;
        buffer_printf(text, "%s\n  {\"name\": ", separator);
        json_put_string(&(json_writer){.out = text}, NULL, found->names[i]);
        buffer_printf(text, ", \"bytes\": %" PRIu64 ", \"sha256\": \"%s\", \"xxh3\": \"%s\"}", files[i].bytes,
                      files[i].sha256, files[i].xxh3);
        separator = ",";
    }
}

// The vision tower has a list of its own, which a qwarc that reads no tower passes over.
static bool write_lock(const survey *found, const file_record *files, qw_error *error) {
    buffer text = {0}, vision = {0};
    buffer_printf(&text, "{\"version\": %d, \"files\": [", LOCK_VERSION);
    write_entries(found, files, false, &text);
    write_entries(found, files, true, &vision);
    if (vision.length)
        buffer_printf(&text, "\n], \"vision_files\": [%s", vision.data);
    buffer_append_string(&text, "\n]}\n");
    buffer_free(&vision);
    char *path = lock_path(found->request);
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

static bool read_entries(const cJSON *entries, survey *found, file_record *files) {
    if (!cJSON_IsArray(entries) || !entries->child)
        return false;
    for (const cJSON *entry = entries->child; entry; entry = entry->next) {
        const char *name = cJSON_GetStringValue(json_file_get(entry, "name"));
        int index = name ? file_index(found, name) : -1;
        if (name && index < 0 && (found->is_gguf || gguf_role_of(name) != GGUF_OTHER))
            index = add_name(found, name, gguf_role_of(name) == GGUF_TOWER); // as one that has gone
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

static bool read_lock(const char *path, survey *found, file_record *files, qw_error *error) {
    cJSON *root = json_file_read(path, error);
    if (!root)
        return false;
    int64_t version = 0;
    json_file_whole(json_file_get(root, "version"), &version);
    const cJSON *vision = json_file_get(root, "vision_files");
    bool good = version == LOCK_VERSION && read_entries(json_file_get(root, "files"), found, files) &&
                (!vision || read_entries(vision, found, files));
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
    for (int i = 0; i < found.count; i++)
        if (found.files[i].present && !hash_file(&found, i, true, error))
            return false;
    file_record built_in[MOST_FILES] = {0};
    if (!found.is_gguf)
        describe_locked_copy(&found, built_in);
    *is_locked_copy = first_difference(built_in, &found) < 0;
    return write_lock(&found, found.files, error);
}

bool lock_add_vision(const lock_request *request, qw_error *error) {
    survey found = {.request = request};
    file_record pinned[MOST_FILES] = {0};
    char *path = lock_path(request);
    bool good = measure_files(&found, error) && read_lock(path, &found, pinned, error), has_grown = false;
    free(path);
    for (int i = 0; good && i < found.count; i++) {
        if (!is_unpinned_vision(pinned, &found, i))
            continue;
        good = hash_file(&found, i, true, error);
        pinned[i] = found.files[i];
        has_grown = true;
    }
    return good && (!has_grown || write_lock(&found, pinned, error));
}

// `lock` is NULL for the copy built in.
static bool check_files(survey *found, const file_record *pinned, const char *lock, qw_error *error) {
    // Sizes come first, and each file is judged once it is hashed, so that a refusal comes early.
    int changed = first_difference(pinned, found);
    for (int i = 0; changed < 0 && i < found->count; i++) {
        if (found->files[i].present && !hash_file(found, i, found->request->thorough || !lock, error))
            return false;
        changed = first_difference(pinned, found);
    }
    if (changed < 0)
        return true;
    char *path = folder_path(found->folder, found->names[changed]);
    const char *how = difference(&pinned[changed], &found->files[changed]);
    if (lock)
        fail(error, QW_ERROR_INPUT,
             "%s %s since %s pinned it; restore it, or run `qwarc lock --update` if that was meant", path,
             how, lock);
    else if (found->is_gguf)
        fail(error, QW_ERROR_INPUT, "%s has no lock; `qwarc lock` pins it", path);
    else
        fail(error, QW_ERROR_INPUT,
             "the model has no lock and is not the copy that qwarc knows (%s differs); `qwarc lock` pins it",
             path);
    free(path);
    return false;
}

bool lock_verify(const lock_request *request, qw_error *error) {
    survey found = {.request = request};
    file_record pinned[MOST_FILES] = {0};
    if (!measure_files(&found, error))
        return false;
    char *path = lock_path(request);
    bool has_lock = access(path, F_OK) == 0 || errno != ENOENT;
    if (!has_lock && !found.is_gguf)
        describe_locked_copy(&found, pinned);
    bool good = (!has_lock || read_lock(path, &found, pinned, error)) &&
                check_files(&found, pinned, has_lock ? path : NULL, error);
    for (int i = 0; good && i < found.count; i++)
        if (is_unpinned_vision(pinned, &found, i))
            log_warning_once("the lock does not cover the vision tower; `qwarc lock --update` pins that too");
    free(path);
    return good;
}
