// One Xe3 instruction as Intel's disassembler writes it, and the register space that its operands point into:
//
//   (W&~f0.1) add (16|M0) (lt)f1.0 (sat)r4.0<2>:w -r2.3<0;1,0>:d 5:w
//   predicate     lanes   condition     destination   sources
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REGISTER_BYTES = 64, MAX_LANES = 32 };

// All of a thread's registers lie in one array of bytes. A place is an offset into it.
enum {
    GENERAL_REGISTERS = 0,
    ACCUMULATORS = 256 * REGISTER_BYTES,
    ADDRESS_REGISTER = ACCUMULATORS + 16 * REGISTER_BYTES, // a0, of 16-bit places
    FLAG_REGISTERS = ADDRESS_REGISTER + REGISTER_BYTES,    // f0 to f3, of 32 bits each
    SCALAR_REGISTER = FLAG_REGISTERS + REGISTER_BYTES,     // s0
    CONTROL_REGISTER = SCALAR_REGISTER + REGISTER_BYTES,   // cr0
    REGISTERS_END = CONTROL_REGISTER + REGISTER_BYTES,
};

// Each signed integer follows its unsigned one. V and UV are immediates of eight 4-bit integers, and the last
// four occur only in dpas.
typedef enum { UB, B, UW, W, UD, D, UQ, Q, HF, F, DF, UV, V, U4, S4, U2, S2, TYPE_COUNT } data_type;

static inline int size_of(data_type type) {
    return type <= Q ? 1 << type / 2 : type == F ? 4 : type == DF ? 8 : 2;
}

static inline bool is_real(data_type type) {
    return type == HF || type == F || type == DF;
}

static inline bool is_signed(data_type type) {
    return (type <= Q && type % 2) || type == V || type == S4 || type == S2;
}

// Lane i's element is number (i / width * vertical + i % width * horizontal) from the operand's start.
typedef struct {
    uint8_t vertical, width, horizontal;
} operand_region;

typedef struct {
    enum {
        OPERAND_NULL,
        OPERAND_REGISTER,
        OPERAND_IMMEDIATE,
        OPERAND_INDIRECT,          // `place` is a word of a0, which holds the start
        OPERAND_INDIRECT_PER_LANE, // likewise, with a word for each lane
    } kind;
    data_type type;
    uint32_t place;
    int offset; // bytes added to an indirect place
    operand_region region;
    uint64_t bits; // of an immediate
    bool negated, absolute, inverted;
} operand;

typedef enum { ALWAYS, EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL } condition;

// Which lanes an instruction acts on.
typedef struct {
    uint32_t all;          // a bit for each of its lanes
    uint8_t first;         // its lane 0 is this lane of the thread
    bool ignores_branches; // (W)
    enum __attribute__((packed)) { NO_PREDICATE, EACH_FLAG, ANY_FLAG, ALL_FLAGS } predicate;
    bool is_inverted;
    uint8_t flag; // the bit of the flag registers at which the predicate starts
} lane_choice;

typedef struct {
    uint32_t address; // in the kernel's code
    char opcode[16];  // with what follows its dot, as in math.exp and dpas.8x8
    int lanes;
    lane_choice choice;
    condition condition;
    uint8_t condition_flag; // the bit at which its results start
    bool saturates, ends_thread;
    operand destination, sources[3];
    int source_count;
    uint32_t jump_to, rejoin_at;              // the addresses in a branch: JIP and UIP
    uint32_t descriptor, extended_descriptor; // of a send
} instruction;

// Returns a kernel's instructions as text, one a line, each after its address. The caller frees it.
char *disassemble(const void *code, size_t bytes);

// Returns false for a line that holds no instruction. Sets `problem` for one that it cannot read.
bool parse_instruction(const char *line, instruction *parsed, const char **problem);
