#include "cli/setup/hub.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/progress.h"
#include "cli/setup/transfer.h"
#include "model/folder.h"

enum { HASH_PIECE = 1 << 20, MOST_PAGES = 100 }; // a listing has up to 1,000 entries a page

// A listing may go on at any address, but only the hub's own get the token.
static transfer transfer_from(const hub *source, const char *url) {
    const hub_settings *settings = &source->settings;
    size_t length = strlen(settings->endpoint);
    bool is_the_hubs = strncmp(url, settings->endpoint, length) == 0 && url[length] == '/';
    return (transfer){
        .url = url, is_the_hubs && *settings->token ? settings->token : NULL, settings->stall_seconds};
}

static void append_escaped(buffer *url, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        buffer_printf(url, isalnum(*at) || strchr("-._~", *at) ? "%c" : "%%%02X", *at);
}

// The caller frees it.
static char *api_url(const hub *source, const char *subject, const char *revision) {
    buffer url = {0};
    buffer_printf(&url, "%s/api/models/%s/%s/", source->settings.endpoint, source->repository, subject);
    append_escaped(&url, revision);
    return url.data;
}

// Fetches `*url`, frees it, and puts the address of the next page in its place, or NULL.
static cJSON *ask(const hub *source, char **url, qw_error *error) {
    buffer body = {0};
    char *next_page = NULL;
    transfer what = transfer_from(source, *url);
    cJSON *answer = NULL;
    if (transfer_to_memory(&what, &body, &next_page, error) &&
        !(answer = json_file_parse(body.data, body.length, error)))
        fail(error, QW_ERROR_FAILED, "%s did not answer as a hub does: %s", *url, error->message);
    buffer_free(&body);
    free(*url);
    *url = next_page;
    return answer;
}

static bool copy_hex(char *to, const cJSON *value, size_t digits) {
    const char *text = cJSON_GetStringValue(value);
    if (!text || strlen(text) != digits || strspn(text, "0123456789abcdef") != digits)
        return false;
    memcpy(to, text, digits + 1);
    return true;
}

static bool read_entry(const cJSON *entry, hub_file *file) {
    const cJSON *large = json_file_get(entry, "lfs");
    const char *name = cJSON_GetStringValue(json_file_get(entry, "path"));
    return name && !strchr(name, '/') &&
           snprintf(file->name, sizeof file->name, "%s", name) < (int)sizeof file->name &&
           json_file_whole(json_file_get(entry, "size"), &file->bytes) && file->bytes >= 0 &&
           copy_hex(file->hash, json_file_get(large ? large : entry, "oid"), large ? 64 : 40);
}

static bool add_files(hub *source, const cJSON *page, qw_error *error) {
    source->files =
        reallocate(source->files, (size_t)source->file_count + (size_t)cJSON_GetArraySize(page) + 1,
                   sizeof *source->files);
    for (const cJSON *entry = page->child; entry; entry = entry->next)
        if (json_file_is_string(json_file_get(entry, "type"), "file") &&
            !read_entry(entry, &source->files[source->file_count++]))
            return fail(error, QW_ERROR_FAILED,
                        "the hub lists a file of %s without a plain name, a size and a hash",
                        source->repository);
    return true;
}

static bool list_files(hub *source, qw_error *error) {
    char *url = api_url(source, "tree", source->commit);
    bool good = true;
    for (int pages = 0; good && url && pages < MOST_PAGES; pages++) {
        cJSON *page = ask(source, &url, error);
        good = page && add_files(source, page, error);
        cJSON_Delete(page);
    }
    if (good && url)
        good = fail(error, QW_ERROR_FAILED, "the hub's list of %s goes on beyond %d pages",
                    source->repository, MOST_PAGES);
    free(url);
    return good;
}

static bool find_commit(hub *source, const char *revision, qw_error *error) {
    char *url = api_url(source, "revision", revision);
    cJSON *about = ask(source, &url, error);
    bool found = about && (copy_hex(source->commit, json_file_get(about, "sha"), 40) ||
                           fail(error, QW_ERROR_FAILED, "the hub names no commit for %s of %s", revision,
                                source->repository));
    cJSON_Delete(about);
    free(url);
    return found;
}

// The name goes into addresses as it stands.
static bool check_repository(const char *name, qw_error *error) {
    bool plain = *name && strchr(name, '/') == strrchr(name, '/') && !strstr(name, "..");
    for (const char *at = name; *at; at++)
        plain &= isalnum((unsigned char)*at) || strchr("-._/", *at);
    return plain || fail(error, QW_ERROR_INPUT,
                         "\"%s\" is not a repository's name, which looks like OWNER/MODEL", name);
}

bool hub_open(hub *source, const char *repository, const char *revision, qw_error *error) {
    *source = (hub){.repository = repository};
    return check_repository(repository, error) && hub_settings_read(&source->settings, error) &&
           find_commit(source, revision, error) && list_files(source, error);
}

void hub_close(hub *source) {
    free(source->files);
}

const hub_file *hub_find(const hub *source, const char *name) {
    for (int i = 0; i < source->file_count; i++)
        if (strcmp(source->files[i].name, name) == 0)
            return &source->files[i];
    return NULL;
}

static bool has_right_hash(const char *path, const hub_file *file) {
    int input = transfer_bytes_at(path) == file->bytes ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (input < 0)
        return false;
    bool is_blob = strlen(file->hash) == 40;
    char *piece = allocate(HASH_PIECE, 1);
    EVP_MD_CTX *digest = EVP_MD_CTX_new();
    EVP_DigestInit(digest, is_blob ? EVP_sha1() : EVP_sha256());
    if (is_blob)
        EVP_DigestUpdate(digest, piece,
                         (size_t)snprintf(piece, HASH_PIECE, "blob %" PRId64, file->bytes) + 1);
    progress_bar bar = {.label = "checking", .counts_bytes = true};
    for (int64_t done = 0, count; (count = read(input, piece, HASH_PIECE)) > 0;) {
        EVP_DigestUpdate(digest, piece, (size_t)count);
        progress_bar_update(&bar, done += count, file->bytes);
    }
    progress_bar_clear(&bar);
    unsigned char sum[EVP_MAX_MD_SIZE];
    unsigned length = 0;
    EVP_DigestFinal(digest, sum, &length);
    for (size_t i = 0; i < length; i++)
        snprintf(piece + 2 * i, 3, "%02x", sum[i]);
    bool right = length > 0 && strcmp(piece, file->hash) == 0;
    EVP_MD_CTX_free(digest);
    free(piece);
    close(input);
    return right;
}

static char *part_path(const hub_file *file, const char *folder) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s.part", folder, file->name);
    return path.data;
}

int64_t hub_bytes_missing(const hub_file *file, const char *folder) {
    char *whole = folder_path(folder, file->name), *part = part_path(file, folder);
    int64_t in_whole = transfer_bytes_at(whole), in_part = transfer_bytes_at(part);
    int64_t held = in_whole > in_part ? in_whole : in_part;
    free(whole);
    free(part);
    return held < 0 ? file->bytes : held < file->bytes ? file->bytes - held : 0;
}

static buffer file_url(const hub *source, const hub_file *file) {
    buffer url = {0};
    buffer_printf(&url, "%s/%s/resolve/%s/", source->settings.endpoint, source->repository, source->commit);
    append_escaped(&url, file->name);
    return url;
}

bool hub_download_start(const hub *source, const hub_file *file, int64_t bytes, const char *folder,
                        qw_error *error) {
    buffer url = file_url(source, file);
    transfer what = transfer_from(source, url.data);
    what.first_bytes = bytes;
    char *path = folder_path(folder, file->name);
    unlink(path);
    bool fetched = transfer_to_file(&what, path, -1, error);
    free(path);
    buffer_free(&url);
    return fetched;
}

static bool download_part(const hub *source, const hub_file *file, const char *path, qw_error *error) {
    if (transfer_bytes_at(path) > file->bytes)
        unlink(path);
    buffer url = file_url(source, file);
    transfer what = transfer_from(source, url.data);
    log_info("%s %s (%.1f MB)", transfer_bytes_at(path) > 0 ? "resuming" : "downloading", file->name,
             (double)file->bytes / 1e6);
    bool fetched =
        transfer_bytes_at(path) == file->bytes || transfer_to_file(&what, path, file->bytes, error);
    buffer_free(&url);
    if (!fetched)
        return fail(error, error->kind, "%s. Run this again to go on from there", error->message);
    if (has_right_hash(path, file))
        return true;
    unlink(path);
    return fail(error, QW_ERROR_FAILED,
                "%s arrived corrupt: it does not have the hub's hash, %s. It was removed; run this again",
                file->name, file->hash);
}

bool hub_download(const hub *source, const hub_file *file, const char *folder, qw_error *error) {
    char *whole = folder_path(folder, file->name), *part = part_path(file, folder);
    bool done = has_right_hash(whole, file);
    if (!done) {
        unlink(whole);
        done = download_part(source, file, part, error) &&
               (rename(part, whole) == 0 ||
                fail(error, QW_ERROR_FAILED, "cannot rename %s: %s", part, strerror(errno)));
    }
    free(whole);
    free(part);
    return done;
}
