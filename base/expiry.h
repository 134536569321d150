// Decides when stored things are too old, so that one wrong clock loses none of them.
//
// What is too old by the system's clock is *hidden* at once. It is *removed* only when it is too old by the
// trusted time as well. That follows the clock in small steps, and is kept in a file between runs. After a
// jump of more than two days, in either direction, it waits until the clock has gone on from there for a day.
//
// Times are Unix seconds. Each store owns its expiry clock, and guards it against other threads.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DAY_SECONDS = 24 * 3600, STORED_DAYS = 30 }; // how long the state folder keeps anything

typedef struct {
    char *path;       // FOLDER.clock, or NULL
    int64_t lifetime; // seconds
    int64_t trusted;
    int64_t doubted;    // where the clock was first seen after a jump; 0 if it agrees with `trusted`
    int64_t checked_at; // by the system's clock
} expiry_clock;

// `folder` holds the store's files, or is NULL. It is taken to be last used when it last changed, unless its
// clock file says otherwise.
void expiry_open(expiry_clock *self, const char *folder, int64_t lifetime);
void expiry_close(expiry_clock *self);

// Reads the system's clock. True at first and then about hourly, when it is time to look for what has
// expired.
bool expiry_advance(expiry_clock *self);
// The date to give what was made or used at `when`, corrected for a clock that has fallen behind.
int64_t expiry_date(const expiry_clock *self, int64_t when);
bool expiry_hides(const expiry_clock *self, int64_t date);
bool expiry_removes(const expiry_clock *self, int64_t date);
// Whether a clock that ran ahead gave this date. The caller dates it again, or it would outlive its time.
bool expiry_is_postdated(const expiry_clock *self, int64_t date);
