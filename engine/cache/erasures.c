#include "engine/cache/erasures.h"

#include <math.h>

#include "base/clock.h"

bool retention_has_owner(const qw_retention *retention, uint64_t owner) {
    for (int i = 0; i < retention->owner_count; i++)
        if (retention->owners[i] == owner)
            return true;
    return owner == QW_EVERY_OWNER;
}

void erasure_log_add(erasure_log *self, uint64_t owner) {
    self->all_erased_at = fmax(self->all_erased_at, self->latest[self->next].at);
    self->latest[self->next].owner = owner;
    self->latest[self->next].at = clock_seconds();
    self->next = (self->next + 1) % REMEMBERED_ERASURES;
}

bool erasure_log_bars(const erasure_log *self, const qw_retention *retention) {
    for (int i = 0; i < REMEMBERED_ERASURES; i++)
        if (retention->asked_at <= self->latest[i].at &&
            retention_has_owner(retention, self->latest[i].owner))
            return true;
    return retention->asked_at <= self->all_erased_at;
}
