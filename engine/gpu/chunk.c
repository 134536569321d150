// Prefill: a chunk runs a submission at a time, and each is recorded while the one before it runs.
#include <stdlib.h>

#include "base/memory.h"
#include "engine/gpu/chunk_forward.h"
#include "engine/gpu/rings.h"
#include "engine/gpu/table.h"

// A chunk's first few commands go out on their own, so that the device need not wait for the rest to be
// recorded.
enum { LEAD_IN_COMMANDS = 32 };

static void record_pass(recorder *record) {
    const gpu_backend *gpu = record->gpu;
    const prefill_chunk *chunk = &gpu->chunk.shape;
    // A part of attention that is too small leaves many of an H100's multiprocessors idle.
    bool is_mma = gpu->tuning.matrix_units && device_describe(gpu->device)->vendor == VENDOR_NVIDIA;
    double attention = gpu->chunk.most_multiply_adds * (is_mma ? 2 : 1);
    int planes = !gpu->shapes.two_planes && chunk->rows > EXACT_CHUNK_ROWS ? 1 : 2;
    chunk_record_forward(
        &(chunk_pass){record, chunk, gpu->chunk.position, chunk->rows, gpu->chunk.slot, planes, attention});
}

static bool send_table(gpu_backend *gpu, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    gpu_table *table = &gpu->tables[TABLE_CHUNK];
    size_t header_bytes = (size_t)(chunk->rows + 1) * sizeof(row_input);
    int pages = 0;
    table_start(table, header_bytes);
    if (!table_add_pages(table, at, chunk->rows, &pages, error))
        return false;
    row_input *inputs = allocate(1, header_bytes);
    for (int row = 0; row <= chunk->rows; row++) // of the one after the last, only the token is read
        inputs[row] = table_row(gpu, table, at, pages, &chunk->pictures, smaller(row, chunk->rows - 1),
                                chunk->tokens[row]);
    bool sent = table_send(gpu, TABLE_CHUNK, inputs, header_bytes, error);
    free(inputs);
    return sent;
}

bool gpu_start_chunk(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    device_list_free(gpu->chunk.next);
    gpu->chunk.next = NULL;
    gpu->chunk.done_commands = 0;
    gpu->picture.tokens = 0; // abandons it
    gpu->chunk.shape = *chunk;
    gpu->chunk.position = at->length;
    gpu->chunk.slot = at->length ? at->slot : -1;
    if (!rings_settle_slot(gpu, gpu->chunk.slot, error))
        return false;
    rings_drop_slot(gpu, chunk->to_slot);
    for (int i = 0; i < chunk->snapshot_count; i++)
        rings_drop_slot(gpu, chunk->snapshots[i].slot);
    return send_table(gpu, at, chunk, error);
}

// Records the commands that come next, as many as fit in a submission that already has *multiply_adds.
static bool record_next(gpu_backend *gpu, int most_commands, double *multiply_adds, qw_error *error) {
    recorder record = recorder_start(gpu, error);
    record.first_command = gpu->chunk.done_commands;
    record.most_commands = most_commands;
    record.most_multiply_adds = gpu->chunk.most_multiply_adds;
    record.multiply_adds = *multiply_adds;
    record_pass(&record);
    *multiply_adds = record.multiply_adds;
    gpu->chunk.next_commands = record.first_command + record.kept_commands;
    gpu->chunk.next_is_last = !record.is_full;
    gpu->chunk.next = recorder_keep(&record);
    return gpu->chunk.next != NULL;
}

// Submits what is recorded, and leaves it in *running to be freed after the wait.
static bool submit_next(gpu_backend *gpu, device_list **running, qw_error *error) {
    *running = gpu->chunk.next;
    gpu->chunk.running_is_last = gpu->chunk.next_is_last;
    gpu->chunk.next = NULL;
    gpu->chunk.done_commands = gpu->chunk.next_commands;
    return lists_submit(gpu, *running, error);
}

// Freeing a list takes a while, so that is done for the submission before, while the device is busy.
static bool wait_for_running(gpu_backend *gpu, qw_error *error) {
    for (size_t i = 0; i < COUNT_OF(gpu->chunk.running); i++) {
        device_list_free(gpu->chunk.spent[i]);
        gpu->chunk.spent[i] = gpu->chunk.running[i];
        gpu->chunk.running[i] = NULL;
    }
    gpu->chunk.is_submitted = false;
    return lists_wait(gpu, error);
}

// A trace stops the device after every layer anyway, so the chunk runs to its end.
static bool run_traced(gpu_backend *gpu, qw_error *error) {
    recorder record = recorder_start(gpu, error);
    record.trace = gpu->chunk.shape.trace;
    record_pass(&record);
    return recorder_run(&record);
}

bool gpu_submit_chunk(backend *self, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    if (gpu->chunk.shape.trace || gpu->chunk.is_submitted)
        return true;
    const bool *is_last = &gpu->chunk.running_is_last;
    double multiply_adds = 0;
    bool ok = true;
    gpu->chunk.running_is_last = false;
    if (!gpu->chunk.next)
        ok = record_next(gpu, LEAD_IN_COMMANDS, &multiply_adds, error) &&
             submit_next(gpu, &gpu->chunk.running[0], error) &&
             (*is_last || record_next(gpu, 0, &multiply_adds, error));
    gpu->chunk.is_submitted = ok && (*is_last || submit_next(gpu, &gpu->chunk.running[1], error));
    if (!gpu->chunk.is_submitted)
        wait_for_running(gpu, NULL);
    return gpu->chunk.is_submitted;
}

bool gpu_advance_chunk(backend *self, bool *done, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    *done = gpu->chunk.shape.trace != NULL;
    if (*done)
        return run_traced(gpu, error);
    if (!gpu_submit_chunk(self, error))
        return false;
    *done = gpu->chunk.running_is_last;
    bool ok = *done || record_next(gpu, 0, &(double){0}, error);
    return wait_for_running(gpu, ok ? error : NULL) && ok;
}
