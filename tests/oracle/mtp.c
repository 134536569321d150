// Writes the hidden states of the C reference's MTP head, which no backend gives out.
//
//   mtp MODEL < int32 tokens[positions + 1] > f32 hidden[positions][hidden]
#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "engine/cpu/forward.h"

int main(int count, char **words) {
    qw_error error = {.message = "give the folder of a model with an MTP file"};
    buffer input = {0};
    model *weights = count == 2 ? model_open(words[1], &error) : NULL;
    if (!weights || !weights->mtp || !file_read("/dev/stdin", &input, &error)) {
        fprintf(stderr, "mtp: %s\n", error.message);
        return 1;
    }
    const int32_t *tokens = (const int32_t *)input.data;
    int positions = (int)(input.length / sizeof *tokens) - 1, page_count = positions / PAGE_POSITIONS + 1;
    float **pages = allocate(page_count, sizeof *pages);
    for (int i = 0; i < page_count; i++)
        pages[i] = allocate(reference_page_floats(weights, true), sizeof(float));
    float *slot = allocate(reference_slot_floats(weights), sizeof(float));
    size_t floats = (size_t)positions * weights->config.hidden;
    float *hidden = allocate(floats, sizeof(float));

    reference_pass pass = {.weights = weights, .rows = positions, .slot = slot, .pages = pages};
    reference_forward(&pass, tokens, hidden);
    reference_mtp(&pass, tokens + 1, hidden, hidden);
    bool written = fwrite(hidden, sizeof(float), floats, stdout) == floats;

    for (int i = 0; i < page_count; i++)
        free(pages[i]);
    free(pages), free(slot), free(hidden);
    buffer_free(&input);
    model_close(weights);
    return !written;
}
