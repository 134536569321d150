// The part of device.h that is the same for every driver: ownership, checks, recording and transfers.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "device/driver.h"

enum { BOUNCE_BYTES = 16 << 20 };

static void link_start(link_node *ring) {
    ring->previous = ring->next = ring;
}

static void link_add(link_node *ring, link_node *node) {
    *node = (link_node){.previous = ring, .next = ring->next};
    node->previous->next = node->next->previous = node;
}

static void link_remove(link_node *node) {
    node->previous->next = node->next;
    node->next->previous = node->previous;
}

static bool is_usable(const device *gpu, qw_error *error) {
    return gpu->failure.kind == QW_OK || fail(error, gpu->failure.kind, "%s", gpu->failure.message);
}

// Passes a driver's error on, and keeps it if the device will not recover.
static bool report(device *gpu, const qw_error *cause, qw_error *error) {
    if (cause->kind == QW_ERROR_DEVICE_LOST || cause->kind == QW_ERROR_DEVICE_HUNG)
        gpu->failure = *cause;
    return fail(error, cause->kind, "%s", cause->message);
}

// Waits, so that something can be freed. A hung device may still be using it, and its driver may block
// for ever when asked to free it; it is then left to the end of the process.
static bool may_release(device *gpu) {
    device_wait(gpu, NULL);
    return gpu->failure.kind != QW_ERROR_DEVICE_HUNG;
}

int device_find(device_api api, bool allow_cpu, device_info found[DEVICE_MOST], qw_error *error) {
    return api == DEVICE_LEVEL_ZERO ? level_zero_find_gpus(found, error)
                                    : opencl_find(allow_cpu, found, error);
}

device *device_open_numbered(device_api api, int number, device_priority priority, qw_error *error) {
    device *gpu = api == DEVICE_LEVEL_ZERO ? level_zero_open(number, priority, error)
                                           : opencl_open(number, priority, error);
    if (!gpu)
        return NULL;
    link_start(&gpu->buffers);
    link_start(&gpu->modules);
    link_start(&gpu->lists);
    return gpu;
}

device *device_open(device_api api, bool allow_cpu, qw_error *error) {
    device_info found[DEVICE_MOST], *best = NULL;
    for (int i = 0, count = device_find(api, allow_cpu, found, error); i < count; i++) {
        if (found[i].unusable)
            fail(error, QW_ERROR_FAILED, "%s %s", found[i].name, found[i].unusable);
        else if (!best || device_rank(&found[i]) > device_rank(best))
            best = &found[i];
    }
    return best ? device_open_numbered(api, best->number, DEVICE_PRIORITY_LOW, error) : NULL;
}

void device_close(device *gpu) {
    if (!gpu)
        return;
    for (link_node *node = gpu->lists.next, *next; next = node->next, node != &gpu->lists; node = next)
        device_list_free((device_list *)node);
    for (link_node *node = gpu->modules.next, *next; next = node->next, node != &gpu->modules; node = next)
        device_module_free((device_module *)node);
    for (link_node *node = gpu->buffers.next, *next; next = node->next, node != &gpu->buffers; node = next)
        device_free((device_buffer *)node);
    if (may_release(gpu))
        gpu->driver->close(gpu);
}

const device_info *device_describe(const device *gpu) {
    return &gpu->info;
}

uint64_t device_allocated_bytes(const device *gpu) {
    return gpu->allocated_bytes - (gpu->bounce ? gpu->bounce->bytes : 0);
}

static device_buffer *new_buffer(device *gpu, size_t bytes, bool is_staging, qw_error *error) {
    if (!is_usable(gpu, error))
        return NULL;
    device_buffer *memory = allocate(1, sizeof *memory);
    // Neither API has empty buffers.
    *memory = (device_buffer){.gpu = gpu, .bytes = bytes ? bytes : 1, .is_staging = is_staging};
    link_add(&gpu->buffers, &memory->node);
    gpu->allocated_bytes += memory->bytes;
    qw_error cause;
    if (gpu->driver->allocate(memory, &cause))
        return memory;
    device_free(memory);
    fail(&cause, cause.kind, "cannot allocate %.1f MiB on %s, with %.1f MiB in use: %s",
         (double)bytes / 0x1p20, gpu->info.name, (double)gpu->allocated_bytes / 0x1p20, cause.message);
    report(gpu, &cause, error);
    return NULL;
}

device_buffer *device_allocate(device *gpu, size_t bytes, qw_error *error) {
    return new_buffer(gpu, bytes, false, error);
}

device_buffer *device_allocate_staging(device *gpu, size_t bytes, qw_error *error) {
    return new_buffer(gpu, bytes, true, error);
}

void *device_staging_memory(device_buffer *staging) {
    return staging->host;
}

void device_free(device_buffer *memory) {
    if (!memory)
        return;
    qw_error cause;
    if (may_release(memory->gpu) && memory->handle && !memory->gpu->driver->free_buffer(memory, &cause))
        report(memory->gpu, &cause, NULL);
    memory->gpu->allocated_bytes -= memory->bytes;
    link_remove(&memory->node);
    free(memory);
}

device_module *device_build(device *gpu, const char *source, const char *options, qw_error *error) {
    if (!is_usable(gpu, error))
        return NULL;
    device_module *module = allocate(1, sizeof *module);
    module->gpu = gpu;
    link_add(&gpu->modules, &module->node);
    qw_error cause;
    if (gpu->driver->build(module, source, options ? options : "", &cause))
        return module;
    report(gpu, &cause, error);
    device_module_free(module);
    return NULL;
}

void device_module_free(device_module *module) {
    if (!module)
        return;
    if (may_release(module->gpu) && module->handle)
        module->gpu->driver->free_module(module);
    link_remove(&module->node);
    free(module);
}

device_list *device_list_new(device *gpu, bool timed, qw_error *error) {
    if (!is_usable(gpu, error))
        return NULL;
    device_list *list = allocate(1, sizeof *list);
    list->gpu = gpu;
    list->timed = timed;
    link_add(&gpu->lists, &list->node);
    return list;
}

static bool is_recording(device_list *list) {
    return list->error.kind == QW_OK &&
           (!list->closed || fail(&list->error, QW_ERROR_FAILED, "a closed list was added to"));
}

static bool check_launch(const device_launch *launch, qw_error *error) {
    if (!launch->module || launch->group_size < 1 || launch->groups[0] < 0 || launch->groups[1] < 0 ||
        launch->groups[2] < 0 || launch->argument_count < 0 || launch->argument_count > DEVICE_MAX_ARGUMENTS)
        return fail(error, QW_ERROR_FAILED, "kernel %s has no module, or a size out of range",
                    launch->kernel);
    for (int i = 0; i < launch->argument_count; i++)
        if (launch->arguments[i].memory && launch->arguments[i].memory->is_staging)
            return fail(error, QW_ERROR_FAILED, "argument %d of kernel %s is staging", i, launch->kernel);
    return true;
}

// Makes room for one more, doubling at each power of two.
static void *grow(void *array, int count, size_t size) {
    return count & (count - 1) ? array : reallocate(array, count ? 2 * (size_t)count : 1, size);
}

void device_list_launch(device_list *list, const device_launch *launch) {
    if (!is_recording(list) || !check_launch(launch, &list->error))
        return;
    recorded_launch recorded = {.launch = *launch};
    for (int axis = 0; axis < 3; axis++)
        recorded.launch.groups[axis] += launch->groups[axis] == 0;
    list->launches = grow(list->launches, list->launch_count, sizeof recorded);
    list->launches[list->launch_count++] = recorded;
}

static bool check_range(const device_buffer *memory, size_t offset, size_t bytes, qw_error *error) {
    return (offset <= memory->bytes && bytes <= memory->bytes - offset) ||
           fail(error, QW_ERROR_FAILED, "%zu bytes at offset %zu lie outside a buffer of %zu", bytes, offset,
                memory->bytes);
}

static bool check_transfer(const recorded_transfer *transfer, qw_error *error) {
    const device_buffer *to = transfer->to, *from = transfer->from;
    if (!check_range(to, transfer->to_offset, transfer->bytes, error) ||
        (from && !check_range(from, transfer->from_offset, transfer->bytes, error)))
        return false;
    if (to->is_staging && (!from || from->is_staging))
        return fail(error, QW_ERROR_FAILED, "a transfer to staging must come from device memory");
    if (to == from && transfer->to_offset < transfer->from_offset + transfer->bytes &&
        transfer->from_offset < transfer->to_offset + transfer->bytes)
        return fail(error, QW_ERROR_FAILED, "a copy overlaps itself");
    return true;
}

void device_list_copy(device_list *list, device_buffer *to, size_t to_offset, device_buffer *from,
                      size_t from_offset, size_t bytes) {
    recorded_transfer transfer = {to, from, to_offset, from_offset, bytes, list->launch_count};
    if (!is_recording(list) || !check_transfer(&transfer, &list->error) || bytes == 0)
        return;
    list->transfers = grow(list->transfers, list->transfer_count, sizeof transfer);
    list->transfers[list->transfer_count++] = transfer;
}

bool list_visit(device_list *list, bool (*on_launch)(device_list *, recorded_launch *, qw_error *),
                bool (*on_transfer)(device_list *, const recorded_transfer *, qw_error *), qw_error *error) {
    for (int launch = 0, transfer = 0; launch <= list->launch_count; launch++) {
        for (; transfer < list->transfer_count && list->transfers[transfer].launches_before == launch;
             transfer++)
            if (on_transfer && !on_transfer(list, &list->transfers[transfer], error))
                return false;
        if (launch < list->launch_count && !on_launch(list, &list->launches[launch], error)) {
            if (error)
                fail(error, error->kind, "kernel %s: %s", list->launches[launch].launch.kernel,
                     error->message);
            return false;
        }
    }
    return true;
}

bool device_list_close(device_list *list, qw_error *error) {
    list->closed = is_recording(list) && is_usable(list->gpu, &list->error) &&
                   list->gpu->driver->prepare(list, &list->error);
    return list->closed || report(list->gpu, &list->error, error);
}

void device_list_free(device_list *list) {
    if (!list)
        return;
    if (list->in_flight)
        device_wait(list->gpu, NULL);
    if (list->gpu->failure.kind != QW_ERROR_DEVICE_HUNG)
        list->gpu->driver->free_list(list);
    link_remove(&list->node);
    free(list->launches);
    free(list->transfers);
    free(list);
}

bool device_submit(device_list *list, qw_error *error) {
    device *gpu = list->gpu;
    if (!is_usable(gpu, error))
        return false;
    if (list->error.kind != QW_OK)
        return report(gpu, &list->error, error);
    if (!list->closed || list->in_flight)
        return fail(error, QW_ERROR_FAILED, "a list was submitted while %s",
                    list->closed ? "in flight" : "open");
    // Also after a failure, since a part of it may have been queued.
    list->in_flight = true;
    list->next_in_flight = gpu->in_flight;
    gpu->in_flight = list;
    qw_error cause;
    list->accepted = gpu->driver->submit(list, &cause);
    return list->accepted || report(gpu, &cause, error);
}

bool device_wait(device *gpu, qw_error *error) {
    qw_error cause;
    bool done = is_usable(gpu, &cause) && (!gpu->in_flight || gpu->driver->wait(gpu, &cause));
    for (device_list *list = gpu->in_flight; list; list = list->next_in_flight) {
        list->in_flight = false;
        done = done && (!list->timed || !list->accepted || gpu->driver->read_times(list, &cause));
    }
    gpu->in_flight = NULL;
    return done || report(gpu, &cause, error);
}

int device_list_launch_count(const device_list *list) {
    return list->launch_count;
}

const device_launch *device_list_launch_at(const device_list *list, int index) {
    return &list->launches[index].launch;
}

double device_list_launch_seconds(const device_list *list, int index) {
    return list->launches[index].seconds;
}

bool device_copy(device_buffer *to, size_t to_offset, device_buffer *from, size_t from_offset, size_t bytes,
                 qw_error *error) {
    device_list *list = device_list_new(to->gpu, false, error);
    if (!list)
        return false;
    device_list_copy(list, to, to_offset, from, from_offset, bytes);
    bool done = device_list_close(list, error) && device_submit(list, error) && device_wait(to->gpu, error);
    device_list_free(list);
    return done;
}

bool device_zero(device_buffer *to, size_t offset, size_t bytes, qw_error *error) {
    return device_copy(to, offset, NULL, 0, bytes, error);
}

bool device_probe(device *gpu, qw_error *error) {
    device_buffer *word = device_allocate(gpu, sizeof(uint32_t), error);
    bool answered = word && device_zero(word, 0, sizeof(uint32_t), error);
    device_free(word);
    return answered;
}

// The caller's memory never reaches a driver, which would pin its pages and, after a hang, keep using them.
static bool prepare_bounce(device_buffer *memory, size_t offset, size_t bytes, qw_error *error) {
    device *gpu = memory->gpu;
    if (!check_range(memory, offset, bytes, error) || !device_wait(gpu, error))
        return false;
    if (!gpu->bounce)
        gpu->bounce = device_allocate_staging(gpu, BOUNCE_BYTES, error);
    return gpu->bounce != NULL;
}

bool device_write(device_buffer *to, size_t offset, const void *from, size_t bytes, qw_error *error) {
    if (!prepare_bounce(to, offset, bytes, error))
        return false;
    for (size_t done = 0; done < bytes; done += BOUNCE_BYTES) {
        size_t piece = bytes - done < BOUNCE_BYTES ? bytes - done : BOUNCE_BYTES;
        memcpy(to->gpu->bounce->host, (const char *)from + done, piece);
        if (!device_copy(to, offset + done, to->gpu->bounce, 0, piece, error))
            return false;
    }
    return true;
}

bool device_read(device_buffer *from, size_t offset, void *to, size_t bytes, qw_error *error) {
    if (!prepare_bounce(from, offset, bytes, error))
        return false;
    for (size_t done = 0; done < bytes; done += BOUNCE_BYTES) {
        size_t piece = bytes - done < BOUNCE_BYTES ? bytes - done : BOUNCE_BYTES;
        if (!device_copy(from->gpu->bounce, 0, from, offset + done, piece, error))
            return false;
        memcpy((char *)to + done, from->gpu->bounce->host, piece);
    }
    return true;
}
