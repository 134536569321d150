#include "engine/gpu/formats.h"

#include "base/numbers.h"
#include "kernels/shared.h"
#include "model/blocks.h"

#define TRAITS(name, ...) {__VA_ARGS__},
#define NAME(name, ...) #name,
const format_traits format_table[FORMAT_COUNT] = {EACH_FORMAT(TRAITS)};
const char *const format_names[FORMAT_COUNT] = {EACH_FORMAT(NAME)};

_Static_assert(FORMAT_COUNT - FORMAT_F16 == TYPE_COUNT - TYPE_F16, "from F16 on, each type is a format");

format_set formats_of_gate_up(const formats_in_use *used) {
    format_set both = used->of[ROLE_GATE];
    for (weight_format gate = 0; gate < FORMAT_COUNT; gate++)
        both |= used->up_with[gate];
    return both;
}

bool formats_are_all_u4(const formats_in_use *used) {
    format_set all = formats_of_gate_up(used);
    for (matrix_role role = 0; role < ROLE_HEAD; role++)
        all |= used->of[role];
    return all == format_bit(FORMAT_U4);
}

int formats_most_bits(format_set set) {
    int most = 0;
    for (weight_format format = 0; format < FORMAT_COUNT; format++)
        if (set & format_bit(format))
            most = larger(most, format_table[format].bits);
    return most;
}

bool formats_need_codebooks(format_set set) {
    for (weight_format format = 0; format < FORMAT_COUNT; format++)
        if (set & format_bit(format) && format_table[format].has_codebook)
            return true;
    return false;
}

weight_format format_of(const matrix *weights) {
    bool is_fine = weights->group == RUN_WEIGHTS;
    switch (weights->type) {
    case TYPE_U4:
        return is_fine ? FORMAT_U4_32 : FORMAT_U4;
    case TYPE_I4:
        return is_fine ? FORMAT_Q4_0 : FORMAT_U4;
    case TYPE_U2:
        return is_fine ? FORMAT_U2_32 : FORMAT_U2;
    case TYPE_U8:
    case TYPE_I8:
        return FORMAT_U8;
    default:
        return (weight_format)(FORMAT_F16 + (weights->type - TYPE_F16));
    }
}

element_type format_source_type(weight_format format) {
    static const element_type integers[FORMAT_F16] = {[FORMAT_U4] = TYPE_U4,
                                                      [FORMAT_U8] = TYPE_U8,
                                                      [FORMAT_U2] = TYPE_U2,
                                                      [FORMAT_U4_32] = TYPE_U4,
                                                      [FORMAT_U2_32] = TYPE_U2};
    return format < FORMAT_F16 ? integers[format] : (element_type)(TYPE_F16 + (format - FORMAT_F16));
}

// A whole GROUP is unpacked at once, and registers hold the many scales of short runs only for the smaller
// one.
int format_group(const matrix *weights) {
    weight_format format = format_of(weights);
    bool is_short = format_table[format].run || (weights->scales && weights->group % STRIP_DEPTH);
    return is_short ? STRIP_DEPTH / 2 : STRIP_DEPTH;
}

size_t format_header_bytes(weight_format format, int group) {
    int field_bytes = format_table[format].field_bytes;
    return TILE_COLUMNS * (size_t)(field_bytes ? 4 * field_bytes : 2 * STRIP_DEPTH / group + 1);
}

size_t format_tile_bytes(weight_format format, int depth, int group) {
    const format_traits *traits = &format_table[format];
    int strips = depth / STRIP_DEPTH;
    int bytes = TILE_COLUMNS * (depth / 8 * traits->bits + divide_up(strips, 2) * 2 * traits->factors) +
                strips * (int)format_header_bytes(format, group);
    return (size_t)divide_up(bytes, 64) * 64;
}

#define BYTES_OF(book) sizeof(((codebooks *)0)->book)

size_t format_codebook_bytes(weight_format format) {
    static const size_t bytes[FORMAT_COUNT] = {
        [FORMAT_IQ4_NL] = BYTES_OF(iq4),    [FORMAT_IQ4_XS] = BYTES_OF(iq4),
        [FORMAT_MXFP4] = BYTES_OF(mxfp4),   [FORMAT_IQ3_XXS] = BYTES_OF(iq3_xxs),
        [FORMAT_IQ3_S] = BYTES_OF(iq3_s),   [FORMAT_IQ2_XXS] = BYTES_OF(iq2_xxs),
        [FORMAT_IQ2_XS] = BYTES_OF(iq2_xs), [FORMAT_IQ2_S] = BYTES_OF(iq2_s)};
    return bytes[format];
}
