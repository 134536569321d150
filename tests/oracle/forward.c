// Runs given tokens through one backend and writes down everything it computed. driver.py calls it as
//
//   forward MODEL FOLDER cpu|opencl|level-zero exact|default|fast PREFILL CHUNK free|forced...
//
// FOLDER/tokens holds int32 [positions + 1]. The first PREFILL positions are read in chunks and the rest are
// decoded. A forced pass takes its experts from FOLDER/forced, int32 [layers][positions][active]. Each pass
// writes FOLDER/<pass>.<array> for the arrays of `results`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "device/device.h"
#include "engine/backend.h"

// Steps take turns with these numbers of rows. Rejected rows hold wrong tokens and must leave no trace.
static const struct {
    int kept, rejected;
} STEPS[] = {{1, 0}, {3, 0}, {1, 3}, {8, 0}, {1, 0}, {2, 6}, {5, 1}, {4, 0}};

typedef struct {
    int32_t *experts; // [layers][positions][active]
    float *residuals; // [layers][positions][hidden]
    float *logits;    // [positions][vocabulary]
    int32_t *drafts;  // [positions][MAX_DRAFT_DEPTH]; -1 except where a step ended, with MTP
} results;

typedef struct {
    const model *weights;
    backend *compute;
    const int32_t *tokens, *forced;
    int positions, prefill, chunk;
    results out;
} run;

static qw_error error;

static void require(bool good) {
    if (good)
        return;
    fprintf(stderr, "forward: %s\n", error.message);
    exit(1);
}

// Copies `rows` rows of each layer between two arrays of 32-bit [layers][their own rows][width].
static void copy_rows(const run *self, void *to, int to_rows, int to_first, const void *from, int from_rows,
                      int from_first, int rows, size_t width) {
    for (size_t layer = 0; layer < (size_t)self->weights->config.layers; layer++)
        memcpy((char *)to + (layer * to_rows + to_first) * width * 4,
               (const char *)from + (layer * from_rows + from_first) * width * 4, rows * width * 4);
}

static forward_trace begin_trace(const run *self, int position, int kept, int rows) {
    const model_config *config = &self->weights->config;
    size_t cells = (size_t)config->layers * rows, active = config->active_experts;
    int32_t *forced = self->forced ? allocate(cells * active, sizeof *forced) : NULL;
    for (int row = 0; forced && row < rows; row++)
        copy_rows(self, forced, rows, row, self->forced, self->positions, position + row % kept, 1, active);
    return (forward_trace){.forced_experts = forced,
                           .experts = allocate(cells * active, sizeof(int32_t)),
                           .residuals = allocate(cells * config->hidden, sizeof(float))};
}

static void keep_results(const run *self, row_source source, forward_trace *trace, int position, int kept,
                         int rows) {
    const model_config *config = &self->weights->config;
    const results *out = &self->out;
    copy_rows(self, out->experts, self->positions, position, trace->experts, rows, 0, kept,
              config->active_experts);
    copy_rows(self, out->residuals, self->positions, position, trace->residuals, rows, 0, kept,
              config->hidden);
    float *logits = out->logits + (size_t)position * config->vocabulary;
    require(self->compute->read_logits(self->compute, source, 0, kept, logits, &error));
    free((void *)trace->forced_experts), free(trace->experts), free(trace->residuals);
}

static void prefill_all(const run *self, sequence *at) {
    while (at->length < self->prefill) {
        int rows = self->prefill - at->length < self->chunk ? self->prefill - at->length : self->chunk;
        forward_trace trace = begin_trace(self, at->length, rows, rows);
        prefill_chunk chunk = {
            .tokens = self->tokens + at->length, .rows = rows, .to_slot = 1 - at->slot, .trace = &trace};
        require(backend_prefill(self->compute, at, &chunk, &error));
        keep_results(self, OF_CHUNK, &trace, at->length, rows, rows);
        at->slot = chunk.to_slot;
        at->length += rows;
    }
}

static void decode_all(const run *self, sequence *at) {
    for (size_t turn = 0; at->length < self->positions; turn = (turn + 1) % COUNT_OF(STEPS)) {
        int left = self->positions - at->length, kept = STEPS[turn].kept < left ? STEPS[turn].kept : left;
        int rows = kept + STEPS[turn].rejected;
        int32_t tokens[MAX_SPAN_ROWS];
        for (int row = 0; row < rows; row++)
            tokens[row] = row < kept ? self->tokens[at->length + row] : row;
        forward_trace trace = begin_trace(self, at->length, kept, rows);
        decode_span span = {.at = *at,
                            .tokens = tokens,
                            .rows = rows,
                            .sampling = {.top_p = 1, .repetition_penalty = 1},
                            .want_logits = true,
                            .kept = kept,
                            .next_token = self->tokens[at->length + kept],
                            .depth = self->weights->mtp ? MAX_DRAFT_DEPTH : 0};
        require(self->compute->decode(self->compute, &span, 1, &trace, &error));
        keep_results(self, OF_STEP, &trace, at->length, kept, rows);
        at->length += kept;
        require(self->compute->accept(self->compute, &span, 1, &error));
        memcpy(self->out.drafts + (size_t)(at->length - 1) * MAX_DRAFT_DEPTH, span.drafts,
               span.depth * sizeof *span.drafts);
    }
}

static void write_and_free(const char *folder, const char *pass, const char *name, void *array,
                           size_t count) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", folder, pass, name);
    FILE *file = fopen(path, "wb");
    require((file && fwrite(array, 4, count, file) == count && fclose(file) == 0) ||
            fail(&error, QW_ERROR_FAILED, "cannot write %s", path));
    free(array);
}

static void run_pass(run *self, const char *folder, const char *pass, int page_count) {
    const model_config *config = &self->weights->config;
    size_t positions = self->positions, cells = config->layers * positions;
    self->out =
        (results){allocate(cells * config->active_experts, 4), allocate(cells * config->hidden, 4),
                  allocate(positions * config->vocabulary, 4), allocate(positions * MAX_DRAFT_DEPTH, 4)};
    memset(self->out.drafts, -1, positions * MAX_DRAFT_DEPTH * 4);

    int32_t *pages = allocate(page_count, sizeof *pages);
    for (int i = 0; i < page_count; i++)
        pages[i] = page_count - 1 - i; // backwards, so that a backend has to use the table
    sequence at = {.pages = pages, .page_count = page_count};
    prefill_all(self, &at);
    decode_all(self, &at);
    free(pages);

    write_and_free(folder, pass, "experts", self->out.experts, cells * config->active_experts);
    write_and_free(folder, pass, "residuals", self->out.residuals, cells * config->hidden);
    write_and_free(folder, pass, "logits", self->out.logits, positions * config->vocabulary);
    write_and_free(folder, pass, "drafts", self->out.drafts, positions * MAX_DRAFT_DEPTH);
}

static buffer read_input(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    buffer bytes = {0};
    require(file_read(path, &bytes, &error));
    return bytes;
}

int main(int count, char **words) {
    require(count > 7 || fail(&error, QW_ERROR_INPUT, "see the top of forward.c for the arguments"));
    const char *folder = words[2], *device_name = words[3];
    model *weights = model_open(words[1], &error);
    require(weights);
    buffer tokens = read_input(folder, "tokens");
    run self = {.weights = weights,
                .tokens = (const int32_t *)tokens.data,
                .positions = (int)(tokens.length / 4) - 1,
                .prefill = (int)strtol(words[5], NULL, 10),
                .chunk = (int)strtol(words[6], NULL, 10)};

    int page_count = (self.positions + MAX_SPAN_ROWS + MAX_DRAFT_DEPTH) / PAGE_POSITIONS + 1;
    bool exact = strcmp(words[4], "exact") == 0, fast = strcmp(words[4], "fast") == 0;
    backend_options options = {.token_count = weights->config.vocabulary,
                               .context = page_count * PAGE_POSITIONS,
                               .chunk = self.chunk,
                               .kv = default_kv_format(exact, fast),
                               .exact = exact,
                               .fast = fast,
                               .with_mtp = weights->mtp != NULL,
                               .tuning = getenv("QWARC_TUNING")};
    device *gpu = NULL;
    if (strcmp(device_name, "cpu") != 0) {
        gpu =
            device_open(strcmp(device_name, "opencl") == 0 ? DEVICE_OPENCL : DEVICE_LEVEL_ZERO, true, &error);
        require(gpu);
    }
    self.compute = gpu ? gpu_open(gpu, weights, &options, &error) : reference_open(weights, &options, &error);
    require(self.compute && self.compute->resize(self.compute, 2, page_count, &error));
    puts(self.compute->device_name);

    for (int i = 7; i < count; i++) {
        buffer forced = strcmp(words[i], "forced") == 0 ? read_input(folder, "forced") : (buffer){0};
        self.forced = (const int32_t *)forced.data;
        run_pass(&self, folder, words[i], page_count);
        buffer_free(&forced);
    }
    self.compute->close(self.compute);
    if (gpu)
        device_close(gpu);
    buffer_free(&tokens);
    model_close(weights);
    return 0;
}
