#include "model/gguf/types.h"

#include "base/memory.h"

static const struct {
    uint64_t number;
    element_type type;
} READ[] = {
    {0, TYPE_F32},      {1, TYPE_F16},     {2, TYPE_Q4_0},     {6, TYPE_Q5_0},    {8, TYPE_Q8_0},
    {10, TYPE_Q2_K},    {11, TYPE_Q3_K},   {12, TYPE_Q4_K},    {13, TYPE_Q5_K},   {14, TYPE_Q6_K},
    {16, TYPE_IQ2_XXS}, {17, TYPE_IQ2_XS}, {18, TYPE_IQ3_XXS}, {20, TYPE_IQ4_NL}, {21, TYPE_IQ3_S},
    {22, TYPE_IQ2_S},   {23, TYPE_IQ4_XS}, {30, TYPE_BF16},    {39, TYPE_MXFP4},
};

static const char *const NOT_READ[] = {
    [3] = "Q4_1",   [7] = "Q5_1",   [19] = "IQ1_S", [29] = "IQ1_M",
    [34] = "TQ1_0", [35] = "TQ2_0", [40] = "NVFP4", [41] = "Q1_0",
};

bool gguf_element_type(uint64_t number, element_type *type) {
    for (size_t i = 0; i < COUNT_OF(READ); i++) {
        if (READ[i].number == number) {
            *type = READ[i].type;
            return true;
        }
    }
    return false;
}

const char *gguf_type_name(uint64_t number) {
    element_type type;
    if (gguf_element_type(number, &type))
        return element_type_name(type);
    return number < COUNT_OF(NOT_READ) && NOT_READ[number] ? NOT_READ[number] : "an unknown type";
}
