// Decoding is left to IGA, the assembler library of Intel's compiler. Its package has no header, so the
// little that is needed of iga.h is declared here.
#include <string.h>

#include "tests/level_zero/driver/driver.h"
#include "tests/xe3/interpreter/instruction.h"

enum { IGA_XE3 = 3 << 24, IGA_PRINT_HEX_FLOATS = 4, IGA_PRINT_PC = 8 };

typedef struct {
    size_t size;
    int platform;
} iga_context_options;

typedef struct {
    uint32_t size, formatting, reserved[2], decoding, first_address;
} iga_disassemble_options;

int iga_context_create(const iga_context_options *options, void **context);
int iga_context_disassemble(void *context, const iga_disassemble_options *options, const void *code,
                            uint32_t bytes, void *name_label, void *label_context, char **text);
int iga_context_release(void *context);
const char *iga_status_to_string(int status);

char *disassemble(const void *code, size_t bytes) {
    iga_disassemble_options options = {.size = sizeof options,
                                       .formatting = IGA_PRINT_HEX_FLOATS | IGA_PRINT_PC};
    void *context;
    char *text = NULL;
    int status = iga_context_create(&(iga_context_options){sizeof(iga_context_options), IGA_XE3}, &context);
    if (status == 0)
        status = iga_context_disassemble(context, &options, code, (uint32_t)bytes, NULL, NULL, &text);
    if (status != 0)
        violation("a kernel is not Xe3 machine code: %s", iga_status_to_string(status));
    text = strdup(text); // the context owns the first
    iga_context_release(context);
    return text;
}
