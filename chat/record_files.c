#include "chat/record_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/log.h"

enum { FORMAT_VERSION = 2, DISK_BLOCK = 4096 };

static const char MAGIC[4] = {'q', 'w', 'r', '1'};

// A file is this header, then from version 2 on its links, then the record. Numbers are little-endian.
typedef struct {
    uint64_t checksum; // XXH3 of all that follows, seeded with that of the key
    char magic[4];
    uint32_t version;
    uint64_t fingerprint;
    int64_t date;
} file_header;

typedef struct {
    char parent[RECORD_KEY_SIZE];
    int64_t chain_bytes;
    uint64_t is_part;
} file_links;

// The links are left out, so that a store that was full in version 1 still fits.
int64_t record_file_cost(size_t length) {
    return (int64_t)((length + sizeof(file_header) + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK);
}

static uint64_t checksum_of(const buffer *file, const char *key) {
    return XXH3_64bits_withSeed(file->data + sizeof(uint64_t), file->length - sizeof(uint64_t),
                                XXH3_64bits(key, strlen(key)));
}

buffer record_file_encode(const record_label *label, span bytes) {
    file_header header = {.version = FORMAT_VERSION, .fingerprint = label->fingerprint, .date = label->date};
    file_links links = {.chain_bytes = label->chain_bytes, .is_part = label->is_part};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    memcpy(links.parent, label->parent, sizeof links.parent);
    buffer file = {0};
    buffer_append(&file, &header, sizeof header);
    buffer_append(&file, &links, sizeof links);
    buffer_append(&file, bytes.text, bytes.length);
    header.checksum = checksum_of(&file, label->key);
    memcpy(file.data, &header, sizeof header);
    return file;
}

static buffer path_of(const char *folder, const char *name) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    return path;
}

bool record_file_write(const char *folder, const char *key, const buffer *encoded, qw_error *error) {
    buffer path = path_of(folder, key);
    bool written = folder_create(folder, 0700, error) &&
                   file_replace(path.data, encoded->data, encoded->length, 0600, error);
    buffer_free(&path);
    return written;
}

bool record_file_remove(const char *folder, const char *key, qw_error *error) {
    buffer path = path_of(folder, key);
    bool removed = file_remove_at(AT_FDCWD, path.data) ||
                   fail(error, QW_ERROR_FAILED, "cannot remove %s: %s", path.data, strerror(errno));
    buffer_free(&path);
    return removed;
}

static record_file_state decode(const buffer *file, record_label *label, span *bytes, const char **fault) {
    file_header header;
    file_links links = {0};
    *fault = "it is cut short";
    if (file->length < sizeof header)
        return RECORD_FILE_DAMAGED;
    memcpy(&header, file->data, sizeof header);
    *fault = memcmp(header.magic, MAGIC, sizeof MAGIC) != 0     ? "it is not a record"
             : header.checksum != checksum_of(file, label->key) ? "its checksum is wrong"
                                                                : NULL;
    if (*fault)
        return RECORD_FILE_DAMAGED;
    size_t links_bytes = header.version > 1 ? sizeof links : 0, start = sizeof header + links_bytes;
    if (header.version > FORMAT_VERSION || file->length < start) {
        *fault = "it is from a later version";
        return RECORD_FILE_UNREADABLE;
    }
    memcpy(&links, file->data + sizeof header, links_bytes);
    *bytes = (span){file->data + start, file->length - start};
    memcpy(label->parent, links.parent, sizeof label->parent - 1);
    label->fingerprint = header.fingerprint;
    label->date = header.date;
    label->chain_bytes = links.chain_bytes;
    label->is_part = links.is_part != 0;
    return RECORD_FILE_WHOLE;
}

static void load_file(const char *folder, const char *key, record_file_visitor *visit, void *user) {
    buffer path = path_of(folder, key), file = {0};
    struct stat status;
    record_label label = {.date = stat(path.data, &status) == 0 ? status.st_mtime : time(NULL)};
    memcpy(label.key, key, strlen(key));
    span bytes = {"", 0};
    const char *fault = NULL;
    record_file_state state = RECORD_FILE_UNREADABLE;
    if (file_read(path.data, &file, NULL))
        state = decode(&file, &label, &bytes, &fault);
    else
        fault = strerror(errno);
    if (fault)
        log_warning("skipping %s: %s", path.data, fault);
    visit(user, state, &label, bytes);
    buffer_free(&file);
    buffer_free(&path);
}

// What follows the key in a file's name, or NULL if it starts with none.
static const char *after_key(const char *name) {
    size_t digits = strspn(name, "0123456789abcdef");
    return digits > 0 && digits < RECORD_KEY_SIZE ? name + digits : NULL;
}

static bool is_key(const char *name) {
    const char *rest = after_key(name);
    return rest && !*rest;
}

static bool is_half_written(const char *name) {
    const char *rest = after_key(name);
    return rest && *rest == '.' && strlen(rest) == strlen(".XXXXXX"); // as file_replace names it
}

static bool is_ours(const char *name) {
    return is_key(name) || is_half_written(name);
}

bool record_files_load(const char *folder, record_file_visitor *visit, void *user, qw_error *error) {
    if (!folder_create(folder, 0700, error))
        return false;
    DIR *listing = opendir(folder);
    if (!listing)
        return fail(error, QW_ERROR_FAILED, "cannot list %s: %s", folder, strerror(errno));
    for (const struct dirent *item; (item = readdir(listing));)
        if (is_key(item->d_name))
            load_file(folder, item->d_name, visit, user);
    closedir(listing);
    return folder_remove_files(folder, is_half_written, error);
}

bool record_files_erase_folder(const char *folder, qw_error *error) {
    return folder_remove_files(folder, is_ours, error);
}
