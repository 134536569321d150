#include "engine/cache/cache_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/memory.h"

enum {
    FORMAT_VERSION = 1,
    NAME_SIZE = 48,
    QUEUE_BYTES = 128 << 20,
    ROOM_WAIT_NANOSECONDS = 20 * 1000 * 1000
};

static const char *const SUFFIXES[] = {"state", "prefix"};
static const char UNFINISHED[] = "unfinished";

typedef struct { // little-endian
    char magic[8];
    uint32_t version, kind;
    uint64_t identity, checksum, bytes;
} file_header;
_Static_assert(sizeof(file_header) == CACHE_FILE_HEADER_BYTES, "the header has no padding");

typedef struct job {
    enum { WRITE, REMOVE, TOUCH } action;
    cache_file file;
    void *payload;
    int cause; // errno, if it failed
    struct job *next;
} job;

struct cache_files {
    char *path;
    int folder;
    uint64_t identity;
    pthread_t writer;
    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    job *first, *last, *failures; // a job stays first until it is done
    uint64_t queued_bytes;
    bool closing;
};

static void file_name(const cache_file *file, char name[static NAME_SIZE]) {
    snprintf(name, NAME_SIZE, "%016" PRIx64 "-%016" PRIx64 ".%s", file->identity, file->name,
             SUFFIXES[file->kind]);
}

static file_header header_of(const cache_file *file) {
    return (file_header){{'q', 'w', 'a', 'r', 'c', 's', 't', '\n'},
                         FORMAT_VERSION,
                         file->kind,
                         file->identity,
                         file->name,
                         file->bytes};
}

// There is no fsync: after a power cut the checksums find what was torn, and only the cache is lost.
static int write_file(int folder, const cache_file *file, const void *payload, const char *name) {
    int descriptor = openat(folder, UNFINISHED, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!out) {
        int cause = errno;
        if (descriptor >= 0)
            close(descriptor);
        return cause;
    }
    file_header header = header_of(file);
    int cause =
        fwrite(&header, sizeof header, 1, out) == 1 && fwrite(payload, file->bytes, 1, out) == 1 ? 0 : errno;
    if (fclose(out) != 0 && !cause)
        cause = errno;
    if (!cause && renameat(folder, UNFINISHED, folder, name) != 0)
        cause = errno;
    if (cause)
        unlinkat(folder, UNFINISHED, 0);
    return cause;
}

static void run_job(int folder, job *work) {
    char name[NAME_SIZE];
    file_name(&work->file, name);
    if (work->action == WRITE)
        work->cause = write_file(folder, &work->file, work->payload, name);
    else if (work->action == REMOVE)
        unlinkat(folder, name, 0);
    else
        utimensat(folder, name, NULL, 0);
    free(work->payload);
}

static void *run_jobs(void *user) {
    cache_files *self = user;
    pthread_mutex_lock(&self->lock);
    while (self->first || !self->closing) {
        job *work = self->first;
        if (!work) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        pthread_mutex_unlock(&self->lock);
        run_job(self->folder, work);
        pthread_mutex_lock(&self->lock);
        self->first = work->next;
        self->queued_bytes -= work->action == WRITE ? work->file.bytes : 0;
        if (work->cause) {
            work->next = self->failures;
            self->failures = work;
        } else {
            free(work);
        }
        pthread_cond_broadcast(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

// The thread takes no signals, so they go on reaching the threads that expect them.
static int start_writer(cache_files *self) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int cause = pthread_create(&self->writer, NULL, run_jobs, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return cause;
}

cache_files *cache_files_open(const char *folder, const char *format, qw_error *error) {
    if (!folder_create(folder, 0700, error))
        return NULL;
    cache_files *self = allocate(1, sizeof *self);
    *self = (cache_files){.folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC),
                          .identity = XXH3_64bits_withSeed(format, strlen(format), FORMAT_VERSION),
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .changed = PTHREAD_COND_INITIALIZER};
    int cause = self->folder < 0 || flock(self->folder, LOCK_EX | LOCK_NB) != 0 ? errno : start_writer(self);
    if (!cause) {
        self->path = copy_string(folder);
        return self;
    }
    fail(error, QW_ERROR_FAILED, "%s: %s", folder,
         cause == EWOULDBLOCK ? "another qwarc is using it" : strerror(cause));
    if (self->folder >= 0)
        close(self->folder);
    free(self);
    return NULL;
}

void cache_files_close(cache_files *self) {
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->writer, NULL);
    for (job *failed = self->failures, *next; failed; failed = next) {
        next = failed->next;
        free(failed);
    }
    close(self->folder);
    free(self->path);
    free(self);
}

uint64_t cache_files_identity(const cache_files *self) {
    return self->identity;
}

cache_file cache_files_describe(const cache_files *self, cache_file_kind kind, const void *payload,
                                size_t bytes) {
    return (cache_file){
        .identity = self->identity, .name = XXH3_64bits(payload, bytes), .kind = kind, .bytes = bytes};
}

static bool parse_name(const char *name, cache_file *file) {
    if (sscanf(name, "%16" SCNx64 "-%16" SCNx64, &file->identity, &file->name) != 2)
        return false;
    for (file->kind = FILE_OF_BLOCK; file->kind <= FILE_OF_PREFIX; file->kind++) {
        char expected[NAME_SIZE];
        file_name(file, expected);
        if (strcmp(name, expected) == 0)
            return true;
    }
    return false;
}

static int oldest_first(const void *left, const void *right) {
    double a = ((const cache_file *)left)->modified, b = ((const cache_file *)right)->modified;
    return (a > b) - (a < b);
}

cache_file *cache_files_list(cache_files *self, int *count) {
    unlinkat(self->folder, UNFINISHED, 0);
    cache_file *files = allocate(1, sizeof *files);
    *count = 0;
    DIR *listing = opendir(self->path);
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        cache_file file;
        struct stat status;
        if (!parse_name(entry->d_name, &file) || fstatat(self->folder, entry->d_name, &status, 0) != 0 ||
            !S_ISREG(status.st_mode))
            continue;
        file.bytes =
            status.st_size > CACHE_FILE_HEADER_BYTES ? (uint64_t)status.st_size - CACHE_FILE_HEADER_BYTES : 0;
        file.modified = (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9;
        files = reallocate(files, (size_t)*count + 1, sizeof *files);
        files[(*count)++] = file;
    }
    if (listing)
        closedir(listing);
    qsort(files, (size_t)*count, sizeof *files, oldest_first);
    return files;
}

void cache_files_flush(cache_files *self) {
    pthread_mutex_lock(&self->lock);
    while (self->first)
        pthread_cond_wait(&self->changed, &self->lock);
    pthread_mutex_unlock(&self->lock);
}

bool cache_files_read(cache_files *self, const cache_file *file, void *payload, qw_error *error) {
    cache_files_flush(self);
    char name[NAME_SIZE];
    file_name(file, name);
    int descriptor = openat(self->folder, name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail(error, QW_ERROR_FAILED, "%s/%s: %s", self->path, name, strerror(errno));
    file_header header, expected = header_of(file);
    bool whole = read(descriptor, &header, sizeof header) == sizeof header &&
                 memcmp(&header, &expected, sizeof header) == 0;
    for (size_t done = 0; whole && done < file->bytes;) {
        ssize_t got = read(descriptor, (char *)payload + done, file->bytes - done);
        whole = got > 0;
        done += (size_t)got;
    }
    close(descriptor);
    if (whole && XXH3_64bits(payload, file->bytes) == file->name)
        return true;
    return fail(error, QW_ERROR_FAILED, "%s/%s is damaged", self->path, name);
}

static void enqueue(cache_files *self, job work) {
    job *queued = allocate(1, sizeof *queued);
    *queued = work;
    pthread_mutex_lock(&self->lock);
    *(self->first ? &self->last->next : &self->first) = queued;
    self->last = queued;
    self->queued_bytes += work.action == WRITE ? work.file.bytes : 0;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void cache_files_write(cache_files *self, const cache_file *file, void *payload) {
    enqueue(self, (job){.action = WRITE, .file = *file, .payload = payload});
}

void cache_files_remove(cache_files *self, const cache_file *file) {
    enqueue(self, (job){.action = REMOVE, .file = *file});
}

void cache_files_touch(cache_files *self, const cache_file *file) {
    enqueue(self, (job){.action = TOUCH, .file = *file});
}

bool cache_files_have_room(cache_files *self) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_nsec += ROOM_WAIT_NANOSECONDS;
    deadline.tv_sec += deadline.tv_nsec / 1000000000;
    deadline.tv_nsec %= 1000000000;
    pthread_mutex_lock(&self->lock);
    while (self->queued_bytes >= QUEUE_BYTES &&
           pthread_cond_timedwait(&self->changed, &self->lock, &deadline) == 0)
        continue;
    bool has_room = self->queued_bytes < QUEUE_BYTES;
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

bool cache_files_take_failure(cache_files *self, cache_file *failed, int *cause) {
    pthread_mutex_lock(&self->lock);
    job *work = self->failures;
    self->failures = work ? work->next : NULL;
    pthread_mutex_unlock(&self->lock);
    if (!work)
        return false;
    *failed = work->file;
    *cause = work->cause;
    free(work);
    return true;
}
