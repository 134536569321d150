// Turns a kernel's machine code into operations, once, before its first launch.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tests/xe3/interpreter/machine.h"

// A thread here finishes each instruction before the next, so waits for the scoreboard have nothing to do.
static const struct {
    const char *opcode;
    action action;
} CONTROL[] = {{"jmpi", DO_JUMP},
               {"goto", DO_GOTO},
               {"goto.b", DO_GOTO},
               {"join", DO_JOIN},
               {"sync.bar", DO_WAIT_AT_BARRIER},
               {"nop", DO_NOTHING},
               {"sync.nop", DO_NOTHING},
               {"sync.allrd", DO_NOTHING},
               {"sync.allwr", DO_NOTHING}};

static const char *decode(const instruction *source, xe3_code *code, operation *out) {
    out->choice = source->choice;
    for (size_t i = 0; i < COUNT_OF(CONTROL); i++) {
        if (strcmp(source->opcode, CONTROL[i].opcode) == 0) {
            out->action = CONTROL[i].action;
            out->branch.jump_to = source->jump_to;
            out->branch.rejoin_at = source->rejoin_at;
            return NULL;
        }
    }
    // The compiler pads some runs of multiplications with an addition that reads and writes nothing.
    if (strcmp(source->opcode, "add") == 0 && source->destination.kind == OPERAND_NULL &&
        source->sources[0].kind == OPERAND_NULL && source->condition == ALWAYS) {
        out->action = DO_NOTHING;
        return NULL;
    }
    if (strncmp(source->opcode, "send.", 5) == 0)
        return decode_send(source, out);
    if (strncmp(source->opcode, "dpas.", 5) == 0)
        return decode_dpas(source, out);
    return decode_arithmetic(source, code, out);
}

// `index_at` maps each 8 bytes of code to the operation that starts there, plus one.
static uint32_t index_of(const xe3_kernel *kernel, const uint32_t *index_at, size_t address) {
    if (address >= kernel->code->machine_code_bytes || address % 8 || !index_at[address / 8])
        violation("kernel %s jumps to %zu, where no instruction starts", kernel->name, address);
    return index_at[address / 8] - 1;
}

static void link_branches(const xe3_kernel *kernel, const uint32_t *index_at) {
    xe3_code *code = kernel->code;
    code->entry = index_of(kernel, index_at, code->entry_address);
    for (uint32_t i = 0; i < code->operation_count; i++) {
        operation *each = &code->operations[i];
        if (each->action != DO_JUMP && each->action != DO_GOTO && each->action != DO_JOIN)
            continue;
        each->branch.jump_to = index_of(kernel, index_at, each->branch.jump_to);
        each->branch.rejoin_at = index_of(kernel, index_at, each->branch.rejoin_at);
        // Lanes that leave a loop wait just after it.
        if (each->action == DO_GOTO)
            code->operations[each->branch.rejoin_at > i ? each->branch.rejoin_at : i + 1].is_rejoined = true;
    }
}

void decode_kernel(const xe3_kernel *kernel) {
    xe3_code *code = kernel->code;
    size_t most = code->machine_code_bytes / 8 + 1; // an instruction has 8 bytes or 16
    uint32_t *index_at = zeroed(most * sizeof *index_at);
    code->operations = zeroed(most * sizeof *code->operations);
    code->lines = (const char **)zeroed(most * sizeof *code->lines);
    code->text = disassemble(code->machine_code, code->machine_code_bytes);
    for (char *rest = code->text, *line; (line = strsep(&rest, "\n"));) {
        instruction source;
        const char *problem;
        if (!parse_instruction(line, &source, &problem))
            continue;
        operation *out = &code->operations[code->operation_count];
        if (problem || (problem = decode(&source, code, out)))
            *out = (operation){.action = DO_STOP, .problem = problem};
        code->lines[code->operation_count++] = line;
        index_at[source.address / 8] = code->operation_count;
    }
    code->operations[code->operation_count] =
        (operation){.action = DO_STOP, .problem = "the code has no end"};
    code->lines[code->operation_count] = "";
    link_branches(kernel, index_at);
    free(index_at);
}

void free_decoded(xe3_code *code) {
    free(code->text);
    free((void *)code->lines);
    free(code->operations);
    free(code->steps);
}
