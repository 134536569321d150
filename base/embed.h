#pragma once

// Defines `const char name[]` as a file's bytes and a NUL. The path is relative to the repository root.
#define EMBED_FILE(name, path) EMBED_FILE_AFTER(name, "", path)

// The same with some text in front, which is escaped twice: for C and for the assembler.
#define EMBED_FILE_AFTER(name, text, path)                                                                   \
    __asm__(".pushsection .rodata\n" #name ":\n.ascii \"" text "\"\n.incbin \"" path                         \
            "\"\n.byte 0\n.popsection");                                                                     \
    extern const char name[] __attribute__((visibility("hidden")))
