#include "engine/status.h"

bool qw_engine_check(const qw_engine *engine, qw_error *error) {
    return !engine_is_broken(engine) || fail(error, engine->breakdown.kind, "%s", engine->breakdown.message);
}

bool engine_enter(qw_engine *engine, qw_error *error) {
    if (!qw_engine_check(engine, error))
        return false;
    engine_beat(engine);
    return true;
}

void engine_publish(qw_engine *engine) {
    const backend *device = engine->pool.device;
    qw_engine_stats stats = {
        .loaded = device != NULL,
        .broken = engine_is_broken(engine),
        .weight_bytes = device ? device->memory.weight_bytes : 0,
        .scratch_bytes = device ? device->memory.scratch_bytes : 0,
        .state_bytes = pool_device_bytes(&engine->pool),
        .cache_bytes = engine->cache.bytes,
        .state_folder_bytes = engine->cache.disk ? disk_cache_bytes(engine->cache.disk) : 0,
        .snapshots = engine->cache.list.count,
        .kernel_fallbacks = device ? device->kernel_fallbacks : 0,
        .evictions = engine->cache.evictions,
        .loads = engine->loads,
        .steps = engine->steps,
        .step_sessions = engine->step_sessions,
        .cheap_head_rows = device ? device->cheap_head_rows : 0,
        .cheap_head_fallbacks = device ? device->cheap_head_fallbacks : 0,
        .parked_bytes = engine->parked_bytes,
        .pictures_encoded = engine->pictures_encoded,
        .picture_bytes = picture_cache_bytes(&engine->cache.pictures),
    };
    for (const qw_session *each = engine->sessions; each; each = each->next)
        stats.paused_sessions += session_is_running(each) && each->is_paused;
    pthread_mutex_lock(&engine->published_lock);
    engine->published = stats;
    pthread_mutex_unlock(&engine->published_lock);
}

void engine_leave(qw_engine *engine) {
    engine_publish(engine);
    engine->last_progress = 0;
}

qw_engine_stats qw_engine_measure(qw_engine *engine) {
    pthread_mutex_lock(&engine->published_lock);
    qw_engine_stats stats = engine->published;
    pthread_mutex_unlock(&engine->published_lock);
    stats.pictures_decoded = picture_decoder_count(engine->cache.pictures.decoder);
    double last_progress = engine->last_progress;
    stats.stalled_seconds = last_progress == 0 ? 0 : clock_seconds() - last_progress;
    return stats;
}

bool engine_breaks(qw_engine *engine, const qw_error *error) {
    bool is_fatal = error->kind == QW_ERROR_DEVICE_LOST || error->kind == QW_ERROR_DEVICE_HUNG;
    if (is_fatal && !engine_is_broken(engine))
        engine->breakdown = *error;
    return is_fatal;
}
