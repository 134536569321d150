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
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"

enum { FORMAT_VERSION = 2, NAME_SIZE = 48, QUEUE_BYTES = 128 << 20 };

static const char *const SUFFIXES[] = {[CACHE_FILE_BLOCK] = "v2.state", [CACHE_FILE_PREFIX] = "v2.prefix"};
static const char *const FIRST_FORMAT_SUFFIXES[] = {"state", "prefix"};
static const char UNFINISHED[] = "unfinished"; // the file being written

typedef struct { // little-endian
    char magic[8];
    uint32_t version, kind;
    uint64_t identity, checksum, bytes;
} file_header;
_Static_assert(sizeof(file_header) == CACHE_FILE_HEADER_BYTES, "the header has no padding");

struct cache_file_job {
    enum { JOB_WRITE, JOB_READ, JOB_SET_DATE, JOB_REMOVE } action;
    cache_file file;
    void *payload;
    int cause;         // errno if it failed; EBADMSG for a damaged file
    uint64_t number;   // counts from 1, in the order of the queue
    bool is_cancelled; // a read that nobody waits for
    cache_file_job *next;
};

struct cache_files {
    char *path;
    int folder;
    pthread_t thread;

    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    cache_file_job *first, *last; // a job stays first until it is done
    cache_file_job *failed_writes, *failed_removals;
    uint64_t jobs_queued, jobs_done;
    uint64_t unwritten_bytes;
    bool closing;
};

// Names

static void format_name(const cache_file *file, const char *const *suffixes, char name[static NAME_SIZE]) {
    snprintf(name, NAME_SIZE, "%016" PRIx64 "-%016" PRIx64 ".%s", file->identity, file->name,
             suffixes[file->kind]);
}

static bool parse_name(const char *name, const char *const *suffixes, cache_file *file) {
    if (sscanf(name, "%16" SCNx64 "-%16" SCNx64, &file->identity, &file->name) != 2)
        return false;
    for (file->kind = CACHE_FILE_BLOCK; file->kind <= CACHE_FILE_PREFIX; file->kind++) {
        char expected[NAME_SIZE];
        format_name(file, suffixes, expected);
        if (strcmp(name, expected) == 0)
            return true;
    }
    return false;
}

static bool is_of_first_format(const char *name) {
    return parse_name(name, FIRST_FORMAT_SUFFIXES, &(cache_file){0});
}

static bool is_leftover(const char *name) {
    return strcmp(name, UNFINISHED) == 0 || is_of_first_format(name);
}

static bool is_ours(const char *name) {
    return is_leftover(name) || parse_name(name, SUFFIXES, &(cache_file){0});
}

uint64_t cache_files_new_name(void) {
    uint64_t name;
    if (getrandom(&name, sizeof name, 0) != sizeof name)
        abort();
    return name | 1;
}

// The thread's work. Each of these returns an errno, or 0.

// The name seeds the checksum, so a whole file under another's name counts as damaged.
static file_header header_of(const cache_file *file, const void *payload) {
    return (file_header){.magic = {'q', 'w', 'a', 'r', 'c', 's', 't', '\n'},
                         .version = FORMAT_VERSION,
                         .kind = file->kind,
                         .identity = file->identity,
                         .checksum = XXH3_64bits_withSeed(payload, file->bytes, file->name),
                         .bytes = file->bytes};
}

static int set_date(int folder, const char *name, int64_t date) {
    struct timespec when = {.tv_sec = date};
    return utimensat(folder, name, (struct timespec[]){when, when}, AT_SYMLINK_NOFOLLOW) == 0 ? 0 : errno;
}

// There is no fsync: after a power cut the checksums find what was torn, and only the cache is lost.
static int write_file(int folder, const char *name, const cache_file *file, const void *payload) {
    int out = openat(folder, UNFINISHED, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (out < 0)
        return errno;
    file_header header = header_of(file, payload);
    int cause =
        file_write_all(out, &header, sizeof header) && file_write_all(out, payload, file->bytes) ? 0 : errno;
    if (close(out) != 0 && !cause)
        cause = errno;
    set_date(folder, UNFINISHED, file->date);
    if (!cause && renameat(folder, UNFINISHED, folder, name) != 0)
        cause = errno;
    if (cause)
        unlinkat(folder, UNFINISHED, 0);
    return cause;
}

static int read_file(int folder, const char *name, const cache_file *file, void **payload) {
    if (!(*payload = malloc(file->bytes + 1)))
        return ENOMEM;
    int in = openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (in < 0)
        return errno;
    file_header header;
    bool whole = read(in, &header, sizeof header) == sizeof header;
    for (size_t done = 0; whole && done < file->bytes;) {
        ssize_t count = read(in, (char *)*payload + done, file->bytes - done);
        whole = count > 0;
        done += (size_t)count;
    }
    close(in);
    if (!whole)
        return EBADMSG;
    file_header expected = header_of(file, *payload);
    return memcmp(&header, &expected, sizeof header) == 0 ? 0 : EBADMSG;
}

static int run_job(int folder, cache_file_job *job) {
    char name[NAME_SIZE];
    format_name(&job->file, SUFFIXES, name);
    switch (job->action) {
    case JOB_WRITE: {
        int cause = write_file(folder, name, &job->file, job->payload);
        free(job->payload);
        job->payload = NULL;
        return cause;
    }
    case JOB_READ:
        return read_file(folder, name, &job->file, &job->payload);
    case JOB_SET_DATE:
        return set_date(folder, name, job->file.date);
    default:
        return file_remove_at(folder, name) ? 0 : errno;
    }
}

// The queue

static void free_job(cache_file_job *job) {
    free(job->payload);
    free(job);
}

static void push(cache_file_job **list, cache_file_job *job) {
    job->next = *list;
    *list = job;
}

static void finish_job(cache_files *self, cache_file_job *job) {
    self->first = job->next;
    self->jobs_done++;
    if (job->action == JOB_WRITE)
        self->unwritten_bytes -= job->file.bytes;
    if (job->cause && job->action == JOB_WRITE)
        push(&self->failed_writes, job);
    else if (job->cause && job->action == JOB_REMOVE)
        push(&self->failed_removals, job);
    else if (job->action != JOB_READ || job->is_cancelled)
        free_job(job);
    pthread_cond_broadcast(&self->changed);
}

static void *run_jobs(void *user) {
    cache_files *self = user;
    pthread_mutex_lock(&self->lock);
    while (self->first || !self->closing) {
        cache_file_job *job = self->first;
        if (!job) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        if (!job->is_cancelled) {
            pthread_mutex_unlock(&self->lock);
            job->cause = run_job(self->folder, job);
            pthread_mutex_lock(&self->lock);
        }
        finish_job(self, job);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

// The caller holds the lock.
static void append_job(cache_files *self, cache_file_job *job) {
    job->next = NULL;
    job->number = ++self->jobs_queued;
    *(self->first ? &self->last->next : &self->first) = job;
    self->last = job;
    if (job->action == JOB_WRITE)
        self->unwritten_bytes += job->file.bytes;
    pthread_cond_broadcast(&self->changed);
}

static cache_file_job *enqueue(cache_files *self, cache_file_job work) {
    cache_file_job *job = allocate(1, sizeof *job);
    *job = work;
    pthread_mutex_lock(&self->lock);
    append_job(self, job);
    pthread_mutex_unlock(&self->lock);
    return job;
}

// The caller holds the lock.
static void wait_for_job(cache_files *self, uint64_t number) {
    while (self->jobs_done < number)
        pthread_cond_wait(&self->changed, &self->lock);
}

// The caller holds the lock. It returns early if any job ends.
static void wait_briefly(cache_files *self, int milliseconds) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_nsec += milliseconds * 1000000L;
    deadline.tv_sec += deadline.tv_nsec / 1000000000;
    deadline.tv_nsec %= 1000000000;
    pthread_cond_clockwait(&self->changed, &self->lock, CLOCK_MONOTONIC, &deadline);
}

void cache_files_write(cache_files *self, const cache_file *file, void *payload) {
    enqueue(self, (cache_file_job){.action = JOB_WRITE, .file = *file, .payload = payload});
}

void cache_files_set_date(cache_files *self, const cache_file *file) {
    enqueue(self, (cache_file_job){.action = JOB_SET_DATE, .file = *file});
}

void cache_files_remove(cache_files *self, const cache_file *file) {
    enqueue(self, (cache_file_job){.action = JOB_REMOVE, .file = *file});
}

bool cache_files_take_failure(cache_files *self, cache_file *failed, int *cause) {
    pthread_mutex_lock(&self->lock);
    cache_file_job *job = self->failed_writes;
    self->failed_writes = job ? job->next : NULL;
    pthread_mutex_unlock(&self->lock);
    if (!job)
        return false;
    *failed = job->file;
    *cause = job->cause;
    free_job(job);
    return true;
}

bool cache_files_have_room(cache_files *self) {
    pthread_mutex_lock(&self->lock);
    if (self->unwritten_bytes >= QUEUE_BYTES)
        wait_briefly(self, 1);
    bool has_room = self->unwritten_bytes < QUEUE_BYTES;
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

void cache_files_flush(cache_files *self) {
    pthread_mutex_lock(&self->lock);
    wait_for_job(self, self->jobs_queued);
    pthread_mutex_unlock(&self->lock);
}

static bool report(const cache_files *self, const cache_file_job *job, const char *verb, qw_error *error) {
    char name[NAME_SIZE];
    format_name(&job->file, SUFFIXES, name);
    return fail(error, job->cause == ENOMEM ? QW_ERROR_MEMORY : QW_ERROR_FAILED, "cannot %s %s/%s: %s", verb,
                self->path, name, job->cause == EBADMSG ? "it is damaged" : strerror(job->cause));
}

bool cache_files_confirm_removals(cache_files *self, qw_error *error) {
    pthread_mutex_lock(&self->lock);
    wait_for_job(self, self->jobs_queued);
    bool removed = true;
    for (cache_file_job **link = &self->failed_removals, *job; (job = *link);) {
        if ((job->cause = run_job(self->folder, job))) {
            removed = report(self, job, "remove", error);
            link = &job->next;
        } else {
            *link = job->next;
            free_job(job);
        }
    }
    pthread_mutex_unlock(&self->lock);
    // Files of the first format are still there if the folder was read-only when it was opened.
    return removed && folder_remove_files(self->path, is_of_first_format, error);
}

cache_file_job *cache_files_start_read(cache_files *self, const cache_file *file) {
    return enqueue(self, (cache_file_job){.action = JOB_READ, .file = *file});
}

bool cache_files_read_is_done(cache_files *self, const cache_file_job *read, int wait_milliseconds) {
    pthread_mutex_lock(&self->lock);
    if (self->jobs_done < read->number && wait_milliseconds)
        wait_briefly(self, wait_milliseconds);
    bool is_done = self->jobs_done >= read->number;
    pthread_mutex_unlock(&self->lock);
    return is_done;
}

void *cache_files_finish_read(cache_files *self, cache_file_job *read, qw_error *error) {
    pthread_mutex_lock(&self->lock);
    wait_for_job(self, read->number);
    pthread_mutex_unlock(&self->lock);
    void *payload = NULL;
    if (read->cause) {
        report(self, read, "read", error);
    } else {
        payload = read->payload;
        read->payload = NULL;
    }
    free_job(read);
    return payload;
}

void cache_files_cancel_read(cache_files *self, cache_file_job *read) {
    pthread_mutex_lock(&self->lock);
    if (self->jobs_done >= read->number)
        free_job(read);
    else
        read->is_cancelled = true;
    pthread_mutex_unlock(&self->lock);
}

// The folder

// Returns its descriptor, or -1.
static int lock_folder(const char *path, qw_error *error) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) == 0)
        return folder;
    fail(error, QW_ERROR_FAILED, "%s: %s", path,
         errno == EWOULDBLOCK ? "another qwarc is using it" : strerror(errno));
    if (folder >= 0)
        close(folder);
    return -1;
}

// The thread takes no signals, so they go on reaching the threads that expect them.
static bool start_thread(cache_files *self, qw_error *error) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int cause = pthread_create(&self->thread, NULL, run_jobs, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !cause || fail(error, QW_ERROR_FAILED, "cannot start a thread: %s", strerror(cause));
}

cache_files *cache_files_open(const char *folder, qw_error *error) {
    int descriptor = folder_create(folder, 0700, error) ? lock_folder(folder, error) : -1;
    if (descriptor < 0)
        return NULL;
    qw_error trouble;
    if (!folder_remove_files(folder, is_leftover, &trouble))
        log_warning("%s", trouble.message);
    cache_files *self = allocate(1, sizeof *self);
    *self = (cache_files){.path = copy_string(folder),
                          .folder = descriptor,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .changed = PTHREAD_COND_INITIALIZER};
    if (start_thread(self, error))
        return self;
    close(descriptor);
    free(self->path);
    free(self);
    return NULL;
}

static void free_jobs(cache_file_job *list) {
    for (cache_file_job *next; list; list = next) {
        next = list->next;
        free_job(list);
    }
}

void cache_files_close(cache_files *self) {
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    free_jobs(self->failed_writes);
    free_jobs(self->failed_removals);
    close(self->folder);
    free(self->path);
    free(self);
}

bool cache_files_erase_folder(const char *folder, qw_error *error) {
    if (access(folder, F_OK) != 0 && errno == ENOENT)
        return true;
    int descriptor = lock_folder(folder, error);
    if (descriptor < 0)
        return false;
    bool erased = folder_remove_files(folder, is_ours, error);
    close(descriptor);
    return erased;
}

static int oldest_first(const void *left, const void *right) {
    int64_t a = ((const cache_file *)left)->date, b = ((const cache_file *)right)->date;
    return (a > b) - (a < b);
}

cache_file *cache_files_list(cache_files *self, int *count) {
    cache_file *files = allocate(1, sizeof *files);
    *count = 0;
    DIR *listing = opendir(self->path);
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        cache_file file;
        struct stat status;
        if (!parse_name(entry->d_name, SUFFIXES, &file) ||
            fstatat(self->folder, entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;
        file.bytes =
            status.st_size > CACHE_FILE_HEADER_BYTES ? (uint64_t)status.st_size - CACHE_FILE_HEADER_BYTES : 0;
        file.date = status.st_mtime;
        files = reallocate(files, (size_t)*count + 1, sizeof *files);
        files[(*count)++] = file;
    }
    if (listing)
        closedir(listing);
    qsort(files, (size_t)*count, sizeof *files, oldest_first);
    return files;
}
