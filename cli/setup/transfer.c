#include "cli/setup/transfer.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "base/version.h"
#include "cli/child.h"
#include "cli/progress.h"
#include "cli/setup/hub_reply.h"

// As in huggingface_hub: five more tries, after 1, 2, 4, 8 and 8 seconds. Any new byte starts the count anew.
enum { RETRIES = 5, LONGEST_BACKOFF = 8 };
// A server that asks for a longer wait is not waited for.
enum { LONGEST_WAIT = 3600 };

// curl's exit statuses.
enum {
    CURL_BAD_PROTOCOL = 1,
    CURL_BAD_FLAG = 2,
    CURL_BAD_URL = 3,
    CURL_WRITE_ERROR = 23,
    CURL_CANNOT_RESUME = 33,
    CURL_REDIRECT_LOOP = 47,
    CURL_BAD_CERTIFICATE = 60,
    CURL_TOO_LARGE = 63,
    CURL_KILLED = 128, // plus the signal
};

typedef enum { FETCHED, TRY_AGAIN, START_AGAIN, GIVE_UP } outcome;

typedef struct {
    const transfer *what;
    const char *path;
    int64_t bytes; // -1 for a body of unknown size, which is never resumed
    progress_bar bar;
    // From the last reply:
    int asked_wait; // seconds, or -1
    char *next_page;
} download;

int64_t transfer_bytes_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

static int64_t bytes_held(const download *self) {
    int64_t bytes = transfer_bytes_at(self->path);
    return bytes < 0 ? 0 : bytes;
}

static void show_progress(void *user) {
    download *self = user;
    progress_bar_update(&self->bar, bytes_held(self), self->bytes);
}

static bool cut_file(const download *self, int64_t length, qw_error *error) {
    return truncate(self->path, length) == 0 || errno == ENOENT ||
           fail(error, QW_ERROR_FAILED, "cannot write %s: %s", self->path, strerror(errno));
}

// curl has written the refusal's body where the file's bytes belong, from `start` on. It is taken out again.
static outcome judge_refusal(const download *self, const hub_reply *reply, int64_t start, qw_error *error) {
    char piece[4096];
    int file = open(self->path, O_RDONLY | O_CLOEXEC);
    ssize_t count = file < 0 ? 0 : pread(file, piece, sizeof piece, start);
    if (file >= 0)
        close(file);
    buffer body = {0}, explanation = {0};
    buffer_append(&body, piece, count > 0 ? (size_t)count : 0);
    hub_reply_explain(reply, &body, &explanation);
    fail(error, QW_ERROR_FAILED, "%s answered %s", self->what->url, explanation.data);
    buffer_free(&body);
    buffer_free(&explanation);
    if (!cut_file(self, start, error))
        return GIVE_UP;
    if (reply->status == 416 && start > 0) // the range is not in the server's file
        return START_AGAIN;
    return reply->status == 408 || reply->status == 429 || reply->status >= 500 ? TRY_AGAIN : GIVE_UP;
}

static outcome judge_failure(const download *self, const child *curl, qw_error *error) {
    fail(error, QW_ERROR_FAILED, "cannot download %s: %s", self->what->url, curl->complaint.data);
    switch (curl->status) {
    case CURL_CANNOT_RESUME:
        return START_AGAIN;
    case CURL_BAD_PROTOCOL:
    case CURL_BAD_FLAG:
    case CURL_BAD_URL:
    case CURL_WRITE_ERROR:
    case CURL_REDIRECT_LOOP:
    case CURL_BAD_CERTIFICATE:
    case CURL_TOO_LARGE:
        return GIVE_UP;
    default:
        return curl->status >= CURL_KILLED ? GIVE_UP : TRY_AGAIN;
    }
}

// curl's output is the headers, and then three digits of status.
static outcome judge(download *self, const child *curl, int64_t start, qw_error *error) {
    const buffer *output = &curl->output;
    hub_reply reply = {output->length < 3 ? 0 : atoi(output->data + output->length - 3), output->data};
    hub_reply_log_warnings(&reply);
    self->asked_wait = hub_reply_wait(&reply);
    if (reply.status >= 400 || (reply.status >= 300 && curl->status == 0))
        return judge_refusal(self, &reply, start, error);
    if (curl->status != 0)
        return judge_failure(self, curl, error);
    if (bytes_held(self) < self->bytes) { // without Content-Length, curl cannot tell
        fail(error, QW_ERROR_FAILED, "cannot download %s: it ended early", self->what->url);
        return TRY_AGAIN;
    }
    self->next_page = self->bytes < 0 ? hub_reply_next_page(&reply) : NULL;
    return FETCHED;
}

static outcome try_once(download *self, qw_error *error) {
    buffer headers = {0};
    buffer_append_string(&headers, "User-Agent: qwarc/" QWARC_VERSION "\nAccept-Encoding: identity\n");
    if (self->what->token)
        buffer_printf(&headers, "Authorization: Bearer %s\n", self->what->token);
    char stall[16];
    snprintf(stall, sizeof stall, "%d", self->what->stall_seconds);
    char range[32], most[32];
    bool is_whole = self->what->first_bytes == 0;
    snprintf(range, sizeof range, "0-%" PRId64, self->what->first_bytes - 1);
    snprintf(most, sizeof most, "%" PRId64, self->what->first_bytes); // to curl, 0 is no limit
    // clang-format off
    const char *words[] = {
        "curl", "--disable", "--silent", "--show-error", "--location", "--globoff", "--proto", "=http,https",
        "--connect-timeout", stall, "--speed-limit", "1", "--speed-time", stall,
        "--header", "@-", "--dump-header", "-", "--write-out", "%{http_code}",
        "--output", self->path, is_whole ? "--continue-at" : "--range", is_whole ? "-" : range,
        "--max-filesize", most, "--url", self->what->url, NULL};
    // clang-format on
    child curl = {.words = words,
                  .input = headers.data,
                  .on_tick = self->bytes > 0 ? show_progress : NULL,
                  .user = self};
    int64_t start = bytes_held(self);
    bool ran = child_run(&curl, error);
    progress_bar_clear(&self->bar);
    outcome result = ran ? judge(self, &curl, start, error) : GIVE_UP;
    child_free(&curl);
    buffer_free(&headers);
    return result;
}

static int seconds_to_wait(const download *self, int failures) {
    if (self->asked_wait >= 0)
        return self->asked_wait + 1; // the server may have rounded down
    int backoff = (1 << failures) / 2;
    return backoff < LONGEST_BACKOFF ? backoff : LONGEST_BACKOFF;
}

static bool try_until_whole(download *self, qw_error *error) {
    int64_t furthest = bytes_held(self);
    for (int failures = 0;;) {
        outcome result = try_once(self, error);
        int64_t reached = bytes_held(self);
        failures = reached > furthest ? 0 : failures + 1;
        furthest = reached > furthest ? reached : furthest;
        if (result == FETCHED || result == GIVE_UP || failures > RETRIES)
            return result == FETCHED;
        if (self->asked_wait > LONGEST_WAIT)
            return fail(error, QW_ERROR_FAILED, "%s; it asks for a wait of %d minutes", error->message,
                        self->asked_wait / 60);
        int wait = result == START_AGAIN ? 0 : seconds_to_wait(self, failures);
        log_warning("%s; trying again in %d s", error->message, wait);
        if ((result == START_AGAIN || self->bytes < 0) && !cut_file(self, 0, error))
            return false;
        sleep((unsigned)wait);
    }
}

bool transfer_to_file(const transfer *what, const char *path, int64_t bytes, qw_error *error) {
    download self = {what, path, bytes, .bar = {.label = "downloading", .counts_bytes = true}};
    bool done = try_until_whole(&self, error);
    free(self.next_page);
    return done;
}

bool transfer_to_memory(const transfer *what, buffer *body, char **next_page, qw_error *error) {
    // curl inherits this file under the same number.
    int file = memfd_create("qwarc", 0);
    if (file < 0)
        return fail(error, QW_ERROR_FAILED, "cannot download %s: %s", what->url, strerror(errno));
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    download self = {what, path, .bytes = -1};
    bool done = try_until_whole(&self, error) && file_read(path, body, error);
    *next_page = self.next_page;
    close(file);
    return done;
}
