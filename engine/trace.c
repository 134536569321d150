#include "engine/trace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

forward_trace trace_open(const qw_engine *engine, int rows) {
    const model_config *config = &engine->weights->config;
    size_t layer_rows = (size_t)config->layers * (size_t)rows;
    return (forward_trace){.experts = allocate(layer_rows * (size_t)config->active_experts, sizeof(int32_t)),
                           .residuals = allocate(layer_rows * (size_t)config->hidden, sizeof(float))};
}

void trace_report(const qw_session *session, const forward_trace *trace, int row, int rows, int position) {
    const model_config *config = &session->engine->weights->config;
    size_t hidden = (size_t)config->hidden, active = (size_t)config->active_experts;
    float *norms = allocate((size_t)config->layers, sizeof *norms);
    int32_t *experts = allocate((size_t)config->layers * active, sizeof *experts);
    for (size_t layer = 0; layer < (size_t)config->layers; layer++) {
        size_t at = layer * (size_t)rows + (size_t)row;
        double squares = 0;
        for (const float *value = trace->residuals + at * hidden;
             value < trace->residuals + (at + 1) * hidden; value++)
            squares += (double)*value * *value;
        norms[layer] = (float)sqrt(squares);
        memcpy(experts + layer * active, trace->experts + at * active, active * sizeof *experts);
    }
    session->prompt.on_trace(session->prompt.user, &(qw_trace){position, norms, experts});
    free(norms);
    free(experts);
}

void trace_close(forward_trace *trace) {
    free(trace->experts);
    free(trace->residuals);
    *trace = (forward_trace){0};
}
