#include "engine/admission.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/session_state.h"
#include "engine/status.h"
#include "engine/system_memory.h"

enum {
    SPARE_SLOTS = 2, // the one that a chunk writes, and one to copy a snapshot's into
    SPARE_PAGES = 1, // to copy a snapshot's last page into
};

static const uint64_t UNPARK_BYTES = 16 << 20; // at a time, so that steps go on meanwhile
static const double RETRY_SECONDS = 0.25;      // after the device has refused what the budget allows
static const double MEMORY_CHECK_SECONDS = 1;

// What sessions hold or have been promised.
typedef struct {
    int slots, pages;
} demand;

// Adds up the running sessions up to a rank. It leaves `counted` set on just their pages.
static demand count_demand(qw_engine *engine, uint64_t last_rank) {
    const block_array *pages = &engine->pool.arrays[STATE_PAGE];
    for (int index = 0; index < pages->size; index++)
        if (pages->blocks[index])
            pages->blocks[index]->counted = false;
    demand total = {0};
    for (const qw_session *each = engine->sessions; each; each = each->next) {
        if (!session_is_running(each) || each->rank > last_rank)
            continue;
        total.slots += !each->parked_slot;
        total.pages += each->is_placed ? 0 : pages_for_session(each->count);
        for (int index = 0; index < each->state.page_count; index++) {
            state_block *page = each->state.pages[index];
            if (page && !page->counted) {
                page->counted = true;
                total.pages++;
            }
        }
    }
    return total;
}

static bool fits(const state_pool *pool, demand held, demand more) {
    int sessions = held.slots + more.slots, slots = sessions + SPARE_SLOTS;
    int pages = held.pages + more.pages + SPARE_PAGES;
    return slots <= pool->arrays[STATE_SLOT].limit &&
           pool_bytes_for(pool, slots, pages, smaller(sessions, MAX_STEP_SPANS)) <= pool->budget;
}

bool admission_has_room(const qw_session *session, const held_state *saved) {
    demand held = count_demand(session->engine, UINT64_MAX), more = {1, pages_for_session(session->count)};
    for (int index = 0; saved && is_full_page(saved, index); index++)
        more.pages -= saved->pages[index]->counted;
    return fits(&session->engine->pool, held, more);
}

// Moves a block's bytes to host memory. If that cannot be done, its session fails, which frees it too.
static void park(qw_session *session, state_block **block, void **bytes) {
    qw_engine *engine = session->engine;
    backend *device = engine->pool.device;
    uint64_t size = engine->pool.arrays[(*block)->kind].bytes;
    qw_error error;
    fail(&error, QW_ERROR_MEMORY,
         "older requests needed this one's memory, and the machine has none to "
         "keep it in meanwhile; send it again when they have ended");
    *bytes = system_memory_is_below(engine->plan.low_memory + size) ? NULL : malloc(size);
    if (!*bytes || !device->save_state(device, (*block)->kind, (*block)->index, *bytes, &error)) {
        session_fail(session, &error);
        return;
    }
    session->parked_count++;
    engine->parked_bytes += size;
    pool_release(&engine->pool, *block);
    *block = NULL;
}

// The session's last page that is not `counted`, or -1.
static int last_uncounted_page(const qw_session *session) {
    int index = session->state.page_count - 1;
    while (index >= 0 && (!session->state.pages[index] || session->state.pages[index]->counted))
        index--;
    return index;
}

// Takes one block from the newest session that is newer than `needy` and has one: a page that no session as
// old as `needy` shares, or at last its slot. False if there is none to take now.
static bool take_from_newest(const qw_session *needy) {
    qw_engine *engine = needy->engine;
    count_demand(engine, needy->rank);
    qw_session *newest = NULL;
    for (qw_session *each = engine->sessions; each; each = each->next)
        if (session_is_running(each) && each->rank > (newest ? newest : needy)->rank &&
            (!each->is_placed || each->state.slot || last_uncounted_page(each) >= 0))
            newest = each;
    if (!newest || !newest->is_placed || newest == engine->chunk.session) // a load or a chunk soon ends
        return false;
    newest->has_memory = false;
    held_state *state = &newest->state;
    int page = last_uncounted_page(newest);
    if (page >= pages_for(state->length)) { // nothing is written in it yet
        pool_release(&engine->pool, state->pages[page]);
        state->pages[page] = NULL;
    } else if (page >= 0) {
        park(newest, &state->pages[page], &newest->parked_pages[page]);
    } else if (state->slot) {
        park(newest, &state->slot, &newest->parked_slot);
    }
    return !engine_is_broken(engine);
}

// Decoding works in place, so it needs a slot that no snapshot shares.
static bool lacks_slot(const qw_session *session) {
    const state_block *slot = session->state.slot;
    return session->parked_slot ||
           (session->report.phase == QW_SESSION_DECODING && (!slot || slot->references > 1));
}

// Lengthens the list of pages to cover the next piece of work, and counts the gaps in it.
static int count_lacking_pages(qw_session *session) {
    held_state *state = &session->state;
    int wanted = pages_for_session(session->count + session->drafts.draft_count), lacking = 0;
    if (session->has_memory && wanted <= state->page_count)
        return 0;
    if (wanted > state->page_count)
        state->pages = reallocate(state->pages, (size_t)wanted, sizeof(state_block *));
    while (state->page_count < wanted)
        state->pages[state->page_count++] = NULL;
    for (int index = 0; index < state->page_count; index++)
        lacking += !state->pages[index];
    return lacking;
}

// Finds room in the budget, if need be at the cost of newer sessions.
static bool win_room(qw_session *session, demand more) {
    qw_engine *engine = session->engine;
    if (!fits(&engine->pool, count_demand(engine, session->rank), more))
        return false;
    for (;;) {
        demand held = count_demand(engine, UINT64_MAX);
        engine->pool.rings_needed = smaller(held.slots, MAX_STEP_SPANS);
        if (fits(&engine->pool, held, more))
            return true;
        if (!take_from_newest(session))
            return false;
    }
}

// Puts a free block in place of `*block`, with the bytes of that, or else the parked ones, if there are any.
// A failure changes nothing, so it can be tried again.
static bool fill(qw_session *session, state_kind kind, state_block **block, void **parked, qw_error *error) {
    state_pool *pool = &session->engine->pool;
    backend *device = pool->device;
    state_block *shared = *block, *own = pool_take(pool, kind);
    bool filled = shared ? device->copy_state(device, kind, own->index, shared->index, error)
                         : !*parked || device->load_state(device, kind, own->index, *parked, error);
    pool_release(pool, filled ? shared : own);
    if (!filled)
        return false;
    *block = own;
    session->parked_count -= *parked != NULL;
    free(*parked);
    *parked = NULL;
    return true;
}

static bool take_blocks(qw_session *session, int pages, qw_error *error) {
    qw_engine *engine = session->engine;
    held_state *state = &session->state;
    if (!prefix_cache_make_room(&engine->cache, STATE_PAGE, pages, error))
        return false;
    uint64_t unparked = 0;
    for (int index = 0; index < state->page_count; index++) {
        if (state->pages[index])
            continue;
        if (unparked >= UNPARK_BYTES)
            return true;
        unparked += session->parked_pages[index] ? engine->pool.arrays[STATE_PAGE].bytes : 0;
        if (!fill(session, STATE_PAGE, &state->pages[index], &session->parked_pages[index], error))
            return false;
    }
    session->has_memory =
        !lacks_slot(session) || (prefix_cache_make_room(&engine->cache, STATE_SLOT, 1, error) &&
                                 fill(session, STATE_SLOT, &state->slot, &session->parked_slot, error));
    return session->has_memory;
}

static bool has_elder(const qw_session *session) {
    for (const qw_session *each = session->engine->sessions; each; each = each->next)
        if (session_is_running(each) && each->rank < session->rank)
            return true;
    return false;
}

void admission_provide(qw_session *session) {
    qw_engine *engine = session->engine;
    state_pool *pool = &engine->pool;
    int pages = count_lacking_pages(session), slots = lacks_slot(session);
    session->has_memory = pages + slots == 0;
    session->is_paused =
        !session->has_memory && (clock_seconds() < session->retry_at ||
                                 !win_room(session, (demand){session->parked_slot != NULL, pages}));
    if (session->has_memory || session->is_paused)
        return;
    // Waiting for the chunk to end is better than evicting prefixes to make up for a pool that cannot move.
    if (pool->is_pinned &&
        (pool_compaction_pays(pool, STATE_PAGE, pages) || pool_compaction_pays(pool, STATE_SLOT, slots)))
        return;
    qw_error error;
    if (take_blocks(session, pages, &error) || (error.kind == QW_ERROR_MEMORY && pool->is_pinned))
        return;
    admission_handle_failure(session, &error);
}

void admission_handle_failure(qw_session *session, const qw_error *error) {
    if (error->kind != QW_ERROR_MEMORY) {
        session_fail(session, error);
        return;
    }
    session->has_memory = false;
    if (take_from_newest(session))
        return;
    if (has_elder(session))
        session->retry_at = clock_seconds() + RETRY_SECONDS;
    else
        session_fail(session, error);
}

bool admission_provide_rings(qw_engine *engine, int spans, qw_error *error) {
    state_pool *pool = &engine->pool;
    prefix_cache *cache = &engine->cache;
    if (spans <= pool->rings)
        return true;
    while (!pool->is_pinned && !pool_could_hold_rings(pool, spans) && cache->bytes > 0)
        prefix_cache_trim(cache, cache->bytes - 1);
    return pool_grow_rings(pool, spans, error) || error->kind == QW_ERROR_MEMORY;
}

// Each look that finds memory low halves the cache, so a short squeeze does not cost all of it.
bool admission_relieve_memory(qw_engine *engine, qw_error *error) {
    if (engine->pool.is_pinned || clock_seconds() < engine->memory_checked + MEMORY_CHECK_SECONDS ||
        !prefix_cache_strains_memory(&engine->cache))
        return true;
    engine->memory_checked = clock_seconds();
    uint64_t before = engine->cache.bytes;
    prefix_cache_trim(&engine->cache, before / 2);
    log_warning("memory is low: the prefix cache went from %" PRIu64 " to %" PRIu64 " MiB", before >> 20,
                engine->cache.bytes >> 20);
    bool compacted = pool_compact(&engine->pool, error) || error->kind == QW_ERROR_MEMORY;
    malloc_trim(0);
    return compacted;
}
