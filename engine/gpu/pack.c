#include "engine/gpu/pack.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/half.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/gpu/pack_runs.h"
#include "kernels/shared.h"

enum { MAX_THREADS = 16, BYTES_PER_THREAD = 1 << 20, BLOCK_OCTETS = 8, PLANE_WORDS = 128, STRIP_RUNS = 4 };

// One column of a tile, on its way there.
typedef struct {
    matrix from; // the two rows that hold it
    size_t row;
    nibble_part nibbles;
    weight_format format;
    int column, depth, group, lanes;
    uint8_t *codes, *headers, *factors;
} column_job;

static size_t tile_bytes(const pack_plan *plan, int parity) {
    int depth = plan->part->sources[0]->columns;
    return plan->group ? format_tile_bytes(plan->part->formats[parity], depth, plan->group)
                       : (size_t)(depth / STRIP_DEPTH) * STRIP_BYTES;
}

size_t pack_pair_bytes(const pack_plan *plan) {
    return tile_bytes(plan, 0) + tile_bytes(plan, 1);
}

static inline uint64_t load(const uint8_t *array, size_t index, size_t size) {
    uint64_t bits = 0;
    memcpy(&bits, array + index * size, size);
    return bits;
}

pack_range pack_row_range(const matrix *weights, int row) {
    uint8_t zero_point = weights->zero_points ? weights->zero_points[row] : 0;
    return (pack_range){float_from_f16((uint16_t)load(weights->scales, (size_t)row, 2)),
                        (float)(zero_point ^ pack_sign_bit(weights))};
}

// Where each of a block's octets goes in the plane of `width` bits: the host's side of owner_and_slot.
typedef struct {
    int word[BLOCK_OCTETS], share[BLOCK_OCTETS];
} plane_places;

static plane_places places_in_plane(const column_job *job, int width) {
    plane_places places;
    for (int octet = 0; octet < BLOCK_OCTETS; octet++) {
        int column = job->column, sharers = 4 / width,
            slot = job->lanes == 16 ? octet : column % 2 * 2 + octet / 4;
        places.word[octet] = job->lanes == 16 ? slot / sharers * 16 + column
                                              : (column / 2 * 4 + octet % 4) * width + slot / sharers;
        places.share[octet] = slot % sharers;
    }
    return places;
}

// An OpenVINO matrix's scale and zero point, for codes that are unsigned.
typedef struct {
    uint16_t scale;
    int zero_point;
} group_range;

static group_range range_of_group(const column_job *job, size_t index) {
    const matrix *from = &job->from;
    group_range range = {(uint16_t)load(from->scales, index, 2), from->type == TYPE_I4   ? 8
                                                                 : from->type == TYPE_U2 ? 2
                                                                                         : 0};
    if (from->type == TYPE_U8 || from->type == TYPE_I8)
        range.zero_point = (int)pack_row_range(from, (int)job->row).zero_point;
    else if (from->zero_points)
        range.zero_point = from->zero_points[index / 2] >> 4 * (index % 2) & 15;
    if (job->nibbles == NIBBLES_HIGH)
        return (group_range){f16_from_float(16 * float_from_f16(range.scale)), range.zero_point / 16};
    return job->nibbles == NIBBLES_LOW ? (group_range){range.scale, range.zero_point % 16} : range;
}

static uint8_t *scale_place(const column_job *job, int index) {
    int strip_groups = STRIP_DEPTH / job->group;
    return job->headers + (size_t)(index / strip_groups) * format_header_bytes(job->format, job->group) +
           2 * (size_t)(job->column * strip_groups + index % strip_groups);
}

// The headers of formats that have a scale and a zero point for each GROUP.
static void pack_groups(const column_job *job) {
    int strip_groups = STRIP_DEPTH / job->group, repeats = job->from.group / job->group, repeat = 0;
    size_t index = job->row * (size_t)(job->depth / job->from.group),
           header_bytes = format_header_bytes(job->format, job->group);
    uint8_t *header = job->headers;
    for (int strip = 0; strip < job->depth / STRIP_DEPTH; strip++, header += header_bytes)
        for (int group = 0; group < strip_groups; group++) {
            group_range range = range_of_group(job, index);
            memcpy(header + 2 * (size_t)(job->column * strip_groups + group), &range.scale, 2);
            header[2 * TILE_COLUMNS * strip_groups + job->column] |=
                (uint8_t)(range.zero_point << (job->format == FORMAT_U8 ? 0 : 4 * group));
            if (++repeat == repeats) {
                repeat = 0;
                index++;
            }
        }
}

// U4's words are the file's own, which is the quickest way to load.
static void pack_nibbles(const column_job *job) {
    plane_places places = places_in_plane(job, 4);
    uint64_t signs = job->from.type == TYPE_I4 ? 0x88888888 : pack_sign_bit(&job->from) * 0x0101010101010101U;
    size_t index = job->row * (size_t)(job->depth / 8);
    uint32_t *block = (uint32_t *)job->codes;
    for (int done = 0; done < job->depth; done += 8 * BLOCK_OCTETS, block += PLANE_WORDS)
        for (int octet = 0; octet < BLOCK_OCTETS; octet++, index++)
            block[places.word[octet]] = job->nibbles == NIBBLES_ALL
                                            ? (uint32_t)(load(job->from.values, index, 4) ^ signs)
                                            : gather_nibbles((load(job->from.values, index, 8) ^ signs) >>
                                                             (job->nibbles == NIBBLES_HIGH ? 4 : 0));
}

// A run of an OpenVINO matrix, as if it were a GGUF's.
static block_run integer_run(const column_job *job, size_t index) {
    const matrix *from = &job->from;
    int bits = format_table[job->format].bits;
    uint8_t sign_bit = from->type == TYPE_I4 ? 8 : pack_sign_bit(from);
    group_range range = range_of_group(job, index * RUN_WEIGHTS / (size_t)from->group);
    block_run run = {.d = range.scale, .mins = {job->format == FORMAT_U4_32 ? range.zero_point : 0}};
    for (size_t octet = 0; octet < RUN_OCTETS; octet++) {
        uint64_t packed = load(from->values, index * RUN_OCTETS + octet, (size_t)bits);
        for (int i = 0; i < 8; i++)
            run.octets[octet] |= ((packed >> bits * i & ((1U << bits) - 1)) ^ sign_bit) << 8 * i;
    }
    return run;
}

// A column's fields follow each other, but its words are interleaved with the other columns'.
static void pack_fields(const column_job *job, int strip, const uint32_t fields[STRIP_RUNS]) {
    size_t size = (size_t)format_table[job->format].field_bytes;
    uint32_t words[STRIP_RUNS + 1], *to = (uint32_t *)job->headers + (size_t)strip * size * TILE_COLUMNS;
    for (size_t i = 0; i < STRIP_RUNS; i++)
        memcpy((uint8_t *)words + i * size, &fields[i], sizeof *fields);
    for (size_t i = 0; i < size; i++)
        to[i * TILE_COLUMNS + (size_t)job->column] = words[i];
}

static void pack_runs(const column_job *job) {
    const format_traits traits = format_table[job->format];
    const plane_places four = places_in_plane(job, 4), two = places_in_plane(job, 2),
                       one = places_in_plane(job, 1);
    // In a narrow plane, the octets of a word interleave their bits, unless those are indices.
    const int two_step = traits.has_codebook ? 16 : 2, one_step = traits.has_codebook ? 8 : 1;
    const int runs = job->depth / RUN_WEIGHTS, bit_words = PLANE_WORDS / 4;
    uint32_t fields[STRIP_RUNS];
    for (int index = 0; index < runs; index++) {
        size_t in_matrix = job->row * (size_t)runs + (size_t)index;
        block_run run =
            is_block_type(job->from.type) ? blocks_run(&job->from, in_matrix) : integer_run(job, in_matrix);
        run_planes planes;
        planes_of_run(job->format, &run, &planes);

        uint32_t *block = (uint32_t *)job->codes + (size_t)(index / 2 * traits.bits * bit_words);
        for (int i = 0, octet = index % 2 * RUN_OCTETS; i < RUN_OCTETS; i++, octet++) {
            for (int plane = 0; plane < traits.bits / 4; plane++)
                block[plane * PLANE_WORDS + four.word[octet]] = planes.nibbles[plane][i];
            if (traits.bits & 2)
                block[(traits.bits & 4) * bit_words + two.word[octet]] |= planes.two_bits[i]
                                                                          << two_step * two.share[octet];
            if (traits.bits & 1)
                block[(traits.bits - 1) * bit_words + one.word[octet]] |= planes.one_bit[i]
                                                                          << one_step * one.share[octet];
        }
        fields[index % STRIP_RUNS] = planes.field;
        if (index % STRIP_RUNS == STRIP_RUNS - 1)
            pack_fields(job, index / STRIP_RUNS, fields);
        for (int i = 0; index % 8 == 0 && i < traits.factors; i++)
            ((uint16_t *)job->factors)[(index / 8 * traits.factors + i) * TILE_COLUMNS + job->column] =
                i ? run.dmin : run.d;
    }
}

// `row` has room for the column as f32. A group's header is the f16 just above what its largest weight needs.
static void pack_floats(const column_job *job, float *row) {
    size_t octet_bytes = (size_t)format_table[job->format].bits, octets = (size_t)job->depth / 8;
    matrix_row(&job->from, (int)job->row, row);
    const uint8_t *from =
        job->format == FORMAT_F32 ? (const uint8_t *)row : job->from.values + job->row * octets * octet_bytes;
    for (size_t octet = 0; octet < octets; octet++)
        memcpy(job->codes + (octet * TILE_COLUMNS + (size_t)job->column) * octet_bytes,
               from + octet * octet_bytes, octet_bytes);
    for (int group = 0; group < job->depth / job->group; group++) {
        uint32_t largest = 0; // as bits, so that a NaN is kept
        for (int i = group * job->group; i < (group + 1) * job->group; i++)
            largest = (uint32_t)larger((int)largest, (int)(bits_of_float(row[i]) & INT32_MAX));
        float needed = float_from_bits(largest) * FLOAT_LEVELS / MOST_FLOAT_LEVEL;
        uint16_t scale = f16_from_float(needed);
        scale += float_from_f16(scale) < needed;
        memcpy(scale_place(job, group), &scale, sizeof scale);
    }
}

static void pack_tile(const pack_plan *plan, int index, uint8_t *out, float *row) {
    column_job job = {.format = plan->part->formats[index % 2],
                      .depth = plan->part->sources[0]->columns,
                      .group = plan->group,
                      .lanes = plan->lanes,
                      .codes = memset(out, 0, tile_bytes(plan, index % 2))};
    job.headers = out + (size_t)(TILE_COLUMNS * job.depth / 8 * format_table[job.format].bits);
    if (plan->group)
        job.factors =
            job.headers + (size_t)(job.depth / STRIP_DEPTH) * format_header_bytes(job.format, job.group);
    for (job.column = 0; job.column < TILE_COLUMNS; job.column++) {
        stack_column source = stack_column_at(plan->part, index * TILE_COLUMNS + job.column);
        if (!source.from)
            continue;
        job.row = (size_t)source.row % 2;
        job.from = matrix_slice(source.from, source.row - (int)job.row, 2);
        job.nibbles = source.nibbles;
        if (job.format == FORMAT_U4)
            pack_nibbles(&job);
        if (!job.group)
            continue;
        if (format_is_float(job.format)) {
            pack_floats(&job, row);
            continue;
        }
        if (job.format != FORMAT_U4)
            pack_runs(&job);
        if (!format_table[job.format].field_bytes)
            pack_groups(&job);
    }
}

typedef struct {
    const pack_plan *plan;
    int first, end; // pairs of tiles
    uint8_t *out;
} pack_job;

static void *run_job(void *argument) {
    const pack_job *job = argument;
    float *row = allocate((size_t)job->plan->part->sources[0]->columns, sizeof *row);
    uint8_t *out = job->out;
    for (int tile = 2 * job->first; tile < 2 * job->end; out += tile_bytes(job->plan, tile++ % 2))
        pack_tile(job->plan, tile, out, row);
    free(row);
    return NULL;
}

void pack_pairs(const pack_plan *plan, int first, int count, uint8_t *out) {
    size_t pair_bytes = pack_pair_bytes(plan);
    int wanted = (int)((size_t)count * pair_bytes / BYTES_PER_THREAD);
    int job_count = larger(smaller(smaller(wanted, (int)sysconf(_SC_NPROCESSORS_ONLN)), MAX_THREADS), 1);
    pack_job jobs[MAX_THREADS];
    pthread_t threads[MAX_THREADS];
    bool has_thread[MAX_THREADS];
    for (int i = 0; i < job_count; i++) {
        int start = count * i / job_count;
        jobs[i] = (pack_job){plan, first + start, first + count * (i + 1) / job_count,
                             out + (size_t)start * pair_bytes};
        has_thread[i] = i + 1 < job_count && pthread_create(&threads[i], NULL, run_job, &jobs[i]) == 0;
        if (!has_thread[i])
            run_job(&jobs[i]);
    }
    for (int i = 0; i < job_count; i++)
        if (has_thread[i])
            pthread_join(threads[i], NULL);
}
