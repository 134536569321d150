// What a model is, whichever format its files have: its sizes, its defaults for sampling, and checked views
// into its memory-mapped weights. A format's reader fills it in (model/reader.h). The model owns all that it
// points to, and is read-only once open, so any thread may use it.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Sizes that the kernels are built around. The loader refuses a model with others.
enum { HEAD_SIZE = 256, ROTARY_SIZE = 64, DELTA_HEAD_SIZE = 128, CONV_TAPS = 4 };

typedef struct {
    int hidden, layers, vocabulary, max_positions;
    int query_heads, kv_heads;  // gated attention
    int key_heads, value_heads; // Gated DeltaNet
    int experts, active_experts;
    int expert_size; // the shared expert's too
    float norm_epsilon;
    double rope_theta;
    bool is_demo, is_synthetic; // the folder says that it is not the real model
    bool value_heads_are_tiled; // as in a GGUF: head j reads key head j % key_heads. Else neighbours share
} model_config;

enum { MAX_END_TOKENS = 8 };

// How the model's makers would have it sample, and which tokens end its turn.
typedef struct {
    float temperature; // 0 is greedy
    int top_k;         // 0 is off
    float top_p, min_p, presence_penalty, frequency_penalty, repetition_penalty;
    int32_t end_tokens[MAX_END_TOKENS];
    int end_token_count;
} model_generation;

typedef enum {
    // OpenVINO's integers stand for (value - zero point) * scale. U2's zero point is always 2.
    TYPE_U4,
    TYPE_U8,
    TYPE_I8,
    TYPE_I4,
    TYPE_U2,
    TYPE_F16,
    TYPE_BF16,
    TYPE_F32,
    // GGUF's blocks hold their own scales; see blocks.h.
    TYPE_Q8_0,
    TYPE_Q4_0,
    TYPE_Q5_0,
    TYPE_Q2_K,
    TYPE_Q3_K,
    TYPE_Q4_K,
    TYPE_Q5_K,
    TYPE_Q6_K,
    TYPE_IQ4_NL,
    TYPE_IQ4_XS,
    TYPE_MXFP4,
    TYPE_IQ3_XXS,
    TYPE_IQ3_S,
    TYPE_IQ2_XXS,
    TYPE_IQ2_XS,
    TYPE_IQ2_S,
    TYPE_COUNT
} element_type;

// So many elements take so many bytes. A row of a GGUF type is a whole number of these.
typedef struct {
    const char *name; // "u4", "bf16", "Q4_K"...
    size_t elements, bytes;
} element_layout;

extern const element_layout element_layouts[TYPE_COUNT];

size_t element_bytes(element_type type, size_t count);
const char *element_type_name(element_type type);

// [rows][columns], row-major, as in the file: nothing is aligned, and a byte's low bits come first.
typedef struct {
    element_type type;
    int rows, columns;
    int group;                  // columns per scale: 32 or a multiple of 64; `columns` for 8-bit types
    const uint8_t *values;      // [rows][columns]
    const uint8_t *zero_points; // [rows][columns / group] of `type`, or NULL for zero
    const uint8_t *scales;      // [rows][columns / group] f16; NULL for floats and blocks
    // Some GGUFs keep the experts of a stack apart. `values` is then only the first one's.
    const uint8_t *const *expert_values; // [rows / expert_rows], or NULL
    int expert_rows;
} matrix;

typedef struct {
    matrix qkv;               // [(2 key_heads + value_heads) * 128][hidden]
    matrix z;                 // [value_heads * 128][hidden]
    matrix a, b;              // [value_heads][hidden]
    matrix conv;              // [qkv.rows][CONV_TAPS]
    matrix out;               // [hidden][value_heads * 128]
    const float *decay_rate;  // [value_heads] exp(A_log), positive
    const float *dt_bias;     // [value_heads]
    const float *output_norm; // [128]
} delta_weights;

typedef struct {
    matrix q;                     // [query_heads][query 256, gate 256][hidden]
    matrix k, v;                  // [kv_heads * 256][hidden]
    matrix out;                   // [hidden][query_heads * 256]
    const float *q_norm, *k_norm; // [256]
} attention_weights;

typedef struct {
    matrix router;                 // [experts][hidden]
    matrix gate, up;               // [experts * expert_size][hidden]
    matrix down;                   // [experts * hidden][expert_size]
    matrix shared_gate, shared_up; // [expert_size][hidden]
    matrix shared_down;            // [hidden][expert_size]
    matrix shared_router;          // [1][hidden] shared_expert_gate
} moe_weights;

// Norm vectors are multipliers as they stand: the 1 has already been added.
typedef struct {
    bool is_attention;
    const float *mixer_norm, *moe_norm; // [hidden]
    delta_weights delta;                // unless is_attention
    attention_weights attention;        // if is_attention
    moe_weights moe;
} layer_weights;

// The multi-token prediction head. It shares the model's embedding and output head.
typedef struct {
    const float *embedding_norm, *hidden_norm, *final_norm; // [hidden]
    matrix fc;                                              // [hidden][embedding, hidden state]
    layer_weights layer;
} mtp_weights;

typedef struct {
    model_config config;
    matrix embedding, head;              // [vocabulary][hidden]
    const float *final_norm;             // [hidden]
    const layer_weights *layers;         // [config.layers]
    const mtp_weights *mtp;              // NULL unless the files hold a head that can be used
    bool has_unusable_mtp;               // the files hold one, but it was left out
    const struct vision_weights *vision; // NULL unless the files hold a tower that can be used; see vision.h
    const char *why_no_vision;           // without one: NULL, or the cause as a clause for users
    bool has_unusable_tower;             // the files hold one; only then may that cause name a path
    model_generation generation;
    struct model_storage *storage; // NULL for a model that was made in memory
} model;

// `path` is the folder of an OpenVINO export, a GGUF file, or a folder with one GGUF model. A multi-token
// prediction head or a vision tower that cannot be used is left out with a warning.
model *model_open(const char *path, qw_error *error);
// The same with every weight zero, from the small files alone: it tells whether a download is worth its hour.
model *model_open_layout(const char *path, qw_error *error);
void model_close(model *opened);

uint64_t model_weight_bytes(const model *opened); // of the files that hold its weights

// Tells models apart without reading them whole: a hash of its layout and of 64 MiB of each file.
uint64_t model_fingerprint(const model *opened);
// The same for the vision tower, or 0 without one. Neither hash reads the other's files.
uint64_t model_vision_fingerprint(const model *opened);

// Dequantises one row, exactly, into out[columns].
void matrix_row(const matrix *weights, int row, float *out);

// Some rows of a matrix, such as one expert of a stack. `first_row` is even. Of a stack whose experts lie
// apart, they are whole experts, or lie within one; the slice is then in one piece.
matrix matrix_slice(const matrix *weights, int first_row, int rows);

// Says that a matrix has been copied to the device, so that its pages leave memory. It stays readable.
void model_release(const model *opened, const matrix *copied);
