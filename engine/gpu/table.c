#include "engine/gpu/table.h"

#include <string.h>

#include "engine/gpu/recorder.h"

enum { ALIGNMENT = 32, SMALLEST_COPY = 4096 };

static const char ZEROS[SMALLEST_COPY];

bool table_allocate(gpu_backend *gpu, table_id which, size_t capacity, qw_error *error) {
    gpu_table *table = &gpu->tables[which];
    device_buffer *staging = device_allocate_staging(gpu->device, capacity, error);
    device_buffer *on_device = staging ? device_allocate(gpu->device, capacity, error) : NULL;
    if (!on_device) {
        device_free(staging);
        return false;
    }
    device_free(table->staging);
    device_free(table->on_device);
    *table = (gpu_table){table->bytes, staging, on_device, capacity, .waits_when_sent = -1};
    return true;
}

void table_free(gpu_table *table) {
    buffer_free(&table->bytes);
    device_free(table->staging);
    device_free(table->on_device);
}

void table_start(gpu_table *table, size_t header_bytes) {
    buffer_clear(&table->bytes);
    for (size_t left = header_bytes, part; left; left -= part)
        buffer_append(&table->bytes, ZEROS, part = left < sizeof ZEROS ? left : sizeof ZEROS);
}

int table_add(gpu_table *table, const void *bytes, size_t length) {
    buffer_append(&table->bytes, ZEROS, -table->bytes.length % ALIGNMENT);
    int offset = (int)(table->bytes.length / sizeof(int32_t));
    buffer_append(&table->bytes, bytes, length);
    return offset;
}

bool table_add_pages(gpu_table *table, const sequence *at, int rows, int *offset, qw_error *error) {
    int needed = divide_up(at->length + rows, PAGE_KEYS);
    if (needed > at->page_count)
        return fail(error, QW_ERROR_CONTEXT, "%d positions do not fit in %d pages", at->length + rows,
                    at->page_count);
    *offset = table_add(table, at->pages, (size_t)needed * sizeof *at->pages);
    return true;
}

row_input table_row(const gpu_backend *gpu, gpu_table *table, const sequence *at, int pages,
                    const picture_rows *pictures, int row, int32_t token) {
    int position = at->length + row, text = position + at->rope_offset;
    row_input input = {token, position, {text, text, text}, pages};
    if (pictures->rope)
        memcpy(input.rope, pictures->rope[row], sizeof input.rope);
    size_t hidden = (size_t)gpu->shapes.config.hidden;
    if (token < 0)
        input.token =
            -table_add(table, pictures->embeddings + (size_t)(-1 - token) * hidden, hidden * sizeof(float));
    return input;
}

static void record_copy(recorder *record, const void *what) {
    const list_key *key = what;
    const gpu_table *table = &record->gpu->tables[key->variant];
    recorder_copy(record, table->on_device, 0, table->staging, 0, (size_t)key->rows * SMALLEST_COPY);
}

// Copies come in powers of two, so that a few recorded lists serve every table.
bool table_send(gpu_backend *gpu, table_id which, const void *header, size_t header_bytes, qw_error *error) {
    gpu_table *table = &gpu->tables[which];
    size_t bytes = SMALLEST_COPY;
    while (bytes < table->bytes.length)
        bytes *= 2;
    if (table->waits_when_sent == gpu->waits && !lists_wait(gpu, error))
        return false;
    if (bytes > table->capacity && !(lists_forget(gpu, error) && table_allocate(gpu, which, bytes, error)))
        return false;
    memcpy(table->bytes.data, header, header_bytes);
    memcpy(device_staging_memory(table->staging), table->bytes.data, table->bytes.length);
    list_key key = {LIST_TABLE, .rows = (int)(bytes / SMALLEST_COPY), .variant = (int)which};
    bool sent = recorder_replay(gpu, key, record_copy, &key, error);
    table->waits_when_sent = gpu->waits;
    return sent;
}
