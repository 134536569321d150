#include "model/gguf/downloads.h"

#include "base/memory.h"

// The largest first.
static const gguf_download DOWNLOADS[] = {
    {"UD-Q6_K", 29308320736},    {"UD-Q4_K_M", 22134528992},  {"UD-IQ4_XS", 17730509792},
    {"UD-Q3_K_XL", 16845511648}, {"UD-IQ3_XXS", 13211155424}, {"UD-IQ2_M", 11522702304},
    {"UD-IQ2_XXS", 10756586464},
};

const gguf_download *gguf_download_for(uint64_t bytes) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(DOWNLOADS) && DOWNLOADS[i].bytes > bytes)
        i++;
    return &DOWNLOADS[i];
}
