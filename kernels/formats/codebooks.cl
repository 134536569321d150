// The unpackers of formats whose codes are looked up; integers.cl says what an unpacker is. Widening these
// ahead of time would double the smallest files. The codebooks are a few KiB, and stay in the first-level
// cache.

// The 4-bit ones store the even inputs' nibbles first, and look up a byte of two at a time.
INLINE uint2 look_up_nibbles(global const uint *book, uint word) {
    return (uint2)(book[word & 255] | book[word >> 8 & 255] << 16,
                   book[word >> 16 & 255] | book[word >> 24] << 16);
}

#define IQ4_NL_codes(octet) look_up_nibbles((octet)->books->iq4, (octet)->nibbles[0])
#define IQ4_NL_range(run, second) scaled_by_field(run, 128)

#define IQ4_XS_codes IQ4_NL_codes
#define IQ4_XS_range(run, second) scaled_by_byte(run, 0, 128)

#define MXFP4_codes(octet) look_up_nibbles((octet)->books->mxfp4, (octet)->nibbles[0])

// The field is an exponent, and the codebook holds twice the values.
INLINE weight_range MXFP4_range(packed_run run, uint second) {
    return (weight_range){128, 0.5f * as_float((run.field & 255) << 23)};
}

// IQ2 and IQ3 look up magnitudes, and store signs in the same order. In their narrow planes an octet has
// adjacent bits: 16 in the one, and 8 in the other.
INLINE uint own_16_bits(const packed_octet *octet) {
    return octet->two_bits >> 16 * (octet->slot % 2);
}

INLINE uint own_8_bits(const packed_octet *octet) {
    return octet->one_bit >> 8 * (octet->slot % 4) & 255;
}

// Negates the codes whose bits are set. The product takes each of four bits to a byte of its own.
INLINE uint2 with_signs(uint2 codes, uint signs) {
    uint2 ones = (split_nibbles(signs) & 15) * 0x00204081 & 0x01010101;
    return (codes ^ ones * 255) + ones;
}

// Where seven signs are stored, the eighth makes their number even.
INLINE uint with_parity(uint signs) {
    return (signs & 127) | popcount(signs & 127) << 7;
}

// The scale is stored in a nibble s, which means 2s + 1 units.
INLINE weight_range odd_scale(packed_run run, uint nibble, float unit) {
    return (weight_range){128, float_from_f16(run.d) * unit * (2 * (nibble & 15) + 1)};
}

INLINE uint2 look_up_octet(global const uint (*book)[2], uint index) {
    return *(global const uint2 *)book[index];
}

// An entry is half an octet, as inputs 0, 2, 1, 3.
INLINE uint2 look_up_halves(global const uint *book, uint first, uint second) {
    uint low = book[first], high = book[second];
    return (uint2)((low & 0xffff) | high << 16, low >> 16 | (high & 0xffff0000));
}

// The XXS types' field is four times seven signs, and the scale.
INLINE uint signs_in_field(const packed_octet *octet) {
    return with_parity(octet->run.field >> 7 * octet->quarter);
}

INLINE uint2 IQ2_XXS_codes(const packed_octet *octet) {
    return with_signs(look_up_octet(octet->books->iq2_xxs, own_8_bits(octet)), signs_in_field(octet));
}

#define IQ2_XXS_range(run, second) odd_scale(run, (run).field >> 28, 0.125f)

INLINE uint2 IQ3_XXS_codes(const packed_octet *octet) {
    uint indices = own_16_bits(octet);
    return with_signs(look_up_halves(octet->books->iq3_xxs, indices & 255, indices >> 8 & 255),
                      signs_in_field(octet));
}

#define IQ3_XXS_range(run, second) odd_scale(run, (run).field >> 28, 0.25f)

// Nine bits of index, then seven signs. The field has a scale for each half.
INLINE uint2 IQ2_XS_codes(const packed_octet *octet) {
    uint both = own_16_bits(octet);
    return with_signs(look_up_octet(octet->books->iq2_xs, both & 511), with_parity(both >> 9));
}

#define IQ2_XS_range(run, second) odd_scale(run, (run).field >> 4 * (second), 0.125f)

// The S types' field has a byte of scales, and then two more bits of index for each octet.
INLINE uint high_index_bits(const packed_octet *octet) {
    return octet->run.field >> 2 * octet->quarter & 0x300;
}

// The index's low byte, then the signs.
INLINE uint2 IQ2_S_codes(const packed_octet *octet) {
    uint both = own_16_bits(octet);
    return with_signs(look_up_octet(octet->books->iq2_s, (both & 255) | high_index_bits(octet)), both >> 8);
}

#define IQ2_S_range IQ2_XS_range

// Two indices' low bytes, and in the other plane the signs.
INLINE uint2 IQ3_S_codes(const packed_octet *octet) {
    uint low = own_16_bits(octet), high = high_index_bits(octet);
    return with_signs(
        look_up_halves(octet->books->iq3_s, (low & 255) | (high & 256), (low >> 8 & 255) | (high >> 1 & 256)),
        own_8_bits(octet));
}

#define IQ3_S_range(run, second) odd_scale(run, (run).field, 1)
