// What the parts of the interpreter share: a kernel's decoded code, a thread, and the memory of a launch.
#pragma once

#include "tests/level_zero/driver/driver.h"
#include "tests/xe3/interpreter/instruction.h"
#include "tests/xe3/interpreter/xe3.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct thread thread;
typedef struct step step;

// An arithmetic instruction is decoded into a few steps, each a loop over 16 or 32 lanes with one type and
// one stride, so that the host's compiler can vectorise it. steps.h has their functions.
typedef void step_function(thread *self, const step *step);
struct step {
    step_function *run;   // NULL ends a sequence
    uint32_t to, a, b, c; // places
    uint8_t lanes;
    uint8_t detail; // a type, a condition or a truth table, if the function needs one
    operand_region region;
    int16_t offset;
};

// A load, store or atomic, from a send's descriptors.
typedef struct {
    uint8_t operation; // as the descriptor numbers them
    enum __attribute__((packed)) { SPACE_GLOBAL, SPACE_LOCAL, SPACE_SCRATCH, SPACE_PAYLOAD } space;
    uint8_t lanes, address_bytes;
    uint8_t memory_bytes, register_bytes; // of an element
    uint8_t elements;                     // at each address
    bool is_block;                        // one address, whose elements stay side by side
    bool has_result;
    uint8_t listed_registers; // if not 0, `addresses` is the place of a list of this many, data included
    uint32_t result, addresses, data;
    int32_t offset;
} message;

// result = sums + a x b.
typedef struct {
    uint32_t result, sums, a, b;
    bool has_sums;
    uint8_t rows;
    uint8_t a_type, b_type;
} matrix_product;

typedef enum __attribute__((packed)) {
    DO_STEPS,
    DO_SELECTING_STEPS, // the predicate chooses a source, and turns no lane off
    DO_MESSAGE,
    DO_DPAS,
    DO_JUMP,
    DO_GOTO,
    DO_JOIN,
    DO_SIGNAL_BARRIER,
    DO_WAIT_AT_BARRIER,
    DO_END,
    DO_NOTHING,
    DO_STOP,
} action;

typedef struct {
    action action;
    bool is_rejoined; // lanes that a branch turned off may be waiting here
    lane_choice choice;
    union {
        struct {
            uint32_t for_all_lanes, for_some_lanes; // where two sequences start in the code's steps
        } steps;
        struct {
            uint32_t jump_to, rejoin_at; // indexes of operations
        } branch;
        message message;
        matrix_product product;
        const char *problem; // of DO_STOP, so that code which never runs may hold anything
    };
} operation;

// Where the launch puts a value in the kernel's payload.
typedef struct {
    enum { GIVE_ARGUMENT, GIVE_ZEROS, GIVE_CONSTANTS, GIVE_GROUP_SIZE, GIVE_GROUPS, GIVE_GLOBAL_SIZE } what;
    size_t offset, bytes, argument;
} payload_field;

enum { MAX_PAYLOAD_FIELDS = 2 * XE3_MAX_ARGUMENTS, PAYLOAD_BYTES = 1024 };

struct xe3_code {
    // From the binary.
    const char *machine_code;
    size_t machine_code_bytes;
    size_t entry_address;  // after the part that loads local ids, which the hardware can make itself
    size_t local_id_bytes; // that a thread gets, from r1 on
    size_t inline_bytes;   // the start of the payload, which it gets in the next register
    payload_field fields[MAX_PAYLOAD_FIELDS];
    int field_count;
    char *constants;
    size_t constant_bytes;

    // Made by decode_kernel.
    char *text;
    const char **lines; // in `text`, by operation
    operation *operations;
    step *steps;
    uint32_t operation_count, step_count, entry;
};

typedef struct {
    char *start;
    size_t bytes;
    uint8_t *lines; // for each cache line, whether it was read and whether it was written
    size_t lines_read, lines_written;
} global_buffer;

// The memory that the running work-group can reach, besides each thread's own.
typedef struct {
    const xe3_launch *launch;
    global_buffer buffers[XE3_MAX_ARGUMENTS + 1]; // by argument, and then the constants
    int buffer_count;
    global_buffer *last_used;
    char *local;
    char payload[PAYLOAD_BYTES];
    uint32_t group[3];
} work_group;

// Steps keep what passes between them in temporaries, which follow the registers.
enum { TEMPORARY_BYTES = MAX_LANES * 8, TEMPORARY_COUNT = 16, TEMPORARIES = REGISTERS_END };

struct thread {
    _Alignas(REGISTER_BYTES) char registers[TEMPORARIES + TEMPORARY_COUNT * TEMPORARY_BYTES];
    uint32_t mask, predicate; // of the running instruction's lanes
    uint32_t dispatched,
        active; // lanes that have a work-item, and those of them that no branch has turned off
    uint32_t waits_for[MAX_LANES]; // the operation at which a lane that is off comes back
    uint32_t current;              // operation
    bool has_signalled, has_ended;
    int number;
    char *scratch;
    work_group *group;
};

// decode.c
void decode_kernel(const xe3_kernel *kernel);
void free_decoded(xe3_code *code);

// lower.c: appends an arithmetic instruction's steps to the code. Like the other decoders it returns a
// problem, or NULL.
const char *decode_arithmetic(const instruction *source, xe3_code *code, operation *out);

// message.c
const char *decode_send(const instruction *source, operation *out);
void run_message(thread *self, const message *sent);

// dpas.c
const char *decode_dpas(const instruction *source, operation *out);
void run_dpas(thread *self, const matrix_product *product);

// thread.c: runs until the thread ends or waits at a barrier, and returns how many instructions that took.
uint64_t run_thread(thread *self);
// Ends the process, and says where the thread is.
void stop(const thread *self, const char *format, ...) __attribute__((noreturn, format(printf, 2, 3)));
// Gives the host the rounding mode that the thread's control register names.
void apply_rounding(const thread *self);
