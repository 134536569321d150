// Sends: loads, stores and atomics, the barrier and the end of a thread. The descriptor's fields are those of
// MessageDecoderLSC.cpp in Intel's graphics compiler.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/half.h"
#include "tests/xe3/interpreter/machine.h"

enum {
    LOAD = 0,
    STORE = 4,
    ATOMIC_INCREMENT = 8,
    ATOMIC_DECREMENT,
    ATOMIC_LOAD,
    ATOMIC_EXCHANGE,
    ATOMIC_ADD,
    ATOMIC_SUBTRACT,
    ATOMIC_SIGNED_MIN,
    ATOMIC_SIGNED_MAX,
    ATOMIC_MIN,
    ATOMIC_MAX,
    ATOMIC_COMPARE_EXCHANGE,
    ATOMIC_REAL_ADD,
    ATOMIC_REAL_SUBTRACT,
    ATOMIC_REAL_MIN,
    ATOMIC_REAL_MAX,
    ATOMIC_REAL_COMPARE_EXCHANGE,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_XOR,
    FENCE = 0x1f,
};
enum { SIGNAL_BARRIER = 0x02000004, END_OF_THREAD = 0x02000010 }; // the gateway's whole descriptors
enum { FLAT = 0, SURFACE_STATE = 2, BINDING_TABLE = 3, PAYLOAD_BINDING = 255 };
enum {
    LOCAL_ADDRESS_MASK = 0xfffffff
}; // the compiler sets a bit above these, so that no local pointer is NULL
enum { WAS_READ = 1, WAS_WRITTEN = 2 };

static uint32_t field(uint32_t bits, int first, int count) {
    return bits >> first & ((1U << count) - 1);
}

// The extended descriptor's upper bits hold a signed offset, whose width depends on the kind of address.
static const char *decode_space(const instruction *source, bool is_local, message *out) {
    uint32_t kind = field(source->descriptor, 29, 2), extended = source->extended_descriptor;
    if (kind == FLAT) {
        out->space = is_local ? SPACE_LOCAL : SPACE_GLOBAL;
        out->offset = (int32_t)extended >> 12;
    } else if (kind == SURFACE_STATE && !is_local) {
        out->space = SPACE_SCRATCH;
        out->offset = ((int32_t)extended >> 19) * 16 + (int32_t)field(extended, 12, 4); // in two pieces
    } else if (kind == BINDING_TABLE && !is_local && extended >> 24 == PAYLOAD_BINDING &&
               out->operation == LOAD) {
        out->space = SPACE_PAYLOAD;
        out->offset = (int32_t)(extended << 8) >> 20;
    } else {
        return "unknown kind of address";
    }
    return out->address_bytes == (out->space == SPACE_GLOBAL ? 8 : 4) ? NULL : "unknown size of address";
}

const char *decode_send(const instruction *source, operation *out) {
    static const uint8_t ELEMENTS[8] = {1, 2, 3, 4, 8, 16, 32, 64}, MEMORY_BYTES[8] = {0, 0, 4, 8, 1, 2};
    uint32_t descriptor = source->descriptor;
    if (strcmp(source->opcode, "send.gtwy") == 0) {
        out->action = source->ends_thread ? DO_END : DO_SIGNAL_BARRIER;
        return descriptor == (source->ends_thread ? END_OF_THREAD : SIGNAL_BARRIER) ? NULL
                                                                                    : "unknown message";
    }
    bool is_local = strcmp(source->opcode, "send.slm") == 0;
    if ((!is_local && strcmp(source->opcode, "send.ugm") != 0) || source->ends_thread)
        return "unknown message";
    message sent = {.operation = (uint8_t)field(descriptor, 0, 6),
                    .lanes = (uint8_t)source->lanes,
                    .address_bytes = (uint8_t)(1 << field(descriptor, 7, 2)),
                    .memory_bytes = MEMORY_BYTES[field(descriptor, 9, 3)],
                    .elements = ELEMENTS[field(descriptor, 12, 3)],
                    .is_block = field(descriptor, 15, 1),
                    .has_result = source->destination.kind != OPERAND_NULL,
                    .result = source->destination.place,
                    .addresses = source->sources[0].place,
                    .data = source->sources[1].place};
    sent.register_bytes = sent.memory_bytes == 8 ? 8 : 4;
    if (source->sources[0].kind == OPERAND_INDIRECT)
        sent.listed_registers = (uint8_t)field(descriptor, 25, 4);
    if (sent.operation == FENCE) { // every access here is seen by all at once
        out->action = DO_NOTHING;
        return NULL;
    }
    bool is_atomic = sent.operation >= ATOMIC_INCREMENT && sent.operation <= ATOMIC_XOR,
         is_real_atomic = sent.operation >= ATOMIC_REAL_ADD && sent.operation <= ATOMIC_REAL_COMPARE_EXCHANGE;
    if (!sent.memory_bytes || (!is_atomic && sent.operation != LOAD && sent.operation != STORE) ||
        (is_atomic && (sent.elements > 1 || sent.is_block || sent.memory_bytes < 4)) ||
        (is_real_atomic && sent.memory_bytes != 4) || (sent.is_block && sent.lanes > 1))
        return "unknown message";
    out->action = DO_MESSAGE;
    out->message = sent;
    return decode_space(source, is_local, &out->message);
}

static bool holds(const global_buffer *buffer, uint64_t address, size_t bytes) {
    uint64_t offset = address - (uintptr_t)buffer->start;
    return offset < buffer->bytes && bytes <= buffer->bytes - offset;
}

static global_buffer *find_buffer(const thread *self, uint64_t address, size_t bytes) {
    work_group *group = self->group;
    int nearest = 0;
    int64_t offset = INT64_MAX;
    for (int i = 0; i < group->buffer_count; i++) {
        if (holds(&group->buffers[i], address, bytes))
            return &group->buffers[i];
        int64_t from_start = (int64_t)(address - (uintptr_t)group->buffers[i].start);
        if (group->buffers[i].start && imaxabs(from_start) < imaxabs(offset)) {
            nearest = i;
            offset = from_start;
        }
    }
    stop(self,
         "an access is outside every buffer: %zu bytes at offset %" PRId64 " from argument %d, which has %zu",
         bytes, offset, nearest, group->buffers[nearest].bytes);
}

static char *reach_global(const thread *self, uint64_t address, size_t bytes, int use) {
    global_buffer *buffer = self->group->last_used;
    if (!holds(buffer, address, bytes))
        buffer = self->group->last_used = find_buffer(self, address, bytes);
    size_t first_line = (uintptr_t)buffer->start / XE3_CACHE_LINE;
    for (size_t line = address / XE3_CACHE_LINE; line <= (address + bytes - 1) / XE3_CACHE_LINE; line++) {
        uint8_t *seen = &buffer->lines[line - first_line];
        int is_new = use & ~*seen;
        if (is_new) {
            *seen |= use;
            buffer->lines_read += is_new & WAS_READ;
            buffer->lines_written += is_new / WAS_WRITTEN;
        }
    }
    return (char *)address;
}

// Checks each enabled lane's address, and says where it is in the host's memory.
static void locate(const thread *self, const message *sent, const char *addresses, char **located) {
    size_t bytes = (size_t)sent->memory_bytes * sent->elements;
    uint64_t low_bits = 0;
    if (sent->space == SPACE_GLOBAL) {
        int use = sent->operation == LOAD    ? WAS_READ
                  : sent->operation == STORE ? WAS_WRITTEN
                                             : WAS_READ | WAS_WRITTEN;
        for (uint32_t lanes = self->mask; lanes; lanes &= lanes - 1) {
            int lane = __builtin_ctz(lanes);
            uint64_t address = ((const uint64_t *)addresses)[lane] + (uint64_t)sent->offset;
            located[lane] = reach_global(self, address, bytes, use);
            low_bits |= address;
        }
    } else {
        const xe3_kernel *kernel = self->group->launch->kernel;
        const struct {
            const char *name;
            char *start;
            size_t bytes;
            uint32_t mask;
        } spaces[] = {[SPACE_LOCAL] = {"local", self->group->local, kernel->local_bytes, LOCAL_ADDRESS_MASK},
                      [SPACE_SCRATCH] = {"scratch", self->scratch, kernel->scratch_bytes, UINT32_MAX},
                      [SPACE_PAYLOAD] = {"payload", self->group->payload + kernel->code->inline_bytes,
                                         PAYLOAD_BYTES - kernel->code->inline_bytes, UINT32_MAX}},
          space = spaces[sent->space];
        for (uint32_t lanes = self->mask; lanes; lanes &= lanes - 1) {
            int lane = __builtin_ctz(lanes);
            uint32_t address = (((const uint32_t *)addresses)[lane] + (uint32_t)sent->offset) & space.mask;
            if (address + bytes > space.bytes)
                stop(self, "an access is outside %s memory: %zu bytes at offset %u of %zu", space.name, bytes,
                     address, space.bytes);
            located[lane] = space.start + address;
            low_bits |= address;
        }
    }
    // This is stricter than the hardware, which takes one word at any address. Intel's compiler relies on
    // that when it merges narrow accesses, but qwarc's kernels also run on GPUs that do not.
    if (low_bits & (sent->memory_bytes - 1U))
        stop(self, "an access is misaligned for elements of %d bytes", sent->memory_bytes);
}

static uint64_t atomic_result(int kind, int bytes, uint64_t old, uint64_t first, uint64_t second) {
    int shift = 64 - 8 * bytes;
    bool is_less_signed = (int64_t)(first << shift) < (int64_t)(old << shift);
    float old_real = float_from_bits((uint32_t)old), real = float_from_bits((uint32_t)first);
    const uint64_t results[] = {[ATOMIC_INCREMENT] = old + 1,
                                [ATOMIC_DECREMENT] = old - 1,
                                [ATOMIC_LOAD] = old,
                                [ATOMIC_EXCHANGE] = first,
                                [ATOMIC_ADD] = old + first,
                                [ATOMIC_SUBTRACT] = old - first,
                                [ATOMIC_SIGNED_MIN] = is_less_signed ? first : old,
                                [ATOMIC_SIGNED_MAX] = is_less_signed ? old : first,
                                [ATOMIC_MIN] = first < old ? first : old,
                                [ATOMIC_MAX] = first < old ? old : first,
                                [ATOMIC_COMPARE_EXCHANGE] = old == first ? second : old,
                                [ATOMIC_REAL_ADD] = bits_of_float(old_real + real),
                                [ATOMIC_REAL_SUBTRACT] = bits_of_float(old_real - real),
                                [ATOMIC_REAL_MIN] = bits_of_float(fminf(old_real, real)),
                                [ATOMIC_REAL_MAX] = bits_of_float(fmaxf(old_real, real)),
                                [ATOMIC_REAL_COMPARE_EXCHANGE] = old_real == real ? second : old,
                                [ATOMIC_AND] = old & first,
                                [ATOMIC_OR] = old | first,
                                [ATOMIC_XOR] = old ^ first};
    return results[kind];
}

// In registers, each element of a vector starts a row of its own, which holds that element for all lanes.
static size_t row_bytes(int lanes, int element_bytes) {
    return (size_t)(lanes * element_bytes + REGISTER_BYTES - 1) / REGISTER_BYTES * REGISTER_BYTES;
}

// Always inlined with constant sizes, which make each memcpy one instruction.
static ALWAYS_INLINE void move_lanes(thread *self, const message *sent, char **located, const char *data,
                                     size_t memory_bytes) {
    size_t register_bytes = memory_bytes == 8 ? 8 : 4, row = row_bytes(sent->lanes, (int)register_bytes),
           elements = sent->elements;
    char *result = self->registers + sent->result;
    int kind = sent->operation;
    for (uint32_t lanes = self->mask; lanes; lanes &= lanes - 1) {
        size_t lane = (size_t)__builtin_ctz(lanes), at = lane * register_bytes;
        char *memory = located[lane];
        if (kind == LOAD) {
            for (size_t i = 0; i < elements; i++) {
                uint64_t value = 0;
                memcpy(&value, memory + i * memory_bytes, memory_bytes);
                memcpy(result + i * row + at, &value, register_bytes);
            }
        } else if (kind == STORE) {
            for (size_t i = 0; i < elements; i++)
                memcpy(memory + i * memory_bytes, data + i * row + at, memory_bytes);
        } else {
            uint64_t old = 0, first = 0, second = 0;
            memcpy(&old, memory, memory_bytes);
            memcpy(&first, data + at, memory_bytes);
            memcpy(&second, data + row + at, memory_bytes);
            uint64_t value = atomic_result(kind, (int)memory_bytes, old, first, second);
            memcpy(memory, &value, memory_bytes);
            if (sent->has_result)
                memcpy(result + at, &old, register_bytes);
        }
    }
}

void run_message(thread *self, const message *sent) {
    const char *addresses = self->registers + sent->addresses, *data = self->registers + sent->data;
    char gathered[18 * REGISTER_BYTES], *located[MAX_LANES];
    if (!self->mask)
        return;
    if (sent->listed_registers) {
        for (int i = 0; i < sent->listed_registers; i++)
            memcpy(gathered + i * REGISTER_BYTES, self->registers + (uint8_t)addresses[i] * REGISTER_BYTES,
                   REGISTER_BYTES);
        addresses = gathered;
        data = gathered + row_bytes(sent->lanes, sent->address_bytes);
    }
    locate(self, sent, addresses, located);
    size_t bytes = (size_t)sent->memory_bytes * sent->elements;
    if (sent->operation == LOAD && !sent->has_result) // a prefetch
        return;
    if (sent->is_block && sent->operation == LOAD)
        memcpy(self->registers + sent->result, located[0], bytes);
    else if (sent->is_block)
        memcpy(located[0], data, bytes);
    else if (sent->memory_bytes == 4)
        move_lanes(self, sent, located, data, 4);
    else if (sent->memory_bytes == 2)
        move_lanes(self, sent, located, data, 2);
    else if (sent->memory_bytes == 8)
        move_lanes(self, sent, located, data, 8);
    else
        move_lanes(self, sent, located, data, 1);
}
