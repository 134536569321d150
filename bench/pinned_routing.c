// Linked over model_open, this pins the routing: with every router's scales zero, all experts tie and the
// lowest-numbered ones win. Otherwise rounding flips near-tied experts, and a flip hides every smaller error.
//
// A trace could force the experts too, but a backend submits traced work differently from a request's.
#include "base/memory.h"
#include "model/model.h"

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker chooses these names
__typeof__(model_open) __real_model_open, __wrap_model_open;

model *__wrap_model_open(const char *folder, qw_error *error) {
    static uint8_t *zeros; // f16 scales, at most one for each weight; they serve the one model of the process
    model *opened = __real_model_open(folder, error);
    if (!opened)
        return NULL;
    if (!zeros)
        zeros = allocate((size_t)opened->config.experts * (size_t)opened->config.hidden, sizeof(uint16_t));
    for (int layer = 0; layer < opened->config.layers; layer++)
        ((layer_weights *)opened->layers)[layer].moe.router.scales = zeros;
    return opened;
}
// NOLINTEND(*-reserved-identifier,cert-dcl*)
