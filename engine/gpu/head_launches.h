// One function for each kernel of the output head: its geometry, its arguments and its cost.
// step_forward.c has their order, and kernels/head/ says what each computes.
#pragma once

#include "engine/gpu/costs.h"
#include "engine/gpu/recorder.h"

// Rows [first_row, first_row + rows) of a residual. Their samplers are those of TABLE_STEP's first rows.
typedef struct {
    scratch_id residual;
    int first_row, rows;
    bool has_full_rows,
        has_cheap_rows; // without cheap ones, every row gets the full head whatever the table says
    bool with_logprobs;
    const step_table *table; // NULL, or what the device has, for counting bytes
} head_request;

typedef struct {
    recorder *record;
    head_request request;
    table_id table;
    device_buffer *norm;
    device_buffer *high, *low, *ranges;
    int tile_count;
    rule_cost rules;
} head_pass;

// For the first `rows` of a table.
head_request head_request_for(scratch_id residual, const step_table *table, int rows);
// What of a request its recorded list depends on, as a number below 8.
int head_variant(const head_request *request);

head_pass head_of_model(recorder *record, const head_request *request);
head_pass head_of_drafts(recorder *record, const head_request *request);

// Without rules these two make only the logits, and read no table.
void head_stage(const head_pass *pass, bool with_rules);
void head_scan(const head_pass *pass, bool with_rules);
void head_rescore(const head_pass *pass);
void head_score_again(const head_pass *pass);
void head_select(const head_pass *pass, int draft);
void head_list_logprobs(const head_pass *pass);
void head_fetch_results(const head_pass *pass);

typedef struct {
    int changes, groups;
} draft_copy;

// A list_writer, for a draft_copy.
void head_copy_for_drafts(recorder *record, const void *copy);
