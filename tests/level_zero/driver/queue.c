// Lists, queues, fences and events. A submission only takes note; the wait does the work.
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <xxhash.h>

#include "tests/level_zero/driver/executor.h"

enum { LIST_IN_ORDER = 8, COMPUTE_GROUP = 1 };

typedef struct command {
    struct command *next;
    enum { LAUNCH, COPY, FILL, BARRIER } kind;
    struct _ze_kernel_handle_t kernel; // with the arguments that it had when it was appended
    ze_group_count_t groups;
    char pattern;
    ze_event_handle_t event;
    int region_count;
    region regions[MAX_ARGUMENTS]; // of a copy: to, from
} command;

struct _ze_command_list_handle_t {
    command *first, *last;
    bool closed, in_flight;
    ze_fence_handle_t fence;
    ze_command_list_handle_t next_pending;
};

struct _ze_command_queue_handle_t {
    ze_command_list_handle_t pending;
    bool asked;
};

// Fences too.
struct _ze_event_handle_t {
    bool signalled;
    uint64_t start, end;
};

static void *new_object(size_t bytes) {
    live_objects++;
    return zeroed(bytes);
}

static ze_result_t destroy_object(void *object) {
    live_objects--;
    free(object);
    return OK;
}

static ze_result_t create_list(ze_context_handle_t context, ze_device_handle_t device,
                               const ze_command_list_desc_t *description, ze_command_list_handle_t *list) {
    if (!(description->flags & LIST_IN_ORDER) || description->commandQueueGroupOrdinal != COMPUTE_GROUP)
        violation("a list is not in-order, or not for the compute engine");
    *list = new_object(sizeof **list);
    return OK;
}

static ze_result_t destroy_list(ze_command_list_handle_t list) {
    if (list->in_flight && !is_lost())
        violation("a list was destroyed while running");
    for (command *each = list->first, *next; each; each = next) {
        next = each->next;
        free(each);
    }
    return destroy_object(list);
}

static ze_result_t close_list(ze_command_list_handle_t list) {
    list->closed = true;
    return OK;
}

static ze_result_t append(ze_command_list_handle_t list, const command *recorded) {
    if (list->closed)
        violation("a closed list was appended to");
    command *added = zeroed(sizeof *added);
    *added = *recorded;
    *(list->last ? &list->last->next : &list->first) = added;
    list->last = added;
    return OK;
}

static ze_result_t append_launch(ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                 const ze_group_count_t *groups, ze_event_handle_t event, uint32_t wait_count,
                                 ze_event_handle_t *waits) {
    command launch = {.kind = LAUNCH, .kernel = *kernel, .groups = *groups, .event = event};
    for (uint32_t i = 0; i < kernel->code.argument_count; i++) {
        if (!kernel->is_set[i])
            violation("a kernel was launched without argument %u", i);
        if (kernel->buffers[i].owner)
            launch.regions[launch.region_count++] = kernel->buffers[i];
    }
    return append(list, &launch);
}

static ze_result_t append_copy(ze_command_list_handle_t list, void *to, const void *from, size_t bytes,
                               ze_event_handle_t event, uint32_t wait_count, ze_event_handle_t *waits) {
    return append(list, &(command){.kind = COPY,
                                   .region_count = 2,
                                   .regions = {find_region(to, bytes, "a copy's destination"),
                                               find_region(from, bytes, "a copy's source")}});
}

static ze_result_t append_fill(ze_command_list_handle_t list, void *to, const void *pattern,
                               size_t pattern_bytes, size_t bytes, ze_event_handle_t event,
                               uint32_t wait_count, ze_event_handle_t *waits) {
    if (pattern_bytes != 1)
        return ZE_RESULT_ERROR_INVALID_SIZE;
    return append(list, &(command){.kind = FILL,
                                   .pattern = *(const char *)pattern,
                                   .region_count = 1,
                                   .regions = {find_region(to, bytes, "a fill")}});
}

static ze_result_t append_barrier(ze_command_list_handle_t list, ze_event_handle_t event, uint32_t wait_count,
                                  ze_event_handle_t *waits) {
    return append(list, &(command){.kind = BARRIER});
}

static void for_each_region(ze_command_list_handle_t list, void (*action)(region *)) {
    for (command *each = list->first; each; each = each->next)
        for (int i = 0; i < each->region_count; i++)
            action(&each->regions[i]);
}

static uint64_t host_hash(const region *used) {
    return used->owner->on_host ? XXH3_64bits(used->start, used->bytes) : 0;
}

static void take_off(region *used) {
    if (used->owner->freed)
        violation("a list was submitted that uses a freed buffer");
    used->owner->uses_in_flight++;
    used->hash_at_submission = host_hash(used);
}

static void land(region *used) {
    if (host_hash(used) != used->hash_at_submission)
        violation("the host wrote to a buffer in flight");
    used->owner->uses_in_flight--;
}

static ze_result_t execute(ze_command_queue_handle_t queue, uint32_t count, ze_command_list_handle_t *lists,
                           ze_fence_handle_t fence) {
    count_moment();
    if (is_lost())
        return loss_is_quiet() ? ZE_RESULT_ERROR_UNKNOWN : ZE_RESULT_ERROR_DEVICE_LOST;
    if (fence && ((ze_event_handle_t)fence)->signalled)
        violation("a fence was not reset");
    for (uint32_t i = 0; i < count; i++) {
        if (!lists[i]->closed || lists[i]->in_flight)
            violation("a list was submitted while %s", lists[i]->closed ? "running" : "open");
        ze_command_list_handle_t *end = &queue->pending;
        for (; *end; end = &(*end)->next_pending)
            if (!(*end)->fence || !(*end)->last || (*end)->last->kind != BARRIER)
                violation("a list may overtake the one before it, which lacks a closing barrier or a fence");
        *end = lists[i];
        lists[i]->next_pending = NULL;
        lists[i]->in_flight = true;
        lists[i]->fence = i + 1 == count ? fence : NULL;
        for_each_region(lists[i], take_off);
    }
    return OK;
}

static uint64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static void run(const command *each) {
    if (each->kind != LAUNCH || each->event)
        executor_finish();
    uint64_t start = nanoseconds();
    const region *to = &each->regions[0];
    if (each->kind == COPY)
        memcpy(to->start, each->regions[1].start, to->bytes);
    if (each->kind == FILL)
        memset(to->start, each->pattern, to->bytes);
    if (each->kind == LAUNCH)
        executor_launch(&each->kernel, &each->groups);
    if (each->event) {
        if (each->event->signalled)
            violation("an event was not reset");
        executor_finish();
        uint64_t mask = (UINT64_C(1) << 40) - 1;
        *each->event = (struct _ze_event_handle_t){true, start & mask, nanoseconds() & mask};
    }
}

static ze_result_t synchronize(ze_command_queue_handle_t queue, uint64_t timeout) {
    if (timeout == UINT64_MAX)
        violation("a wait has no time limit");
    // Work is never ready at the first asking.
    bool first = !queue->asked && queue->pending;
    queue->asked = true;
    if (first)
        count_moment();
    if (is_lost())
        return loss_is_quiet() ? ZE_RESULT_NOT_READY : ZE_RESULT_ERROR_DEVICE_LOST;
    if (first || is_hung())
        return ZE_RESULT_NOT_READY;

    for (ze_command_list_handle_t list = queue->pending; list; list = list->next_pending)
        for_each_region(list, land);
    for (ze_command_list_handle_t list = queue->pending; list; list = list->next_pending) {
        for (const command *each = list->first; each; each = each->next)
            run(each);
        list->in_flight = false;
        if (list->fence)
            ((ze_event_handle_t)list->fence)->signalled = true;
    }
    *queue = (struct _ze_command_queue_handle_t){0};
    return executor_finish() ? OK : ZE_RESULT_ERROR_DEVICE_LOST;
}

static ze_result_t create_queue(ze_context_handle_t context, ze_device_handle_t device,
                                const ze_command_queue_desc_t *description,
                                ze_command_queue_handle_t *queue) {
    if (description->ordinal != COMPUTE_GROUP ||
        description->priority != (expects_normal_priority() ? ZE_COMMAND_QUEUE_PRIORITY_NORMAL
                                                            : ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW))
        violation("a queue is not on the compute engine, or not of the expected priority");
    *queue = new_object(sizeof **queue);
    return OK;
}

static ze_result_t create_fence(ze_command_queue_handle_t queue, const ze_fence_desc_t *description,
                                ze_fence_handle_t *fence) {
    *fence = new_object(sizeof(struct _ze_event_handle_t));
    return OK;
}

static ze_result_t create_pool(ze_context_handle_t context, const ze_event_pool_desc_t *description,
                               uint32_t device_count, ze_device_handle_t *devices,
                               ze_event_pool_handle_t *pool) {
    ze_event_pool_desc_t *copy = new_object(sizeof *copy);
    *copy = *description;
    *pool = (ze_event_pool_handle_t)copy;
    return OK;
}

static ze_result_t create_event(ze_event_pool_handle_t pool, const ze_event_desc_t *description,
                                ze_event_handle_t *event) {
    const ze_event_pool_desc_t *made = (const ze_event_pool_desc_t *)pool;
    if (description->index >= made->count || !(made->flags & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP))
        violation("an event lies outside its pool, or the pool has no timestamps");
    *event = new_object(sizeof **event);
    return OK;
}

static ze_result_t reset_event(ze_event_handle_t event) {
    event->signalled = false;
    return OK;
}

static ze_result_t read_timestamp(ze_event_handle_t event, ze_kernel_timestamp_result_t *result) {
    result->global = result->context = (ze_kernel_timestamp_data_t){event->start, event->end};
    return event->signalled ? OK : ZE_RESULT_NOT_READY;
}

TABLE(CommandList, command_list) {
    table->pfnCreate = create_list;
    table->pfnDestroy = destroy_list;
    table->pfnClose = close_list;
    table->pfnAppendLaunchKernel = append_launch;
    table->pfnAppendMemoryCopy = append_copy;
    table->pfnAppendMemoryFill = append_fill;
    table->pfnAppendBarrier = append_barrier;
    return OK;
}

TABLE(CommandQueue, command_queue) {
    table->pfnCreate = create_queue;
    table->pfnDestroy = (ze_pfnCommandQueueDestroy_t)destroy_object;
    table->pfnExecuteCommandLists = execute;
    table->pfnSynchronize = synchronize;
    return OK;
}

TABLE(Fence, fence) {
    table->pfnCreate = create_fence;
    table->pfnDestroy = (ze_pfnFenceDestroy_t)destroy_object;
    table->pfnReset = (ze_pfnFenceReset_t)reset_event;
    return OK;
}

TABLE(EventPool, event_pool) {
    table->pfnCreate = create_pool;
    table->pfnDestroy = (ze_pfnEventPoolDestroy_t)destroy_object;
    return OK;
}

TABLE(Event, event) {
    table->pfnCreate = create_event;
    table->pfnDestroy = (ze_pfnEventDestroy_t)destroy_object;
    table->pfnHostReset = reset_event;
    table->pfnQueryKernelTimestamp = read_timestamp;
    return OK;
}
