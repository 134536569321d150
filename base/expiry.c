#include "base/expiry.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"

enum { CHECK_SECONDS = 3600, LARGEST_STEP = 2 * DAY_SECONDS, CONFIRMING_SECONDS = DAY_SECONDS };

static bool read_clock_file(expiry_clock *self) {
    buffer text = {0};
    bool valid = file_read(self->path, &text, NULL);
    if (valid) {
        char *rest;
        self->trusted = strtoll(text.data, &rest, 10);
        self->doubted = strtoll(rest, &rest, 10);
        valid = *rest == '\n' && self->trusted >= 0 && self->doubted >= 0;
    }
    buffer_free(&text);
    return valid;
}

// It is written in place, at a fixed length and without fsync, so it needs no free space and no wait.
// If it is lost, the folder's own date takes its place.
static void write_clock_file(const expiry_clock *self) {
    int file = self->path ? open(self->path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600) : -1;
    if (file < 0)
        return;
    dprintf(file, "%20" PRId64 " %20" PRId64 "\n", self->trusted, self->doubted);
    close(file);
}

void expiry_open(expiry_clock *self, const char *folder, int64_t lifetime) {
    *self = (expiry_clock){.lifetime = lifetime, .trusted = time(NULL), .checked_at = -CHECK_SECONDS};
    if (!folder)
        return;
    buffer path = {0};
    buffer_printf(&path, "%s.clock", folder);
    self->path = path.data;
    if (read_clock_file(self))
        return;
    struct stat status;
    self->trusted = stat(folder, &status) == 0 ? status.st_mtime : time(NULL);
    self->doubted = 0;
}

void expiry_close(expiry_clock *self) {
    free(self->path);
}

bool expiry_advance(expiry_clock *self) {
    int64_t now = time(NULL);
    if (llabs(now - self->checked_at) < CHECK_SECONDS)
        return false;
    self->checked_at = now;
    // Only the earlier reading is confirmed: the present one may be the wrong one.
    if (self->doubted && now - self->doubted >= CONFIRMING_SECONDS) {
        self->trusted = self->doubted;
        self->doubted = 0;
    }
    if (llabs(now - self->trusted) <= LARGEST_STEP) {
        self->trusted = now;
        self->doubted = 0;
    } else if (!self->doubted || now < self->doubted) {
        self->doubted = now;
        if (self->path)
            log_info("the clock is %" PRId64 " days from the time in %s: what has expired since is not used, "
                     "and is removed once the clock has held for a day",
                     (now - self->trusted) / DAY_SECONDS, self->path);
    }
    write_clock_file(self);
    return true;
}

int64_t expiry_date(const expiry_clock *self, int64_t when) {
    int64_t behind = self->trusted - time(NULL);
    return behind > 0 ? when + behind : when;
}

bool expiry_hides(const expiry_clock *self, int64_t date) {
    return date < time(NULL) - self->lifetime;
}

bool expiry_removes(const expiry_clock *self, int64_t date) {
    return expiry_hides(self, date) && date < self->trusted - self->lifetime;
}

bool expiry_is_postdated(const expiry_clock *self, int64_t date) {
    return !self->doubted && date - LARGEST_STEP > self->trusted;
}
