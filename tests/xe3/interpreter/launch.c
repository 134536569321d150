// A launch: what the hardware and the driver give each thread at its start, and the order in which threads
// run.
#include <stdlib.h>
#include <string.h>
#include <xmmintrin.h>

#include "tests/xe3/interpreter/machine.h"

enum { MAX_THREADS = 64, NAN_BYTE = 0xff };

// The first register of a new thread.
typedef struct {
    uint32_t payload_address, group_x;
    uint8_t thread_number, unused[2], thread_count;
    uint32_t surface_state[3], group_y, group_z, rest[8];
} thread_header;

static void write_payload(const xe3_launch *launch, char *payload) {
    const xe3_code *code = launch->kernel->code;
    const uint32_t *groups = launch->groups, zeros[3] = {0}, group_size[3] = {launch->group_size, 1, 1},
                   global_size[3] = {groups[0] * launch->group_size, groups[1], groups[2]};
    memset(payload, NAN_BYTE, PAYLOAD_BYTES);
    for (const payload_field *field = code->fields; field < code->fields + code->field_count; field++) {
        const xe3_argument *argument = &launch->arguments[field->argument];
        const void *values[] = {[GIVE_ARGUMENT] =
                                    argument->start ? (const void *)&argument->start : &argument->number,
                                [GIVE_ZEROS] = zeros,
                                [GIVE_CONSTANTS] = (const void *)&code->constants,
                                [GIVE_GROUP_SIZE] = group_size,
                                [GIVE_GROUPS] = groups,
                                [GIVE_GLOBAL_SIZE] = global_size};
        memcpy(payload + field->offset, values[field->what], field->bytes);
    }
}

static void add_buffer(work_group *group, char *start, size_t bytes) {
    global_buffer *added = &group->buffers[group->buffer_count++];
    *added = (global_buffer){.bytes = start ? bytes : 0};
    added->start = start;
    added->lines = zeroed(added->bytes / XE3_CACHE_LINE + 2);
}

static void start_thread(thread *self, work_group *group, int number, int thread_count) {
    const xe3_kernel *kernel = group->launch->kernel;
    const xe3_code *code = kernel->code;
    memset(self->registers, NAN_BYTE, kernel->registers * REGISTER_BYTES);
    memset(self->registers + ACCUMULATORS, NAN_BYTE, CONTROL_REGISTER - ACCUMULATORS);
    memset(self->registers + CONTROL_REGISTER, 0, REGISTER_BYTES);
    memset(self->scratch, NAN_BYTE, kernel->scratch_bytes);

    // The header, a register of local ids for each dimension that is used, and the start of the payload.
    *(thread_header *)self->registers = (thread_header){.group_x = group->group[0],
                                                        .group_y = group->group[1],
                                                        .group_z = group->group[2],
                                                        .thread_number = (uint8_t)number,
                                                        .thread_count = (uint8_t)thread_count};
    uint16_t *local_ids = (uint16_t *)(self->registers + REGISTER_BYTES);
    memset(local_ids, 0, code->local_id_bytes);
    size_t first = (size_t)number * kernel->lanes, left = group->launch->group_size - first;
    for (size_t lane = 0; code->local_id_bytes && lane < kernel->lanes; lane++)
        local_ids[lane] = (uint16_t)(first + lane);
    memcpy((char *)local_ids + code->local_id_bytes, group->payload, code->inline_bytes);

    self->dispatched = (uint32_t)((UINT64_C(1) << (left < kernel->lanes ? left : kernel->lanes)) - 1);
    self->active = self->dispatched;
    self->current = code->entry;
    self->has_signalled = self->has_ended = false;
    self->number = number;
    self->group = group;
}

// Each round takes every thread to its next barrier.
static uint64_t run_group(work_group *group, thread *threads, int count) {
    memset(group->local, NAN_BYTE, group->launch->kernel->local_bytes);
    uint64_t instructions = 0;
    int ended = 0;
    for (bool is_first_round = true; ended == 0; is_first_round = false) {
        for (int i = 0; i < count; i++) {
            int number = group->launch->in_reverse ? count - 1 - i : i;
            if (is_first_round)
                start_thread(&threads[number], group, number, count);
            instructions += run_thread(&threads[number]);
            ended += threads[number].has_ended;
        }
    }
    for (int i = 0; i < count; i++)
        if (!threads[i].has_ended)
            stop(&threads[i], "a barrier is awaited that another thread ended without");
    return instructions;
}

void xe3_run(xe3_launch *launch) {
    static thread threads[MAX_THREADS];
    const xe3_kernel *kernel = launch->kernel;
    int thread_count = (int)((launch->group_size + kernel->lanes - 1) / kernel->lanes);
    if (thread_count > MAX_THREADS)
        violation("kernel %s has more than %d threads in a work-group", kernel->name, MAX_THREADS);
    if (!kernel->code->operations)
        decode_kernel(kernel);

    work_group group = {.launch = launch, .local = zeroed(kernel->local_bytes + 1)};
    write_payload(launch, group.payload);
    for (int i = 0; i < kernel->argument_count; i++)
        add_buffer(&group, launch->arguments[i].start, launch->arguments[i].bytes);
    add_buffer(&group, kernel->code->constants, kernel->code->constant_bytes);
    group.last_used = group.buffers;
    char *scratch = zeroed((size_t)thread_count * kernel->scratch_bytes + 1);
    for (int i = 0; i < thread_count; i++)
        threads[i].scratch = scratch + (size_t)i * kernel->scratch_bytes;

    unsigned host_rounding = _MM_GET_ROUNDING_MODE();
    const uint32_t *groups = launch->groups;
    uint64_t group_count = (uint64_t)groups[0] * groups[1] * groups[2];
    launch->instructions = 0;
    for (uint64_t i = 0; i < group_count; i++) {
        uint64_t number = launch->in_reverse ? group_count - 1 - i : i;
        for (int axis = 0; axis < 3; number /= groups[axis++])
            group.group[axis] = (uint32_t)(number % groups[axis]);
        launch->instructions += run_group(&group, threads, thread_count);
    }
    _MM_SET_ROUNDING_MODE(host_rounding);

    for (int i = 0; i < kernel->argument_count; i++) {
        launch->arguments[i].bytes_read = group.buffers[i].lines_read * XE3_CACHE_LINE;
        launch->arguments[i].bytes_written = group.buffers[i].lines_written * XE3_CACHE_LINE;
    }
    for (int i = 0; i < group.buffer_count; i++)
        free(group.buffers[i].lines);
    free(group.local);
    free(scratch);
}
