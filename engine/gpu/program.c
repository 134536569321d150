#include "engine/gpu/program.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

#include "base/cache.h"
#include "base/clock.h"
#include "base/embed.h"
#include "base/log.h"
#include "base/memory.h"
#include "engine/gpu/format_macros.h"

// A kernel file's text starts with a #line directive, so that a driver's errors name the real file and line.
#define KERNEL_FILE(name, path) EMBED_FILE_AFTER(name, "#line 1 \\\"" path "\\\"\\n", path)

KERNEL_FILE(shared_source, "kernels/shared.h");
KERNEL_FILE(lanes_source, "kernels/arch/lanes.cl");
KERNEL_FILE(layout_source, "kernels/arch/layout.cl");
KERNEL_FILE(intel_source, "kernels/arch/intel.cl");
KERNEL_FILE(portable_source, "kernels/arch/portable.cl");
KERNEL_FILE(nvidia_source, "kernels/arch/nvidia.cl");
KERNEL_FILE(common_source, "kernels/lib/common.cl");
KERNEL_FILE(warp_group_source, "kernels/arch/warp_group.cl");
KERNEL_FILE(planes_source, "kernels/lib/planes.cl");
KERNEL_FILE(formats_source, "kernels/formats/formats.h");
KERNEL_FILE(tiles_source, "kernels/formats/tiles.cl");
KERNEL_FILE(matrices_source, "kernels/formats/matrices.cl");
KERNEL_FILE(integers_source, "kernels/formats/integers.cl");
KERNEL_FILE(codebooks_source, "kernels/formats/codebooks.cl");
KERNEL_FILE(unpack_source, "kernels/formats/unpack.cl");
KERNEL_FILE(widen_source, "kernels/formats/widen.cl");
KERNEL_FILE(slices_source, "kernels/decode/slices.cl");
KERNEL_FILE(routing_source, "kernels/lib/routing.cl");
KERNEL_FILE(delta_source, "kernels/lib/delta.cl");
KERNEL_FILE(delta_rule_source, "kernels/lib/delta_rule.cl");
KERNEL_FILE(embedding_source, "kernels/lib/embedding.cl");
KERNEL_FILE(gemv_source, "kernels/lib/gemv.cl");
KERNEL_FILE(kv_cache_source, "kernels/lib/kv_cache.cl");
KERNEL_FILE(attention_source, "kernels/lib/attention.cl");
KERNEL_FILE(router_source, "kernels/decode/router.cl");
KERNEL_FILE(single_source, "kernels/decode/single.cl");
KERNEL_FILE(expert_rows_source, "kernels/decode/expert_rows.cl");
KERNEL_FILE(batch_source, "kernels/decode/batch.cl");
KERNEL_FILE(batch_down_source, "kernels/decode/batch_down.cl");
KERNEL_FILE(mtp_source, "kernels/decode/mtp.cl");
KERNEL_FILE(ring_source, "kernels/decode/ring.cl");
KERNEL_FILE(batch_delta_source, "kernels/decode/batch_delta.cl");
KERNEL_FILE(step_delta_source, "kernels/decode/delta.cl");
KERNEL_FILE(step_attention_source, "kernels/decode/attention.cl");
KERNEL_FILE(rules_source, "kernels/head/rules.cl");
KERNEL_FILE(scan_source, "kernels/head/scan.cl");
KERNEL_FILE(rescore_source, "kernels/head/rescore.cl");
KERNEL_FILE(draft_head_source, "kernels/head/draft_head.cl");
KERNEL_FILE(logprobs_source, "kernels/head/logprobs.cl");
KERNEL_FILE(select_source, "kernels/head/select.cl");
KERNEL_FILE(chunk_rows_source, "kernels/prefill/rows.cl");
KERNEL_FILE(chunk_delta_source, "kernels/prefill/delta.cl");
KERNEL_FILE(chunk_delta_operands_source, "kernels/prefill/delta_operands.cl");
KERNEL_FILE(chunk_delta_blocks_source, "kernels/prefill/delta_blocks.cl");
KERNEL_FILE(f24_source, "kernels/prefill/f24.cl");
KERNEL_FILE(gemm_inputs_source, "kernels/prefill/gemm_inputs.cl");
KERNEL_FILE(gemm_source, "kernels/prefill/gemm.cl");
KERNEL_FILE(gemm_nibbles_source, "kernels/prefill/gemm_nibbles.cl");
KERNEL_FILE(gemm_int8_source, "kernels/prefill/gemm_int8.cl");
KERNEL_FILE(gemm_warp_groups_source, "kernels/prefill/gemm_warp_groups.cl");
KERNEL_FILE(gemm_f16_source, "kernels/prefill/gemm_f16.cl");
KERNEL_FILE(chunk_gemm_source, "kernels/prefill/products.cl");
KERNEL_FILE(chunk_attention_source, "kernels/prefill/attention.cl");
KERNEL_FILE(vision_tiles_source, "kernels/vision/tiles.cl");
KERNEL_FILE(vision_patches_source, "kernels/vision/patches.cl");
KERNEL_FILE(vision_products_source, "kernels/vision/products.cl");
KERNEL_FILE(vision_attention_source, "kernels/vision/attention.cl");

enum { MAX_MODULE_FILES = 12 };

// What each module holds, after the files that all share.
static const char *const module_files[MODULE_LARGE_ROWS][MAX_MODULE_FILES] = {
    [MODULE_STEP] = {routing_source, delta_source, delta_rule_source, gemv_source, slices_source,
                     router_source, single_source, expert_rows_source, batch_down_source, ring_source,
                     step_delta_source},
    [MODULE_BATCH] = {routing_source, delta_source, delta_rule_source, embedding_source, gemv_source,
                      slices_source, router_source, expert_rows_source, batch_source, ring_source,
                      batch_delta_source, mtp_source},
    [MODULE_STEP_ATTENTION] = {kv_cache_source, attention_source, step_attention_source},
    [MODULE_HEAD] = {gemv_source, rules_source, scan_source, rescore_source, select_source, logprobs_source,
                     draft_head_source},
    [MODULE_ROWS] = {routing_source, delta_source, delta_rule_source, embedding_source, gemm_inputs_source,
                     chunk_rows_source, f24_source, chunk_delta_source, chunk_delta_operands_source,
                     chunk_delta_blocks_source},
    [MODULE_GEMM] = {routing_source, delta_source, gemm_inputs_source, gemm_source, gemm_nibbles_source,
                     gemm_int8_source, gemm_warp_groups_source, widen_source, gemm_f16_source, f24_source,
                     chunk_gemm_source},
    [MODULE_ATTENTION] = {gemm_inputs_source, kv_cache_source, attention_source, chunk_attention_source},
    [MODULE_VISION] = {vision_tiles_source, vision_patches_source, vision_products_source,
                       vision_attention_source},
};

// The matrices that each module reads. One that reads any has these files ahead of its own.
static const role_set module_roles[MODULE_LARGE_ROWS] = {
    [MODULE_STEP] = LAYER_ROLES,    [MODULE_BATCH] = LAYER_ROLES | 1 << ROLE_EMBEDDING,
    [MODULE_HEAD] = 1 << ROLE_HEAD, [MODULE_ROWS] = 1 << ROLE_EMBEDDING,
    [MODULE_GEMM] = LAYER_ROLES,
};
static const char *const format_files[] = {formats_source,  tiles_source,     matrices_source,
                                           integers_source, codebooks_source, unpack_source};

static void define(buffer *source, const char *name, int value) {
    buffer_printf(source, "#define %s %d\n", name, value);
}

static void define_model(buffer *source, const gpu_shapes *shapes) {
    const model_config *config = &shapes->config;
    define(source, "HIDDEN", config->hidden);
    define(source, "VOCABULARY", config->vocabulary);
    define(source, "QUERY_HEADS", config->query_heads);
    define(source, "KV_HEADS", config->kv_heads);
    define(source, "KEY_HEADS", config->key_heads);
    define(source, "VALUE_HEADS", config->value_heads);
    define(source, "TILED_VALUE_HEADS", config->value_heads_are_tiled);
    define(source, "EXPERTS", config->experts);
    define(source, "ACTIVE_EXPERTS", config->active_experts);
    define(source, "EXPERT_SIZE", config->expert_size);
    define(source, "PROJECTED_SIZE", shapes->projected_size);
    define(source, "GROUP", shapes->group);
    buffer_printf(source, "#define NORM_EPSILON %af\n", (double)config->norm_epsilon);
}

static void define_attention(buffer *source, const gpu_shapes *shapes, const gpu_tuning *tuning) {
    define(source, "KV_BYTES", shapes->kv == QW_KV_F16 ? 2 : 1);
    define(source, "KV_MIXED", shapes->kv == QW_KV_MIXED);
    define(source, "ATTENTION_PREFETCH", tuning->attention_prefetch);
    buffer_append_string(source, "#define ROPE_TURNS ");
    for (int j = 0; j < ROTARY_SIZE / 2; j++) {
        double turns = pow(shapes->config.rope_theta, -2.0 * j / ROTARY_SIZE) / (2 * M_PI);
        buffer_printf(source, "%lluUL, ", (unsigned long long)ldexp(turns, 64));
    }
    buffer_append_string(source, "\n");
}

static void define_vision(buffer *source, const vision_shapes *shapes, const gpu_tuning *tuning) {
    define(source, "VISION_WIDTH", shapes->config.width);
    define(source, "VISION_HEADS", shapes->config.heads);
    define(source, "VISION_MLP_SIZE", shapes->config.mlp_size);
    define(source, "POSITION_SIDE", shapes->config.position_side);
    define(source, "WEIGHT_BYTES", shapes->weight_bytes);
    buffer_printf(source, "#define VISION_EPSILON %af\n", (double)(float)VISION_NORM_EPSILON);
    buffer_printf(source, "#define LOG2_ROPE_THETA %af\n", (double)log2f(VISION_ROPE_THETA));
    define(source, "VISION_ROW_TILES", tuning->vision_row_tiles);
    define(source, "VISION_COLUMN_TILES", tuning->vision_column_tiles);
    define(source, "VISION_SUB_GROUPS", tuning->vision_sub_groups);
    define(source, "VISION_QUERY_TILES", tuning->vision_query_tiles);
    define(source, "VISION_ATTENTION_SUB_GROUPS", tuning->vision_attention_sub_groups);
    define(source, "VISION_KEY_BLOCKS", tuning->vision_key_blocks);
}

static module_id kind_of(module_id module) {
    return module >= MODULE_LARGE_ROWS ? module - (MODULE_LARGE_ROWS - MODULE_ROWS) : module;
}

// wgmma takes at least four row tiles, so smaller tunings keep mma.
static bool uses_warp_groups(module_id module, const gpu_tuning *tuning) {
    int row_tiles = kind_of(module) == MODULE_GEMM        ? tuning->gemm_row_tiles
                    : kind_of(module) == MODULE_ATTENTION ? tuning->attention_tokens
                                                          : 0;
    return tuning->matrix_units && tuning->warp_groups && row_tiles >= 4;
}

// A module gets only the constants that it uses, so that a change of one rebuilds little.
static void define_own(buffer *source, module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning) {
    module_id kind = kind_of(module);
    bool is_large = module != kind;
    if (kind == MODULE_ROWS || kind == MODULE_GEMM || kind == MODULE_ATTENTION) {
        define(source, "F16_INPUTS", is_large && !shapes->fast);
        define(source, "NIBBLE_PRODUCTS",
               tuning->nibble_products && tuning->matrix_units && tuning->lanes == 16 &&
                   formats_are_all_u4(&shapes->formats));
    }
    if (module_roles[kind])
        define_formats(source, shapes, module_roles[kind]);
    if (kind == MODULE_STEP || kind == MODULE_BATCH || kind == MODULE_HEAD)
        define(source, "SLICE_WORDS", tuning->lanes == 16 ? 72 : 44); // all of U4's
    if (kind == MODULE_BATCH) {
        define(source, "DELTA_GROUP_COLUMNS", DELTA_HEAD_SIZE);
        define(source, "DELTA_LANE_COLUMNS", tuning_batch_lane_columns(tuning));
    }
    if (kind == MODULE_STEP || kind == MODULE_ROWS) {
        define(source, "DELTA_GROUP_COLUMNS", DELTA_COLUMNS);
        define(source, "DELTA_LANE_COLUMNS", is_large ? 1 : tuning->delta_lane_columns);
    }
    if (kind == MODULE_STEP_ATTENTION || kind == MODULE_ATTENTION)
        define_attention(source, shapes, tuning);
    if (kind == MODULE_STEP_ATTENTION) {
        define(source, "ATTENTION_SUB_GROUPS", tuning->split_sub_groups);
        define(source, "ATTENTION_SPLITS", tuning->attention_splits);
    }
    if (kind == MODULE_ATTENTION) {
        define(source, "ATTENTION_SUB_GROUPS", tuning->attention_sub_groups);
        define(source, "ATTENTION_TOKENS", tuning->attention_tokens);
        define(source, "ATTENTION_READ_AHEAD", tuning->attention_read_ahead);
    }
    if (kind == MODULE_VISION)
        define_vision(source, &shapes->vision, tuning);
    if (kind == MODULE_HEAD)
        define(source, "TOKEN_COUNT", shapes->token_count);
    if (kind == MODULE_GEMM) {
        define(source, "EXPERT_ROW_TILES", tuning->gemm_row_tiles);
        define(source, "DENSE_ROW_TILES",
               tuning_dense_row_tiles(tuning, &shapes->formats, is_large && !shapes->fast));
        define(source, "GEMM_COLUMN_TILES", tuning->gemm_column_tiles);
    }
}

static void append_files(buffer *source, module_id kind, int lanes) {
    const char *shared[] = {shared_source,
                            lanes_source,
                            layout_source,
                            lanes == 16 ? intel_source : nvidia_source,
                            lanes == 16 ? portable_source : "",
                            common_source,
                            warp_group_source,
                            planes_source};
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        buffer_append_string(source, shared[i]);
    for (size_t i = 0; module_roles[kind] && i < COUNT_OF(format_files); i++)
        buffer_append_string(source, format_files[i]);
    for (int i = 0; i < MAX_MODULE_FILES && module_files[kind][i]; i++)
        buffer_append_string(source, module_files[kind][i]);
}

void program_source(module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning,
                    const device_info *info, buffer *source) {
    device_vendor vendor = info->vendor;
    define(source, "ON_GPU", info->is_gpu);
    define(source, "PTX", vendor == VENDOR_NVIDIA);
    define(source, "LANES", tuning->lanes);
    int sub_group_size = vendor == VENDOR_INTEL ? tuning->sub_group_size : 0;
    bool has_dpas = tuning->matrix_units && vendor == VENDOR_INTEL;
    define(source, "SUB_GROUP_SIZE", sub_group_size);
    define(source, "DPAS", has_dpas);
    define(source, "WARP_GROUPS", uses_warp_groups(module, tuning));
    define(source, "ASSEMBLY", tuning->assembly && has_dpas);
    define(source, "BLOCK_READS", tuning->block_reads && sub_group_size == 16);
    define(source, "OPTIMIZER", tuning->optimizer);
    define(source, "INTEGER_DOT", info->has_integer_dot);
    define(source, "STEP", module < MODULE_ROWS);
    define(source, "PLANES", module >= MODULE_VISION ? 1 : 2);
    // Where the rows of a matrix product are read from; see kernels/lib/gemv.cl.
    buffer_printf(source, "#define OPERAND_SPACE %s\n",
                  module == MODULE_BATCH || module == MODULE_HEAD ? "global" : "local");
    define_model(source, shapes);
    define_own(source, module, shapes, tuning);
    append_files(source, kind_of(module), tuning->lanes);
    // Mesa cannot read an optimized loop that still has its count to unroll by, so those become comments.
    for (char *at = source->data; tuning->optimizer && (at = strstr(at, "#pragma unroll ")); at++)
        at[0] = at[1] = '/';
}

uint64_t program_key(module_id module, const gpu_shapes *shapes, const gpu_tuning *tuning,
                     const device_info *info) {
    buffer all = {0};
    program_source(module, shapes, tuning, info, &all);
    uint64_t key = XXH3_64bits(all.data, all.length);
    buffer_free(&all);
    return key;
}

static const char *compiler_options(const device_info *info) {
    if (info->vendor == VENDOR_NVIDIA)
        return "-cl-nv-verbose";
    // Before Xe2 a register is half as wide, so the usual 128 hold only 64 words a lane.
    bool is_older_intel = info->vendor == VENDOR_INTEL && info->is_gpu && !info->has_matrix_units;
    return is_older_intel ? "-cl-intel-256-GRF-per-thread" : "";
}

// Without -O2 Mesa leaves every struct in memory, kilobytes a lane. With it, LLVM may make something that
// SPIR-V cannot express, such as a 2-bit integer, and then the compiler ends the process. So attempts are
// counted before they begin, and after two in a row that never came back there is no other. One may have
// been an impatient Ctrl-C.
static device_module *build_optimized(device *gpu, const char *source, qw_error *error) {
    buffer key = {0}, saved = {0};
    buffer_printf(&key, "%s\n%s\n%s", device_describe(gpu)->name, device_describe(gpu)->driver, source);
    uint8_t unfinished = cache_load("optimizer", key.data, &saved) && saved.length == 1 ? *saved.data : 0;
    device_module *built;
    if (unfinished >= 2) {
        log_warning("two earlier starts ended while they optimized a kernel, which now stays unoptimized and "
                    "slow; delete the cache to try again");
        built = device_build(gpu, source, "", error);
    } else {
        cache_store("optimizer", key.data, &(uint8_t){unfinished + 1}, 1);
        built = device_build(gpu, source, "-O2", error);
        cache_store("optimizer", key.data, &(uint8_t){0}, 1);
        if (!built && error && error->kind == QW_ERROR_FAILED) {
            log_warning("a kernel does not build optimized, so it stays slow");
            built = device_build(gpu, source, "", error);
        }
    }
    buffer_free(&key);
    buffer_free(&saved);
    return built;
}

device_module *program_build(device *gpu, module_id module, const gpu_shapes *shapes,
                             const gpu_tuning *tuning, qw_error *error) {
    buffer source = {0};
    program_source(module, shapes, tuning, device_describe(gpu), &source);
    double start = clock_seconds();
    device_module *built =
        tuning->optimizer ? build_optimized(gpu, source.data, error)
                          : device_build(gpu, source.data, compiler_options(device_describe(gpu)), error);
    log_debug("module %d took %.1f s to build", module, clock_seconds() - start);
    buffer_free(&source);
    return built;
}

uint64_t program_fingerprint(void) {
    buffer all = {0};
    for (module_id kind = 0; kind < MODULE_LARGE_ROWS; kind++)
        append_files(&all, kind, kind % 2 ? 16 : 32); // so that both vendors' files count
    uint64_t fingerprint = XXH3_64bits(all.data, all.length);
    buffer_free(&all);
    return fingerprint;
}
