// Slots of recurrent state, their rings, and pages of keys and values. Each layer has a buffer of its own, so
// growing a pool needs room for only one layer's twice.
#include "engine/gpu/recorder.h"
#include "engine/gpu/rings.h"

static bool holds(const gpu_backend *gpu, int layer, state_kind kind) {
    return shapes_have_layer(&gpu->shapes, layer) &&
           gpu->weights.layers[layer].is_attention == (kind == STATE_PAGE);
}

static size_t item_bytes(const gpu_backend *gpu, state_kind kind) {
    return kind == STATE_PAGE ? gpu->shapes.page_bytes : gpu->shapes.slot_bytes;
}

static bool resize_layer(gpu_backend *gpu, int layer, size_t kept_bytes, size_t bytes, qw_error *error) {
    device_buffer *resized = bytes ? device_allocate(gpu->device, bytes, error) : NULL;
    // Attention reads whole pages, and a masked key's zero weight would not cancel a NaN.
    bool ok = (resized || !bytes) &&
              (!kept_bytes || device_copy(resized, 0, gpu->pools[layer], 0, kept_bytes, error)) &&
              (kept_bytes == bytes || device_zero(resized, kept_bytes, bytes - kept_bytes, error));
    device_free(ok ? gpu->pools[layer] : resized);
    if (ok)
        gpu->pools[layer] = resized;
    return ok;
}

// If growth fails part way, the old count stands: some layers then merely have room to spare.
static bool resize_pool(gpu_backend *gpu, state_kind kind, int *count, int wanted, qw_error *error) {
    if (wanted == *count)
        return true;
    *count = smaller(*count, wanted);
    for (int layer = 0; layer < gpu_layer_count(gpu); layer++)
        if (holds(gpu, layer, kind) && !resize_layer(gpu, layer, (size_t)*count * item_bytes(gpu, kind),
                                                     (size_t)wanted * item_bytes(gpu, kind), error))
            return false;
    *count = wanted;
    return true;
}

bool gpu_resize(backend *self, int slots, int pages, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    for (int slot = slots; slot < gpu->slot_count; slot++)
        rings_drop_slot(gpu, slot);
    return lists_forget(gpu, error) && resize_pool(gpu, STATE_SLOT, &gpu->slot_count, slots, error) &&
           resize_pool(gpu, STATE_PAGE, &gpu->page_count, pages, error);
}

// The rings are emptied first, so there is nothing to copy.
bool gpu_resize_rings(backend *self, int rings, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    if (rings == gpu->ring_count)
        return true;
    if (!rings_settle_all(gpu, error) || !lists_forget(gpu, error))
        return false;
    gpu->ring_count = smaller(gpu->ring_count, rings);
    for (int layer = 0; layer < gpu_layer_count(gpu); layer++) {
        if (!holds(gpu, layer, STATE_SLOT))
            continue;
        device_buffer *resized = device_allocate(gpu->device, (size_t)rings * gpu->shapes.ring_bytes, error);
        if (!resized)
            return false;
        device_free(gpu->rings[layer]);
        gpu->rings[layer] = resized;
    }
    gpu->ring_count = rings;
    return true;
}

bool gpu_copy_state(backend *self, state_kind kind, int to, int from, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    size_t bytes = item_bytes(gpu, kind);
    if (kind == STATE_SLOT && !rings_settle_slot(gpu, from, error))
        return false;
    if (kind == STATE_SLOT)
        rings_drop_slot(gpu, to);
    recorder record = recorder_start(gpu, error);
    for (int layer = 0; to != from && layer < gpu_layer_count(gpu); layer++)
        if (holds(gpu, layer, kind))
            recorder_copy(&record, gpu->pools[layer], (size_t)to * bytes, gpu->pools[layer],
                          (size_t)from * bytes, bytes);
    return recorder_run(&record);
}

// Reads into `out`, or writes from `in`, or with neither, zeroes.
static bool transfer(gpu_backend *gpu, state_kind kind, int index, uint8_t *out, const uint8_t *in,
                     qw_error *error) {
    size_t bytes = item_bytes(gpu, kind), offset = (size_t)index * bytes, done = 0;
    if (kind == STATE_SLOT && !out)
        rings_drop_slot(gpu, index);
    bool ok = kind == STATE_PAGE || rings_settle_slot(gpu, index, error);
    for (int layer = 0; ok && layer < gpu_layer_count(gpu); layer++) {
        if (!holds(gpu, layer, kind))
            continue;
        ok = out  ? device_read(gpu->pools[layer], offset, out + done, bytes, error)
             : in ? device_write(gpu->pools[layer], offset, in + done, bytes, error)
                  : device_zero(gpu->pools[layer], offset, bytes, error);
        done += bytes;
    }
    return ok;
}

bool gpu_save_state(backend *self, state_kind kind, int index, void *bytes, qw_error *error) {
    return transfer((gpu_backend *)self, kind, index, bytes, NULL, error);
}

bool gpu_load_state(backend *self, state_kind kind, int index, const void *bytes, qw_error *error) {
    return transfer((gpu_backend *)self, kind, index, NULL, bytes, error);
}

bool gpu_clear_slot(gpu_backend *gpu, int slot, qw_error *error) {
    return transfer(gpu, STATE_SLOT, slot, NULL, NULL, error);
}
