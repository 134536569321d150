// Decoding: describe the step in a table, replay the lists for its size, and wait once.
#include <math.h>
#include <string.h>

#include "engine/gpu/cheap_head.h"
#include "engine/gpu/draft_head.h"
#include "engine/gpu/rings.h"
#include "engine/gpu/step_forward.h"
#include "engine/gpu/table.h"

static void set_sampler(const gpu_backend *gpu, const qw_sampling *sampling, step_span *span) {
    span->top_k = sampling->top_k < gpu->shapes.token_count ? larger(sampling->top_k, 0) : 0;
    span->temperature = sampling->temperature;
    span->top_p = sampling->top_p;
    span->lowest_log_weight = logf(fminf(fmaxf(sampling->min_p, 0), 1));
    span->presence_penalty = sampling->presence_penalty;
    span->frequency_penalty = sampling->frequency_penalty;
    span->repetition_penalty = sampling->repetition_penalty > 0 ? sampling->repetition_penalty : 1;
    span->seed_low = (uint32_t)sampling->seed;
    span->seed_high = (uint32_t)(sampling->seed >> 32);
}

static bool add_span(gpu_backend *gpu, step_batch *batch, const decode_span *from, int ring,
                     bool writes_early, qw_error *error) {
    gpu_table *table = &gpu->tables[TABLE_STEP];
    int pages = 0, first = batch->rows;
    if (!table_add_pages(table, &from->at, from->rows, &pages, error))
        return false;

    step_span *span = &batch->table->spans[batch->spans];
    *span = rings_begin_span(gpu, ring, from->rows, writes_early);
    span->first_row = first;
    span->adjustment_count = from->adjustment_count;
    if (from->adjustment_count)
        span->adjustments =
            table_add(table, from->adjustments, (size_t)from->adjustment_count * sizeof *from->adjustments);
    span->top_logprobs = from->logprobs ? from->top_logprobs : -1;
    set_sampler(gpu, &from->sampling, span);

    size_t mask_bytes = (size_t)gpu->shapes.config.vocabulary / 8;
    for (int row = 0, mask = 0; row < from->rows; row++) {
        if (row == 0 || from->masks[row] != from->masks[row - 1])
            mask = from->masks[row] ? table_add(table, from->masks[row], mask_bytes) : 0;
        batch->table->inputs[first + row] =
            table_row(gpu, table, &from->at, pages, &from->pictures, row, from->tokens[row]);
        batch->table->rows[first + row] = (step_row){
            .span = batch->spans,
            .draft = row,
            .attention_rows = row % STEP_ATTENTION_ROWS ? 0 : smaller(from->rows - row, STEP_ATTENTION_ROWS),
            .mask = mask,
            .forced = from->is_forced && row == 0 ? from->forced : -1,
            .output_position = from->output_position + (uint32_t)row};
    }
    cheap_head_choose(&gpu->shapes, from, batch->table->rows + first);
    batch->rows += from->rows;
    batch->spans++;
    return true;
}

static bool run_forward(gpu_backend *gpu, const step_batch *batch, const forward_trace *trace,
                        qw_error *error) {
    if (!trace)
        return recorder_replay(
            gpu, (list_key){LIST_FORWARD, batch->rows, batch->spans, step_attention_splits(gpu, batch)},
            step_record_forward, batch, error);
    recorder record = recorder_start(gpu, error);
    record.trace = trace;
    step_record_forward(&record, batch);
    return recorder_run(&record);
}

static bool run_head(gpu_backend *gpu, const head_request *request, qw_error *error) {
    gpu->step.has_logits = !request->has_cheap_rows;
    return recorder_replay(gpu, (list_key){LIST_HEAD, request->rows, .variant = head_variant(request)},
                           step_record_head, request, error) &&
           lists_wait(gpu, error);
}

// Leaves each row's token in chosen[rows], and its logprobs in the results' staging buffer.
static bool choose(gpu_backend *gpu, const step_batch *batch, int32_t *chosen, qw_error *error) {
    const step_row *rows = batch->table->rows;
    const step_results *results = device_staging_memory(gpu->results);
    head_request request = head_request_for(STEP_RESIDUAL, batch->table, batch->rows);
    if (!run_head(gpu, &request, error))
        return false;

    int fallbacks = 0;
    for (int row = 0; row < batch->rows; row++) {
        chosen[row] = results->chosen[0][row];
        bool falls_back = chosen[row] == CHOICE_NEEDS_FULL_HEAD, was_cheap = rows[row].head != HEAD_FULL;
        gpu->step.head_outcomes[row] = falls_back ? HEAD_FELL_BACK : was_cheap ? HEAD_SERVED : HEAD_NOT_TRIED;
        gpu->base.cheap_head_rows += was_cheap;
        fallbacks += falls_back;
    }
    gpu->base.cheap_head_fallbacks += (uint64_t)fallbacks;
    if (fallbacks == 0)
        return true;
    // The full head runs for every row, but those that were served keep what they got.
    if (!run_head(
            gpu,
            &(head_request){STEP_RESIDUAL, .rows = batch->rows, .has_full_rows = true, .table = batch->table},
            error))
        return false;
    for (int row = 0; row < batch->rows; row++)
        if (chosen[row] == CHOICE_NEEDS_FULL_HEAD)
            chosen[row] = results->chosen[0][row];
    return true;
}

bool gpu_decode(backend *self, decode_span *spans, int count, const forward_trace *trace, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    step_batch batch = {TABLE_STEP, .table = &gpu->step.table};
    int rings[MAX_STEP_SPANS];
    int32_t chosen[MAX_STEP_ROWS];
    table_start(&gpu->tables[TABLE_STEP], sizeof *batch.table);
    bool ok = rings_assign(gpu, spans, count, rings, error);
    bool write_together = ok && rings_write_together(gpu, spans, count, rings);
    for (int i = 0; ok && i < count; i++)
        ok = add_span(gpu, &batch, &spans[i], rings[i], write_together, error);
    gpu->step.rows = batch.rows;
    gpu->step.table_bytes = gpu->tables[TABLE_STEP].bytes.length;
    if (!ok || !table_send(gpu, TABLE_STEP, batch.table, sizeof *batch.table, error) ||
        !run_forward(gpu, &batch, trace, error))
        return false;
    if (!shapes_have_head(&gpu->shapes))
        return lists_wait(gpu, error);
    if (!choose(gpu, &batch, chosen, error))
        return false;

    const step_results *results = device_staging_memory(gpu->results);
    for (int i = 0; i < count; i++) {
        int first = batch.table->spans[i].first_row;
        memcpy(spans[i].chosen, chosen + first, (size_t)spans[i].rows * sizeof *chosen);
        if (spans[i].logprobs)
            memcpy(spans[i].logprobs, results->logprobs + first, (size_t)spans[i].rows * sizeof(qw_logprobs));
    }
    return true;
}

bool gpu_choose_again(backend *self, decode_span *spans, int index, int row, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    decode_span *span = &spans[index];
    step_table table = gpu->step.table;
    int wanted = table.spans[index].first_row + row;
    for (int other = 0; other < gpu->step.rows; other++)
        table.rows[other].is_skipped = other != wanted;
    gpu->tables[TABLE_STEP].bytes.length = gpu->step.table_bytes; // without an earlier call's mask
    table.rows[wanted].mask =
        table_add(&gpu->tables[TABLE_STEP], span->masks[row], (size_t)gpu->shapes.config.vocabulary / 8);

    head_request request = {STEP_RESIDUAL, .rows = gpu->step.rows, .with_logprobs = span->logprobs != NULL,
                            .table = &table};
    list_key key = {LIST_CHOICE, request.rows, .variant = head_variant(&request)};
    if (!table_send(gpu, TABLE_STEP, &table, sizeof table, error) ||
        !recorder_replay(gpu, key, step_record_choice, &request, error) || !lists_wait(gpu, error))
        return false;
    const step_results *results = device_staging_memory(gpu->results);
    span->chosen[row] = results->chosen[0][wanted];
    if (span->logprobs)
        memcpy(&span->logprobs[row], &results->logprobs[wanted], sizeof(qw_logprobs));
    return true;
}

// Adds the MTP head's row that follows a kept row of the step, which is `index`-th among the spans.
static void add_mtp_row(gpu_backend *gpu, step_batch *batch, const decode_span *from, int index, int row,
                        int pages) {
    int32_t next = row + 1 < from->kept ? from->tokens[row + 1] : from->next_token;
    batch->table->inputs[batch->rows] =
        table_row(gpu, &gpu->tables[batch->id], &from->at, pages, &from->pictures, row, next);
    batch->table->rows[batch->rows++] =
        (step_row){.span = batch->spans,
                   .attention_rows = 1,
                   .hidden_row = gpu->step.table.spans[index].first_row + row,
                   .forced = -1,
                   .output_position = from->output_position + (uint32_t)row + 1};
}

// Gives the MTP head the keys and values of the kept rows. A span's first draft does that for its last row.
static bool keep_mtp_up(gpu_backend *gpu, const decode_span *spans, int count, qw_error *error) {
    step_table table = {0};
    step_batch batch = {TABLE_UPKEEP, .table = &table};
    table_start(&gpu->tables[TABLE_UPKEEP], sizeof table);
    for (int i = 0; i < count; i++) {
        int rows = spans[i].kept - (spans[i].depth > 0), pages = 0;
        if (rows > 0 && !table_add_pages(&gpu->tables[TABLE_UPKEEP], &spans[i].at, rows, &pages, error))
            return false;
        for (int row = 0; row < rows; row++)
            add_mtp_row(gpu, &batch, &spans[i], i, row, pages);
    }
    return batch.rows == 0 || (table_send(gpu, TABLE_UPKEEP, &table, sizeof table, error) &&
                               recorder_replay(gpu, (list_key){LIST_UPKEEP, .rows = batch.rows},
                                               step_record_upkeep, &batch, error));
}

static int add_chain(gpu_table *table, const decode_span *span) {
    draft_chain chain = {.survival = 1};
    if (span->odds)
        memcpy(&chain, span->odds, sizeof *span->odds);
    if (span->depth < MAX_DRAFT_DEPTH)
        chain.least_survival[span->depth] = INFINITY;
    return table_add(table, &chain, sizeof chain);
}

// Every span that wants drafts is one row. The list is as long as the deepest wants, and the device ends each
// chain. Drafts are drawn with the noise that will judge them, so they agree more often at any temperature.
static bool draft(gpu_backend *gpu, decode_span *spans, int count, int depth, qw_error *error) {
    step_table table = {0};
    step_batch batch = {TABLE_DRAFTS, &table, .depth = depth};
    table_start(&gpu->tables[TABLE_DRAFTS], sizeof table);
    for (int i = 0; i < count; i++) {
        if (spans[i].depth == 0)
            continue;
        int pages = 0;
        if (!table_add_pages(&gpu->tables[TABLE_DRAFTS], &spans[i].at, spans[i].kept - 1 + depth, &pages,
                             error))
            return false;
        add_mtp_row(gpu, &batch, &spans[i], i, spans[i].kept - 1, pages);
        table.rows[batch.spans].head =
            cheap_head_is_open_to(&gpu->shapes, &spans[i]) ? HEAD_OF_DRAFT : HEAD_FULL;
        step_span *span = &table.spans[batch.spans++];
        set_sampler(gpu, &spans[i].sampling, span);
        span->top_k = span->top_k ? smaller(span->top_k, SHORT_TOP_K) : SHORT_TOP_K;
        span->top_logprobs = -1;
        span->chain = add_chain(&gpu->tables[TABLE_DRAFTS], &spans[i]);
    }
    head_request head = head_request_for(DRAFT_RESIDUAL, &table, batch.rows);
    list_key key = {LIST_DRAFTS, batch.rows,
                    .variant = (step_attention_splits(gpu, &batch) * (MAX_DRAFT_DEPTH + 1) + depth) * 8 +
                               head_variant(&head)};
    if (!draft_head_update(gpu, error) || !table_send(gpu, TABLE_DRAFTS, &table, sizeof table, error) ||
        !recorder_replay(gpu, key, step_record_drafts, &batch, error) || !lists_wait(gpu, error))
        return false;

    const step_results *results = device_staging_memory(gpu->results);
    for (int i = 0, row = 0; i < count; i++) {
        for (int guess = 0; guess < spans[i].depth && results->chosen[guess][row] != CHOICE_SKIPPED;
             guess++) {
            spans[i].drafts[guess] = larger(results->chosen[guess][row], 0); // any guess is safe
            spans[i].confidences[guess] = results->confidence[guess][row];
            spans[i].drafted++;
        }
        row += spans[i].depth > 0;
    }
    return true;
}

bool gpu_accept(backend *self, decode_span *spans, int count, qw_error *error) {
    gpu_backend *gpu = (gpu_backend *)self;
    int depth = 0;
    for (int i = 0; i < count; i++) {
        const step_span *span = &gpu->step.table.spans[i];
        ring_owner *owner = &gpu->ring_owners[span->ring];
        spans[i].drafted = 0;
        owner->position += spans[i].kept;
        owner->in_use = spans[i].kept > 0;
        if (!shapes_have_head(&gpu->shapes))
            continue;
        cheap_head_learn(&spans[i], gpu->step.head_outcomes + span->first_row);
        depth = larger(depth, spans[i].depth);
    }
    gpu->step.has_logits = false;
    if (!gpu->shapes.with_mtp)
        return depth == 0 || fail(error, QW_ERROR_INPUT, "there is no MTP head to draft with");
    return keep_mtp_up(gpu, spans, count, error) && (depth == 0 || draft(gpu, spans, count, depth, error));
}
