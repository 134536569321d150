#include "engine/stages.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "engine/pipeline.h"

typedef struct {
    backend base;
    chunk_pipeline pipeline; // has the stages
    int slots, pages;
    buffer name, state_format;
} joined_backend;

#define EACH_STAGE(stage, self)                                                                              \
    for (backend *const *stage = pipeline_of(self)->stages;                                                  \
         stage < pipeline_of(self)->stages + pipeline_of(self)->count; stage++)

static chunk_pipeline *pipeline_of(const backend *self) {
    return &((joined_backend *)self)->pipeline;
}

static backend *first_stage(const backend *self) {
    return pipeline_of(self)->stages[0];
}

static backend *last_stage(const backend *self) {
    return pipeline_of(self)->stages[pipeline_of(self)->count - 1];
}

static bool resize(backend *self, int slots, int pages, qw_error *error) {
    joined_backend *joined = (joined_backend *)self;
    if ((slots < joined->slots || pages < joined->pages) && !pipeline_drain(&joined->pipeline, error))
        return false;
    joined->slots = slots;
    joined->pages = pages;
    EACH_STAGE(stage, self) {
        if (!(*stage)->resize(*stage, slots, pages, error))
            return false;
    }
    return true;
}

static bool resize_rings(backend *self, int rings, qw_error *error) {
    EACH_STAGE(stage, self) {
        if (!(*stage)->resize_rings(*stage, rings, error))
            return false;
    }
    return true;
}

static bool start_chunk(backend *self, const sequence *at, const prefill_chunk *chunk, qw_error *error) {
    return pipeline_start(pipeline_of(self), at, chunk, error);
}

static bool advance_chunk(backend *self, bool *done, qw_error *error) {
    return pipeline_advance(pipeline_of(self), done, error);
}

static bool score_chunk(backend *self, int first_row, int rows, const int32_t *next_tokens, int top,
                        qw_logprobs *logprobs, qw_error *error) {
    backend *last = last_stage(self);
    return pipeline_drain(pipeline_of(self), error) &&
           last->score_chunk(last, first_row, rows, next_tokens, top, logprobs, error);
}

static bool start_picture(backend *self, const picture_pixels *picture, qw_error *error) {
    pipeline_abandon(pipeline_of(self));
    return first_stage(self)->start_picture(first_stage(self), picture, error);
}

static bool advance_picture(backend *self, float *rows, bool *done, qw_error *error) {
    return first_stage(self)->advance_picture(first_stage(self), rows, done, error);
}

// A span writes its slot, and the pages from its first row on.
static bool drain_for_span(backend *self, const sequence *at, qw_error *error) {
    bool ok = pipeline_drain_for(pipeline_of(self), STATE_SLOT, at->slot, true, error);
    for (int page = 0; ok && page < at->page_count; page++)
        ok = pipeline_drain_for(pipeline_of(self), STATE_PAGE, at->pages[page],
                                page >= at->length / PAGE_POSITIONS, error);
    return ok;
}

static bool decode(backend *self, decode_span *spans, int count, const forward_trace *trace,
                   qw_error *error) {
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        if (!drain_for_span(self, &spans[i].at, error))
            return false;
        bytes += (size_t)spans[i].rows * (size_t)pipeline_of(self)->hidden * sizeof(float);
    }
    EACH_STAGE(stage, self) {
        if (*stage != first_stage(self))
            memcpy((*stage)->residuals[OF_STEP], stage[-1]->residuals[OF_STEP], bytes);
        if (!(*stage)->decode(*stage, spans, count, trace, error))
            return false;
    }
    self->cheap_head_rows = last_stage(self)->cheap_head_rows;
    self->cheap_head_fallbacks = last_stage(self)->cheap_head_fallbacks;
    return true;
}

static bool choose_again(backend *self, decode_span *spans, int index, int row, qw_error *error) {
    return last_stage(self)->choose_again(last_stage(self), spans, index, row, error);
}

static bool accept(backend *self, decode_span *spans, int count, qw_error *error) {
    last_stage(self)->draft_tokens = self->draft_tokens;
    EACH_STAGE(stage, self) {
        if (!(*stage)->accept(*stage, spans, count, error))
            return false;
    }
    return true;
}

static bool read_logits(backend *self, row_source source, int first_row, int rows, float *logits,
                        qw_error *error) {
    backend *last = last_stage(self);
    return (source == OF_STEP || pipeline_drain(pipeline_of(self), error)) &&
           last->read_logits(last, source, first_row, rows, logits, error);
}

static size_t state_bytes(const backend *stage, state_kind kind) {
    return kind == STATE_SLOT ? stage->memory.slot_bytes : stage->memory.page_bytes;
}

static bool copy_state(backend *self, state_kind kind, int to, int from, qw_error *error) {
    bool ok = pipeline_drain_for(pipeline_of(self), kind, to, true, error) &&
              pipeline_drain_for(pipeline_of(self), kind, from, false, error);
    EACH_STAGE(stage, self) {
        ok = ok && (*stage)->copy_state(*stage, kind, to, from, error);
    }
    return ok;
}

static bool save_state(backend *self, state_kind kind, int index, void *bytes, qw_error *error) {
    bool ok = pipeline_drain_for(pipeline_of(self), kind, index, false, error);
    EACH_STAGE(stage, self) {
        ok = ok && (*stage)->save_state(*stage, kind, index, bytes, error);
        bytes = (char *)bytes + state_bytes(*stage, kind);
    }
    return ok;
}

static bool load_state(backend *self, state_kind kind, int index, const void *bytes, qw_error *error) {
    bool ok = pipeline_drain_for(pipeline_of(self), kind, index, true, error);
    EACH_STAGE(stage, self) {
        ok = ok && (*stage)->load_state(*stage, kind, index, bytes, error);
        bytes = (const char *)bytes + state_bytes(*stage, kind);
    }
    return ok;
}

static void clear_page_tail(const backend *self, void *page, int positions) {
    EACH_STAGE(stage, self) {
        (*stage)->clear_page_tail(*stage, page, positions);
        page = (char *)page + state_bytes(*stage, STATE_PAGE);
    }
}

static void close_stages(backend *self) {
    joined_backend *joined = (joined_backend *)self;
    pipeline_free(&joined->pipeline);
    EACH_STAGE(stage, self) {
        (*stage)->close(*stage);
    }
    buffer_free(&joined->name);
    buffer_free(&joined->state_format);
    free(joined);
}

backend_options stage_options(const model *weights, const backend_options *whole, int first, int end) {
    backend_options options = *whole;
    options.layers_before = first;
    options.layers_after = weights->config.layers - end;
    options.image_tokens = first == 0 ? whole->image_tokens : 0;
    return options;
}

static void add_stage(joined_backend *joined, backend *stage, int first_layer) {
    backend *self = &joined->base;
    bool is_first = joined->pipeline.count == 0;
    buffer_printf(&joined->name, "%s%s", is_first ? "" : " + ", stage->device_name);
    // Only between devices that lay their state out differently does a cut matter to what is saved.
    if (is_first)
        buffer_append_string(&joined->state_format, stage->state_format);
    else if (strcmp(stage->state_format, last_stage(self)->state_format) != 0)
        buffer_printf(&joined->state_format, "; from layer %d, %s", first_layer, stage->state_format);
    self->device_name = joined->name.data;
    self->state_format = joined->state_format.data;
    self->memory.weight_bytes += stage->memory.weight_bytes;
    self->memory.scratch_bytes += stage->memory.scratch_bytes;
    self->memory.slot_bytes += stage->memory.slot_bytes;
    self->memory.page_bytes += stage->memory.page_bytes;
    self->memory.ring_bytes += stage->memory.ring_bytes;
    self->kernel_fallbacks += stage->kernel_fallbacks;
    self->has_failed_tower |= stage->has_failed_tower;
    joined->pipeline.stages[joined->pipeline.count++] = stage;
}

backend *stages_open(struct device *const *devices, const int *ends, int count, const model *weights,
                     const backend_options *options, qw_error *error) {
    joined_backend *joined = allocate(1, sizeof *joined);
    joined->pipeline.hidden = weights->config.hidden;
    joined->base = (backend){.resize = resize,
                             .resize_rings = resize_rings,
                             .start_chunk = start_chunk,
                             .advance_chunk = advance_chunk,
                             .score_chunk = score_chunk,
                             .start_picture = start_picture,
                             .advance_picture = advance_picture,
                             .decode = decode,
                             .choose_again = choose_again,
                             .accept = accept,
                             .read_logits = read_logits,
                             .copy_state = copy_state,
                             .save_state = save_state,
                             .load_state = load_state,
                             .clear_page_tail = clear_page_tail,
                             .close = close_stages};
    for (int i = 0, first = 0; i < count; first = ends[i++]) {
        backend_options own = stage_options(weights, options, first, ends[i]);
        backend *stage = gpu_open(devices[i], weights, &own, error);
        if (!stage) {
            close_stages(&joined->base);
            return NULL;
        }
        add_stage(joined, stage, first);
    }
    return &joined->base;
}
