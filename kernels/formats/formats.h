// The *formats* in which a device holds matrices. Both compilers read this file. engine/gpu/pack.c writes
// them, tiles.cl says how they are laid out, and each has an unpacker in this folder.
//
// Whatever the format, a weight is (code - zero) * scale - offset, where the code is at most a byte. Floats
// become such codes as they are unpacked.
#ifndef KERNELS_FORMATS_H
#define KERNELS_FORMATS_H

typedef struct {
    int bits;        // of codes, per weight
    int field_bytes; // per 32 weights, for their scales. With 0, a GROUP has an f16 scale and a zero point
    int factors;     // f16 numbers per 256 weights, which multiply what the fields hold
    int run;         // weights that share a scale; 0 for a GROUP
    int has_offset, has_codebook;
} format_traits;

// Each has its traits in that order. Those from Q8_0 on are GGUF's types of the same names.
// clang-format off
#define EACH_FORMAT(X) \
    X(U4,       4, 0, 0,  0, 0, 0) \
    X(U8,       8, 0, 0,  0, 1, 0) \
    X(U2,       2, 0, 0,  0, 0, 0) \
    X(U4_32,    4, 3, 0, 32, 0, 0) \
    X(U2_32,    2, 2, 0, 32, 0, 0) \
    X(F16,     16, 0, 0,  0, 0, 0) \
    X(BF16,    16, 0, 0,  0, 0, 0) \
    X(F32,     32, 0, 0,  0, 0, 0) \
    X(Q8_0,     8, 2, 0, 32, 0, 0) \
    X(Q4_0,     4, 2, 0, 32, 0, 0) \
    X(Q5_0,     5, 2, 0, 32, 0, 0) \
    X(Q2_K,     2, 2, 2, 16, 1, 0) \
    X(Q3_K,     3, 2, 1, 16, 0, 0) \
    X(Q4_K,     4, 2, 2, 32, 1, 0) \
    X(Q5_K,     5, 2, 2, 32, 1, 0) \
    X(Q6_K,     6, 2, 1, 16, 0, 0) \
    X(IQ4_NL,   4, 2, 0, 32, 0, 1) \
    X(IQ4_XS,   4, 1, 1, 32, 0, 1) \
    X(MXFP4,    4, 1, 0, 32, 0, 1) \
    X(IQ3_XXS,  2, 4, 1, 32, 0, 1) \
    X(IQ3_S,    3, 2, 1, 32, 0, 1) \
    X(IQ2_XXS,  1, 4, 1, 32, 0, 1) \
    X(IQ2_XS,   2, 1, 1, 16, 0, 1) \
    X(IQ2_S,    2, 2, 1, 16, 0, 1)
// clang-format on

#define FORMAT_NAME(name, bits, field_bytes, factors, run, has_offset, has_codebook) FORMAT_##name,
typedef enum { EACH_FORMAT(FORMAT_NAME) FORMAT_COUNT } weight_format;

// A matrix that may need a codebook starts with them all. An entry is codes whose zero is 128, with the even
// inputs first.
typedef struct {
    unsigned iq2_xxs[256][2], iq2_xs[512][2], iq2_s[1024][2]; // an octet's magnitudes
    unsigned iq3_xxs[256], iq3_s[512];                        // half an octet's
    unsigned iq4[256], mxfp4[256];                            // two weights, for two codes of 4 bits
} codebooks;

// For int8 products, a GROUP of floats is rounded to integers of up to MOST_FLOAT_LEVEL. Its header is the
// weight that FLOAT_LEVELS would stand for.
enum { FLOAT_LEVELS = 1 << 15, MOST_FLOAT_LEVEL = 127 * 256 };

#endif
