// Reads the disassembler's lines. Whatever is not understood in full is a problem, never a guess.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tests/xe3/interpreter/instruction.h"

typedef struct {
    const char *at;
    const char *problem; // the first
} reader;

static bool take(reader *line, const char *text) {
    size_t length = strlen(text);
    bool found = strncmp(line->at, text, length) == 0;
    line->at += found ? length : 0;
    return found;
}

static void require(reader *line, bool holds, const char *problem) {
    if (!holds && !line->problem)
        line->problem = problem;
}

static void expect(reader *line, const char *text) {
    require(line, take(line, text), "unknown syntax");
}

// Skips blanks. Operands end where the options in braces or a comment begin.
static bool has_more(reader *line) {
    line->at += strspn(line->at, " \t");
    return !line->problem && !strchr("{/", *line->at);
}

static uint64_t number(reader *line) {
    char *end;
    uint64_t value = strtoull(line->at, &end, 0);
    require(line, end != line->at, "a number is missing");
    line->at = end;
    return value;
}

// Returns the index of the name that makes up the next word.
static int one_of(reader *line, const char *const *names, int count, const char *problem) {
    for (int i = 0; i < count; i++) {
        size_t length = strlen(names[i]);
        if (length && strncmp(line->at, names[i], length) == 0 && !isalnum(line->at[length])) {
            line->at += length;
            return i;
        }
    }
    require(line, false, problem);
    return 0;
}

// "f1.1" is bit 48.
static uint8_t flag_bit(reader *line) {
    expect(line, "f");
    uint64_t bit = 32 * number(line);
    expect(line, ".");
    return (uint8_t)(bit + 16 * number(line));
}

static void read_predicate(reader *line, lane_choice *choice) {
    choice->ignores_branches = take(line, "W");
    if (!choice->ignores_branches || take(line, "&")) {
        choice->is_inverted = take(line, "~");
        choice->flag = flag_bit(line);
        choice->predicate = take(line, ".any") ? ANY_FLAG : take(line, ".all") ? ALL_FLAGS : EACH_FLAG;
    }
    expect(line, ")");
}

// Sources have <vertical;width,horizontal>. Beside three sources the width is implied, and the last source
// and every destination have one stride. <1,0> gives each lane an address of its own.
static void read_region(reader *line, operand *out) {
    uint8_t first = (uint8_t)number(line);
    out->region = (operand_region){first, 1, 0};
    if (take(line, ",")) {
        require(line, out->kind == OPERAND_INDIRECT && first == 1, "unknown region");
        out->kind = OPERAND_INDIRECT_PER_LANE;
        number(line);
    } else if (take(line, ";")) {
        uint8_t second = (uint8_t)number(line);
        if (take(line, ","))
            out->region = (operand_region){first, second, (uint8_t)number(line)};
        else if (second)
            out->region = (operand_region){first, first >= second ? first / second : MAX_LANES, second};
    }
    expect(line, ">");
}

// Returns the number of the element at which the operand starts.
static uint32_t read_register(reader *line, operand *out) {
    static const struct {
        const char *prefix;
        uint32_t first, bytes, count;
    } FILES[] = {{"r", GENERAL_REGISTERS, REGISTER_BYTES, 256}, {"acc", ACCUMULATORS, REGISTER_BYTES, 16},
                 {"a", ADDRESS_REGISTER, REGISTER_BYTES, 1},    {"f", FLAG_REGISTERS, 4, 4},
                 {"s", SCALAR_REGISTER, REGISTER_BYTES, 1},     {"cr", CONTROL_REGISTER, REGISTER_BYTES, 1}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (!take(line, FILES[i].prefix))
            continue;
        require(line, isdigit(*line->at), "unknown register");
        uint64_t index = number(line);
        require(line, index < FILES[i].count, "unknown register");
        out->kind = OPERAND_REGISTER;
        out->place = FILES[i].first + (uint32_t)index * FILES[i].bytes;
        return take(line, ".") ? (uint32_t)number(line) : 0;
    }
    require(line, false, "unknown register");
    return 0;
}

static operand read_operand(reader *line) {
    static const char *const TYPES[TYPE_COUNT] = {"ub", "b",  "uw", "w", "ud", "d",  "uq", "q", "hf",
                                                  "f",  "df", "uv", "v", "u4", "s4", "u2", "s2"};
    operand out = {.type = UD, .region = {1, 1, 0}};
    uint32_t element = 0;
    if (isdigit(line->at[*line->at == '-'])) {
        out.kind = OPERAND_IMMEDIATE;
        out.bits = number(line);
    } else {
        out.negated = take(line, "-");
        out.inverted = take(line, "~");
        out.absolute = take(line, "(abs)");
        if (take(line, "r[a0.")) {
            out.kind = OPERAND_INDIRECT;
            out.place = ADDRESS_REGISTER + 2 * (uint32_t)number(line);
            out.offset = take(line, ",") ? (int)number(line) : 0;
            expect(line, "]");
        } else if (!take(line, "null")) {
            element = read_register(line, &out);
        }
        if (take(line, "<"))
            read_region(line, &out);
    }
    expect(line, ":");
    out.type = (data_type)one_of(line, TYPES, TYPE_COUNT, "unknown data type");
    out.place += element * (uint32_t)size_of(out.type);
    return out;
}

// A send names whole registers. "r[s0.N]" takes its payload from those that the bytes of s0 list.
static operand read_payload(reader *line) {
    operand out = {0};
    has_more(line);
    if (take(line, "r[s0.")) {
        out = (operand){.kind = OPERAND_INDIRECT, .place = SCALAR_REGISTER + (uint32_t)number(line)};
        expect(line, "]");
    } else if (!take(line, "null")) {
        read_register(line, &out);
    }
    if (take(line, ":"))
        number(line); // a length, which the descriptor implies
    return out;
}

static void read_send(reader *line, instruction *out) {
    out->destination = read_payload(line);
    out->sources[0] = read_payload(line);
    if (out->sources[0].kind != OPERAND_INDIRECT)
        out->sources[1] = read_payload(line);
    // Where a0 stands for the extended descriptor, it names the thread's scratch memory.
    if (has_more(line) && isdigit(*line->at))
        out->extended_descriptor = (uint32_t)number(line);
    if (take(line, ":a0.") || take(line, "a0."))
        number(line);
    has_more(line);
    out->descriptor = (uint32_t)number(line);
    out->ends_thread = strstr(line->at, "EOT");
}

// A label is named after its address.
static void read_branch(reader *line, instruction *out) {
    expect(line, "L");
    out->jump_to = out->rejoin_at = (uint32_t)number(line);
    if (has_more(line) && take(line, "L"))
        out->rejoin_at = (uint32_t)number(line);
}

static void read_operands(reader *line, instruction *out) {
    static const char *const CONDITIONS[] = {"", "eq", "ne", "lt", "le", "gt", "ge"};
    if (strncmp(line->at, "(sat)", 5) != 0 && take(line, "(")) {
        out->condition = (condition)one_of(line, CONDITIONS, COUNT_OF(CONDITIONS), "unknown condition");
        expect(line, ")");
        out->condition_flag = flag_bit(line);
        has_more(line);
    }
    out->saturates = take(line, "(sat)");
    out->destination = read_operand(line);
    while (has_more(line) && out->source_count < 3)
        out->sources[out->source_count++] = read_operand(line);
}

bool parse_instruction(const char *text, instruction *out, const char **problem) {
    *out = (instruction){.lanes = 1};
    int length = 0;
    if (sscanf(text, "/* [%x] */ %n", &out->address, &length) != 1 || length == 0)
        return false;
    reader line = {.at = text + length};
    if (take(&line, "("))
        read_predicate(&line, &out->choice);
    if (sscanf(line.at, " %15s %n", out->opcode, &length) == 1)
        line.at += length;
    if (*line.at == '(' && isdigit(line.at[1])) {
        expect(&line, "(");
        out->lanes = (int)number(&line);
        expect(&line, "|M");
        out->choice.first = (uint8_t)number(&line);
        expect(&line, ")");
    }
    out->choice.all = (uint32_t)((UINT64_C(1) << out->lanes) - 1);
    if (has_more(&line) && strncmp(out->opcode, "sync.", 5) != 0) {
        if (strncmp(out->opcode, "send", 4) == 0)
            read_send(&line, out);
        else if (*line.at == 'L')
            read_branch(&line, out);
        else
            read_operands(&line, out);
        require(&line, !has_more(&line), "unknown syntax");
    }
    *problem = line.problem;
    return true;
}
