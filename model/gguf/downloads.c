#include "model/gguf/downloads.h"

#include "base/memory.h"

// The largest first. Those that are larger than OpenVINO's export never help.
static const gguf_download DOWNLOADS[] = {
    {"UD-IQ4_XS", 17730509792}, {"UD-Q3_K_XL", 16845511648}, {"UD-IQ3_XXS", 13211155424},
    {"UD-IQ2_M", 11522702304},  {"UD-IQ2_XXS", 10756586464},
};

const gguf_download *gguf_largest_download(uint64_t bytes) {
    for (size_t i = 0; i < COUNT_OF(DOWNLOADS); i++)
        if (DOWNLOADS[i].bytes <= bytes)
            return &DOWNLOADS[i];
    return NULL;
}
