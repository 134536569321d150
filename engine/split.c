#include "engine/split.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/stages.h"
#include "engine/system_memory.h"

// For each device's driver. The plan then leaves its usual spare too, which the devices share.
static const double DRIVER_BYTES = GIB / 2.0;

typedef struct {
    const model *weights;
    const device_info *gpus; // by stage
    backend_options options;
    backend_memory whole;
    double usable[QW_MAX_GPUS]; // bytes, by stage
} division;

static double fixed_bytes(const backend_memory *memory) {
    return (double)(memory->weight_bytes + memory->scratch_bytes);
}

// A device that is given twice, or the host's memory, is shared evenly by the stages that use it.
static double usable_bytes(const placement *where, int stage) {
    const device_info *gpu = &where->gpus[stage];
    int sharers = 0;
    for (const device_info *other = where->gpus; other < where->gpus + where->count; other++)
        sharers += other->number == gpu->number || (other->shares_host_memory && gpu->shares_host_memory);
    double bytes = (double)gpu->memory_bytes;
    if (gpu->shares_host_memory) // an eighth stays with the desktop
        return fmin(bytes, 0.875 * (double)system_memory_available()) / sharers;
    return fmax(0, bytes / sharers - DRIVER_BYTES);
}

// The bytes of the whole model's slots and pages whose share fits on a stage with layers [first, end). It is
// negative if the weights themselves do not fit.
static double room_for_state(const division *self, int stage, int first, int end) {
    backend_options options = stage_options(self->weights, &self->options, first, end);
    options.prefers_planes = self->gpus[stage].is_gpu && !self->gpus[stage].has_matrix_units;
    backend_memory own = gpu_memory(self->weights, &options);
    double left = self->usable[stage] - fixed_bytes(&own);
    double share = fmax((double)own.slot_bytes / fmax(1, (double)self->whole.slot_bytes),
                        (double)own.page_bytes / fmax(1, (double)self->whole.page_bytes));
    return left < 0 ? left : left / share;
}

// Chooses the cuts that leave the most room on the tightest stage, by dynamic programming; returns that room.
static double divide(const division *self, placement *where) {
    typedef struct {
        double room;
        int first; // the layer at which the latest stage starts
    } best_cut;
    int layers = self->weights->config.layers, last = where->count - 1;
    best_cut(*best)[QW_MAX_GPUS] = allocate((size_t)layers + 1, sizeof *best); // [end][stage]
    for (int stage = 0; stage <= last; stage++) {
        for (int end = stage == last ? layers : stage + 1; end <= layers - (last - stage); end++) {
            best[end][stage].room = -INFINITY;
            for (int first = stage; first < (stage ? end : 1); first++) {
                double before = stage ? best[first][stage - 1].room : INFINITY;
                double room = fmin(before, room_for_state(self, stage, first, end));
                if (room > best[end][stage].room)
                    best[end][stage] = (best_cut){room, first};
            }
        }
    }
    for (int stage = last, end = layers; stage >= 0; end = best[end][stage--].first)
        where->ends[stage] = end;
    double room = best[layers][last].room;
    free(best);
    return room;
}

// Each attention layer keeps all its pages in one buffer. Level Zero can exceed a driver's largest; OpenCL
// cannot, and Mesa's is 2 GiB.
static void limit_pages(const placement *where, const model *weights, memory_plan *plan) {
    uint64_t attention_layers = plan->backend.with_mtp;
    for (int layer = 0; layer < weights->config.layers; layer++)
        attention_layers += weights->layers[layer].is_attention;
    for (int stage = 0; stage < where->count && attention_layers; stage++) {
        uint64_t most = where->gpus[stage].largest_buffer_bytes / (plan->sizes.page_bytes / attention_layers);
        if (where->gpus[stage].api == DEVICE_OPENCL && most < (uint64_t)plan->page_limit)
            plan->page_limit = (int)most;
    }
}

// Divides for the plan's chunk and tower. The devices then count as one that has the model's weights, and the
// room that the tightest leaves; returns that one's memory.
static uint64_t divide_as_planned(division *self, const memory_plan *plan, placement *where) {
    self->options = plan->backend;
    self->whole = plan->sizes;
    return (uint64_t)fmax(0, fixed_bytes(&self->whole) + divide(self, where));
}

static bool plan_several(const qw_options *options, const model *weights, placement *where, memory_plan *plan,
                         qw_error *error) {
    if (where->count > weights->config.layers)
        return fail(error, QW_ERROR_INPUT, "a model of %d layers cannot be divided among %d GPUs",
                    weights->config.layers, where->count);
    // A first plan, with the devices' memory simply added up, gives the options to divide by.
    division self = {.weights = weights, .gpus = where->gpus};
    device_info together = {.shares_host_memory = true};
    for (int stage = 0; stage < where->count; stage++) {
        self.usable[stage] = usable_bytes(where, stage);
        together.memory_bytes += (uint64_t)self.usable[stage];
        together.shares_host_memory &= where->gpus[stage].shares_host_memory;
    }
    if (!plan_memory(options, weights, false, &together, plan, error))
        return false;
    // Each device has scratch memory of its own, so the second plan has less, and may give up more. Whether
    // that is enough is for the third to say.
    together.memory_bytes = divide_as_planned(&self, plan, where);
    plan_memory(options, weights, false, &together, plan, NULL);
    together.memory_bytes = divide_as_planned(&self, plan, where);
    // The division rests on this chunk and tower, so the third plan must keep them.
    qw_options settled = *options;
    settled.chunk = self.options.chunk;
    settled.image_tokens = self.options.image_tokens ? self.options.image_tokens : -1;
    settled.speculation = plan->lacks_room_for_mtp ? QW_SPECULATE_NGRAM : options->speculation;
    bool lacks_room_for_tower = plan->lacks_room_for_tower, lacks_room_for_mtp = plan->lacks_room_for_mtp;
    bool fits = plan_memory(&settled, weights, false, &together, plan, error);
    plan->lacks_room_for_tower = lacks_room_for_tower;
    plan->lacks_room_for_mtp |= lacks_room_for_mtp;
    return fits;
}

bool split_plan(const qw_options *options, const model *weights, placement *where, memory_plan *plan,
                qw_error *error) {
    where->ends[0] = weights->config.layers;
    if (where->count > 1 ? !plan_several(options, weights, where, plan, error)
                         : !plan_memory(options, weights, false, &where->gpus[0], plan, error))
        return false;
    limit_pages(where, weights, plan);
    return true;
}
