#include "server/state_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "chat/history.h"
#include "chat/record_files.h"
#include "engine/cache/cache_files.h"
#include "server/responses_store.h"

enum { POLL_MICROSECONDS = 20000 };
static const double QUIET_SECONDS = 3;    // before `forget` says what it is waiting for
static const double ANSWER_SECONDS = 900; // a server answers only once it has loaded the model
static const double ERASING_SECONDS = 30; // that a server waits for `forget` to give the lock back

static const struct {
    const char *name;
    bool (*erase)(const char *folder, qw_error *error);
} STORES[] = {
    {CACHE_FILES_FOLDER, cache_files_erase_folder},
    {HISTORY_FOLDER, record_files_erase_folder},
    {RESPONSES_FOLDER, record_files_erase_folder},
};

struct state_folder {
    char *path;
    buffer request_path;
    int descriptor; // the lock is on this
    struct timespec
        unanswered; // when a request was made that was carried out, but whose file could not be changed
};

static state_folder *open_unlocked(const char *path, qw_error *error) {
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        fail(error, QW_ERROR_INPUT, "cannot open the state folder %s: %s", path, strerror(errno));
        return NULL;
    }
    state_folder *self = allocate(1, sizeof *self);
    *self = (state_folder){.path = copy_string(path), .descriptor = descriptor};
    buffer_printf(&self->request_path, "%s/forget", path);
    return self;
}

void state_folder_close(state_folder *self) {
    if (!self)
        return;
    close(self->descriptor);
    buffer_free(&self->request_path);
    free(self->path);
    free(self);
}

static bool try_lock(const state_folder *self) {
    return flock(self->descriptor, LOCK_EX | LOCK_NB) == 0;
}

static bool cannot_lock(const state_folder *self, qw_error *error) {
    return fail(error, QW_ERROR_FAILED, "%s: %s", self->path,
                errno == EWOULDBLOCK ? "another qwarc is using it" : strerror(errno));
}

state_folder *state_folder_open(const char *path, qw_error *error) {
    state_folder *self = folder_create(path, 0700, error) ? open_unlocked(path, error) : NULL;
    if (!self)
        return NULL;
    double deadline = clock_seconds() + ERASING_SECONDS;
    while (!try_lock(self) && state_folder_is_asked_to_forget(self) && clock_seconds() < deadline)
        usleep(POLL_MICROSECONDS);
    usleep(try_lock(self) ? 0 : POLL_MICROSECONDS); // `forget` answers a moment before it lets go
    if (try_lock(self))
        return self;
    cannot_lock(self, error);
    state_folder_close(self);
    return NULL;
}

static buffer path_of_store(const state_folder *self, size_t store) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", self->path, STORES[store].name);
    return path;
}

bool state_folder_holds_files(const state_folder *self) {
    bool holds = false;
    for (size_t store = 0; store < COUNT_OF(STORES); store++) {
        buffer path = path_of_store(self, store);
        DIR *listing = opendir(path.data);
        for (const struct dirent *entry; listing && !holds && (entry = readdir(listing));)
            holds = entry->d_name[0] != '.';
        if (listing)
            closedir(listing);
        buffer_free(&path);
    }
    return holds;
}

bool state_folder_erase(const state_folder *self, qw_error *error) {
    bool erased = true;
    for (size_t store = 0; store < COUNT_OF(STORES); store++) {
        buffer path = path_of_store(self, store);
        erased &= STORES[store].erase(path.data, error);
        buffer_free(&path);
    }
    return erased;
}

bool state_folder_is_asked_to_forget(const state_folder *self) {
    struct stat status;
    return lstat(self->request_path.data, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
           memcmp(&status.st_ctim, &self->unanswered, sizeof self->unanswered) != 0;
}

void state_folder_answer(state_folder *self, const qw_error *failure) {
    const char *path = self->request_path.data;
    bool answered = failure ? file_replace(path, failure->message, strlen(failure->message), 0644, NULL)
                            : unlink(path) == 0;
    struct stat status;
    if (!answered && lstat(path, &status) == 0)
        self->unanswered = status.st_ctim;
}

// The asking side

static bool make_request(const state_folder *self, qw_error *error) {
    const char *path = self->request_path.data;
    if (!state_folder_is_asked_to_forget(self))
        unlink(path); // an answer that nobody read
    return mknod(path, S_IFREG | 0644, 0) == 0 || state_folder_is_asked_to_forget(self) ||
           fail(error, QW_ERROR_FAILED, "cannot write to %s: %s", self->path, strerror(errno));
}

static bool read_answer(const state_folder *self, qw_error *error) {
    buffer answer = {0};
    bool erased = !file_read(self->request_path.data, &answer, error) && errno == ENOENT;
    if (answer.length)
        fail(error, QW_ERROR_FAILED, "%s", answer.data);
    unlink(self->request_path.data);
    buffer_free(&answer);
    return erased;
}

static bool wait_until_erased(const state_folder *self, qw_error *error) {
    double started = clock_seconds();
    for (bool has_spoken = false; state_folder_is_asked_to_forget(self); usleep(POLL_MICROSECONDS)) {
        if (try_lock(self)) {
            bool erased = state_folder_erase(self, error);
            unlink(self->request_path.data);
            return erased;
        }
        if (errno != EWOULDBLOCK)
            return cannot_lock(self, error);
        if (clock_seconds() > started + ANSWER_SECONDS)
            return fail(error, QW_ERROR_FAILED,
                        "the server that uses %s does not answer; it will erase the folder when it recovers",
                        self->path);
        if (!has_spoken && (has_spoken = clock_seconds() > started + QUIET_SECONDS))
            log_info("waiting for the server that uses %s", self->path);
    }
    return read_answer(self, error);
}

bool state_folder_forget(const char *path, qw_error *error) {
    state_folder *self = open_unlocked(path, error);
    bool erased = self && make_request(self, error) && wait_until_erased(self, error);
    state_folder_close(self);
    return erased;
}
