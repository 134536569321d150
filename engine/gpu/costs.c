#include "engine/gpu/costs.h"

#include <limits.h>
#include <math.h>

#include "engine/gpu/pack.h"

// How many of `count` things are taken at least once, if each row takes `each` of them at random.
static double expected_distinct(int count, int each, int rows) {
    return count * (1 - pow(1 - (double)each / count, rows));
}

double cost_table_tiles(const gpu_shapes *shapes, matrix_role role, double tiles) {
    weight_format format = shapes_format_of(shapes, role);
    return tiles * (double)format_tile_bytes(format, shapes->config.hidden, shapes->group) +
           (double)format_codebook_bytes(format);
}

// A token's codes share their cache lines with its whole tile, and its floats with one or three other tokens.
double cost_embedding(const gpu_shapes *shapes, int rows) {
    int hidden = shapes->config.hidden;
    double read =
        shapes_have_bytes_in(shapes, ROLE_EMBEDDING) ? (double)rows * hidden
        : format_is_float(shapes_format_of(shapes, ROLE_EMBEDDING))
            ? 8.0 * rows * hidden
            : cost_table_tiles(shapes, ROLE_EMBEDDING,
                               expected_distinct(shapes->config.vocabulary / TILE_COLUMNS, 1, rows));
    return read + cost_floats(rows, hidden);
}

static double codebook_bytes(const packed_matrix *weights, int first, int end) {
    format_set met = 0;
    for (int i = 0; i < weights->part_count; i++)
        if (first < weights->parts[i].first_column + weights->parts[i].columns &&
            end > weights->parts[i].first_column)
            met |= format_bit(weights->parts[i].formats[0]) | format_bit(weights->parts[i].formats[1]);
    double bytes = 0;
    for (; met; met &= met - 1)
        bytes += (double)format_codebook_bytes((weight_format)__builtin_ctz(met));
    return bytes;
}

double cost_columns(const packed_matrix *weights, int first, int end) {
    double bytes = codebook_bytes(weights, first, end);
    for (int i = 0; i < weights->part_count; i++) {
        int start = weights->parts[i].first_column, columns = weights->parts[i].columns;
        bytes += (double)weights->parts[i].bytes / columns *
                 larger(smaller(end, start + columns) - larger(first, start), 0);
    }
    return bytes;
}

double cost_matrix(const packed_matrix *weights) {
    return cost_columns(weights, 0, INT_MAX);
}

double cost_experts(const gpu_shapes *shapes, const packed_matrix *weights, int rows) {
    double routed = expected_distinct(shapes->config.experts, shapes->config.active_experts, rows);
    return cost_matrix(weights) - (1 - routed / shapes->config.experts) * (double)weights->parts[0].bytes;
}

// The experts' and the shared expert's gate, in whole tiles.
static int used_router_columns(const gpu_shapes *shapes) {
    return round_up(shapes->config.experts + 2, TILE_COLUMNS);
}

double cost_router(const gpu_shapes *shapes, const packed_matrix *router, int rows) {
    return cost_columns(router, 0, used_router_columns(shapes)) +
           cost_floats(rows + 1, shapes->config.hidden) +
           2 * cost_floats(rows, 2 * (shapes->config.experts + 2));
}

double cost_routing(const gpu_shapes *shapes, int rows, int logit_bytes) {
    // A pair's expert is written and read back. Its share, its trace and its place in a list are written.
    return (double)rows * logit_bytes * used_router_columns(shapes) +
           5 * cost_floats(rows, shapes->chosen_experts);
}

double cost_pair_lists(const gpu_shapes *shapes, int rows) {
    return 2.5 * cost_floats(1, COUNT_STRIDE) *
           expected_distinct(shapes->config.experts, shapes->config.active_experts, rows);
}

double cost_operands(const gpu_shapes *shapes, int rows, int depth) {
    return (double)divide_up(rows, STEP_TILE_TOKENS) * (double)shapes_operand_tile_bytes(shapes, depth);
}

double cost_staging(const gpu_shapes *shapes, int rows, int depth) {
    int unused_rows = round_up(rows, STEP_TILE_TOKENS) - rows;
    return cost_operands(shapes, rows, depth) - 2.0 * unused_rows * depth;
}

double cost_batch_product(const gpu_shapes *shapes, const packed_matrix *weights, int rows, int columns) {
    return cost_columns(weights, 0, columns) + cost_operands(shapes, rows, weights->depth) +
           cost_floats(rows, columns);
}

// The taps and the earlier inputs are read. Each row is read, and goes to both parts of the ring.
double cost_convolution(const gpu_shapes *shapes, int rows, int spans) {
    int channel_rows = rows == 0 ? 0 : CONV_TAPS + spans * (CONV_TAPS - 1) + 3 * rows;
    return cost_floats(channel_rows, shapes->conv_channels);
}

double cost_delta_rule(const gpu_shapes *shapes, int state_lag, int rows, int spans) {
    double writings = rows == 0 ? spans : fmin((double)rows / state_lag, spans);
    double replayed = spans * (state_lag + 1) / 2.0;
    return (spans + writings) * cost_floats(shapes->delta_output, DELTA_HEAD_SIZE) +
           replayed * cost_floats(1, shapes->conv_channels) + 3 * cost_floats(rows, shapes->delta_output);
}

// How many positions [first, end) come to, if they are written in aligned runs.
static int rounded_outwards(int first, int end, int run) {
    return (divide_up(end, run) - first / run) * run;
}

// A cache line of a page holds a few dimensions of 16 keys, or a word of values for each of 16 dimensions.
double cost_stored_keys(const gpu_shapes *shapes, int first_position, int end, int input_bytes) {
    double elements = shapes->config.kv_heads * HEAD_SIZE,
           value_bytes = (shapes->kv == QW_KV_INT8 ? 1 : 2) * elements,
           key_bytes = (double)shapes->page_bytes / PAGE_KEYS - value_bytes; // with the scales of both
    return 2 * elements * input_bytes * (end - first_position) +
           key_bytes * rounded_outwards(first_position, end, TILE_COLUMNS) +
           value_bytes * rounded_outwards(first_position, end, shapes->kv == QW_KV_F16 ? 2 : 4);
}

double cost_step_keys(const gpu_shapes *shapes, const step_table *table, int rows) {
    const row_input *inputs = table->inputs;
    double bytes = 0;
    for (int row = 0, first = 0; row < rows; row++) {
        if (row + 1 == rows || inputs[row + 1].pages != inputs[row].pages) { // the last of its sequence
            bytes +=
                cost_stored_keys(shapes, inputs[first].position, inputs[row].position + 1, sizeof(float));
            first = row + 1;
        }
    }
    return bytes;
}

double cost_pages(const gpu_shapes *shapes, int first_position, int end) {
    int pages = divide_up(end, PAGE_KEYS),
        old_pages = larger(first_position / PAGE_KEYS + 1 - RECENT_PAGES, 0);
    return (double)shapes->page_bytes * pages - (double)shapes->fine_page_bytes * old_pages;
}

attention_cost cost_step_attention(const gpu_shapes *shapes, int splits, const step_table *table, int rows) {
    attention_cost cost = {.row_bytes = cost_step_keys(shapes, table, rows) +
                                        cost_floats(rows, shapes->attention_output)};
    for (int row = 0; row < rows; row++) {
        int position = table->inputs[row].position;
        if (row + 1 == rows || table->rows[row + 1].draft == 0) // the last of its span
            cost.page_bytes += cost_pages(shapes, position - table->rows[row].draft, position + 1);
        cost.split_bytes += cost_floats(smaller(splits, position / PAGE_KEYS + 1), shapes->attention_output);
        cost.multiply_adds += 2.0 * shapes->attention_output * (position + 1);
    }
    return cost;
}

// A short top-k reads every tile that is as good as the k-th best of the work-items' best, and any other draw
// reads all.
static double selected_scores(const gpu_shapes *shapes, const step_span *span, int tokens) {
    int top_k = span->temperature > 0 ? span->top_k : 1;
    double work_items = fmin(smaller(tokens, shapes->token_count) / (4.0 * TILE_COLUMNS), WIDE_GROUP);
    if (top_k == 0 || top_k > MOST_LISTED_TOP_K || top_k >= work_items)
        return tokens;
    return fmin(-work_items * log1p(-top_k / work_items) * TILE_COLUMNS, tokens);
}

// The lines of the index and of the list that a row reads. A token's adjustment is looked up only if the
// row's mask allows it.
static double lookup_bytes(const gpu_shapes *shapes, const step_span *span, const step_row *row,
                           const int32_t *words) {
    const int line_tokens = 16, line_adjustments = 4;
    const uint16_t *mask = row->mask ? (const uint16_t *)(words + row->mask) : NULL;
    const token_adjustment *list = (const token_adjustment *)(words + span->adjustments);
    int lines = 0;
    for (int line = 0; span->adjustment_count && line < shapes->token_count / line_tokens; line++)
        lines += !mask || mask[line];
    for (int i = 0, last_line = -1; i < span->adjustment_count; i++)
        if (!mask || mask[list[i].token / line_tokens] >> list[i].token % line_tokens & 1) {
            lines += i / line_adjustments != last_line;
            last_line = i / line_adjustments;
        }
    return cost_lines(1) * lines;
}

rule_cost cost_rules(const gpu_shapes *shapes, const step_table *table, const int32_t *words, int rows,
                     int tokens) {
    int vocabulary = shapes->config.vocabulary;
    double span_lookups = 0;
    rule_cost cost = {0};
    for (int row = 0, last_span = -1, last_mask = 0; row < rows; row++) {
        const step_row *own = &table->rows[row];
        const step_span *span = &table->spans[own->span];
        cost.table_bytes += sizeof *own;
        if (own->is_skipped)
            continue;
        cost.score_bytes += sizeof(float) * selected_scores(shapes, span, tokens);
        if (span->top_logprobs >= 0)
            cost.logprob_bytes +=
                cost_floats(2, tokens / TILE_COLUMNS) + cost_floats(1 + span->top_logprobs, TILE_COLUMNS);
        if (own->span != last_span) {
            span_lookups = 0;
            cost.table_bytes += sizeof *span;
            cost.index_bytes += (double)sizeof(token_adjustment) * span->adjustment_count +
                                cost_lines(1) * expected_distinct(vocabulary / 16, 1, span->adjustment_count);
        }
        // A span's rows share what they look up, and neighbours may share a mask.
        double lookups = lookup_bytes(shapes, span, own, words);
        cost.rule_bytes +=
            fmax(lookups - span_lookups, 0) + (own->mask && own->mask != last_mask) * vocabulary / 8.0;
        span_lookups = fmax(span_lookups, lookups);
        last_span = own->span;
        last_mask = own->mask;
    }
    return cost;
}

double cost_nibbles(const gpu_shapes *shapes, double tiles) {
    return tiles * shapes->config.hidden * TILE_COLUMNS / 2;
}

// A token's nibbles share their cache lines with its whole tile. The tokens are taken to be scattered, and
// their places adjacent.
double cost_draft_changes(const gpu_shapes *shapes, int changes) {
    int read = smaller(changes, shapes->config.vocabulary / TILE_COLUMNS),
        written = divide_up(changes, TILE_COLUMNS);
    double split_tile = 2 * cost_nibbles(shapes, 1) + TILE_COLUMNS * sizeof(pack_range);
    return (shapes_have_bytes_in(shapes, ROLE_HEAD) ? read * split_tile
                                                    : cost_table_tiles(shapes, ROLE_HEAD, read)) +
           written * split_tile + cost_floats(3, changes);
}

double cost_rescored_tiles(const gpu_shapes *shapes, int groups, int rows) {
    double tiles = groups * expected_distinct(RESCORE_CANDIDATES, HEAD_SUB_GROUPS, rows);
    return cost_nibbles(shapes, tiles) + tiles * TILE_COLUMNS * sizeof(pack_range);
}
