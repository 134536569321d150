// The model that the kernels are checked on. It is made in memory, from random weights with traits that
// trained ones have, such as attention sinks and loud channels.
//
// Each layer has one half that works and one whose output is zero, so the residual shows each stage alone.
// Every matrix has negative scales and all zero points, and every 8-bit one reaches q = -128.
#pragma once

#include "engine/gpu/shapes.h"

typedef enum { STAGE_DELTA, STAGE_ATTENTION, STAGE_EXPERTS } stage_kind;

typedef enum {
    TRAIT_NONE,
    TRAIT_SINK,         // every query attends to the first token; it works only in the first layer
    TRAIT_EVEN,         // queries are zero, so that only the values' errors show
    TRAIT_OUTLIERS,     // three input channels are 1,000 times the rest
    TRAIT_QUIET,        // the mixer's values are as small as the trained model's: many are subnormal in f16
    TRAIT_SAME_EXPERTS, // the router's logits all tie
    TRAIT_HUGE_SWIGLU,  // products pass f16's 65,504; this swamps the residual, so it comes last
} layer_trait;

typedef struct {
    stage_kind stage;
    layer_trait trait;
} layer_recipe;

// The token that TRAIT_SINK's queries attend to, and one whose embedding is NaN.
enum { SINK_TOKEN = 0, NAN_TOKEN = 1 };

// A sink is made by hand in U4, and needs an embedding of bytes or floats.
bool check_model_can_have_sink(const gpu_shapes *like);
// How many plain layers of a stage it takes to reach every format that `like` has there.
int check_model_layers_needed(const gpu_shapes *like, stage_kind stage);

// It has the sizes and group of `like`, and with enough layers all its formats. It then runs on the very same
// compiled kernels.
model *check_model_make(const gpu_shapes *like, const layer_recipe *layers, int layer_count, bool with_mtp,
                        qw_error *error);
void check_model_free(model *made);

// Only some tokens have an embedding. This picks among them, and gives SINK_TOKEN for index 0.
int32_t check_model_token(int token_count, int index);
// How many tokens its prompts draw on. A tokenizer of a few tokens must not take away their variety.
int check_model_token_count(const gpu_shapes *like);
