#include "engine/gpu/stacks.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "kernels/shared.h"

static stack_part whole_matrix(const matrix *weights) {
    weight_format format = format_of(weights);
    return (stack_part){{weights}, .columns = weights->rows, .formats = {format, format}};
}

// Two small matrices that may share a tile. If their formats differ, f32 holds both exactly.
static stack_part joined(const matrix *first, const matrix *second, int columns, int tiles) {
    weight_format format = format_of(first) == format_of(second) ? format_of(first) : FORMAT_F32;
    return (stack_part){
        {first, second}, .columns = round_up(columns, tiles * TILE_COLUMNS), .formats = {format, format}};
}

static stack_part alternating(const matrix *even, const matrix *odd) {
    return (stack_part){{even, odd}, .alternates = true, 2 * even->rows, {format_of(even), format_of(odd)}};
}

stack stack_of_inputs(const layer_weights *layer) {
    const attention_weights *attention = &layer->attention;
    const delta_weights *delta = &layer->delta;
    if (layer->is_attention)
        return (stack){
            ROLE_IN,
            attention->k.columns,
            3,
            {whole_matrix(&attention->k), whole_matrix(&attention->v), whole_matrix(&attention->q)}};
    return (stack){ROLE_IN,
                   delta->qkv.columns,
                   3,
                   {whole_matrix(&delta->qkv),
                    joined(&delta->a, &delta->b, 2 * delta->a.rows, MOST_COLUMN_TILES),
                    whole_matrix(&delta->z)}};
}

stack stack_of_output(const layer_weights *layer) {
    return stack_of_one(layer->is_attention ? &layer->attention.out : &layer->delta.out, ROLE_OUT);
}

stack stack_of_router(const moe_weights *moe) {
    const matrix *gate = &moe->shared_router;
    stack_part part = joined(&moe->router, gate, moe->router.rows + 2, GEMV_TILES);
    if (format_of(&moe->router) == FORMAT_U4 && format_of(gate) == FORMAT_U8) // as in an export's last layer
        part = (stack_part){{&moe->router, gate, gate},
                            {NIBBLES_ALL, NIBBLES_HIGH, NIBBLES_LOW},
                            .columns = part.columns,
                            .formats = {FORMAT_U4, FORMAT_U4}};
    return (stack){ROLE_ROUTER, gate->columns, 1, {part}};
}

stack stack_of_gate_up(const moe_weights *moe) {
    return (stack){ROLE_GATE,
                   moe->gate.columns,
                   2,
                   {alternating(&moe->gate, &moe->up), alternating(&moe->shared_gate, &moe->shared_up)}};
}

stack stack_of_down(const moe_weights *moe) {
    return (stack){
        ROLE_DOWN, moe->down.columns, 2, {whole_matrix(&moe->down), whole_matrix(&moe->shared_down)}};
}

stack stack_of_one(const matrix *weights, matrix_role role) {
    return (stack){role, weights->columns, 1, {whole_matrix(weights)}};
}

static void survey_stack(stack stacked, formats_in_use *used, int *group) {
    for (const stack_part *part = stacked.parts; part < stacked.parts + stacked.part_count; part++) {
        used->of[stacked.role] |= format_bit(part->formats[0]);
        if (part->alternates)
            used->up_with[part->formats[0]] |= format_bit(part->formats[1]);
        for (int i = 0; i < MAX_PART_SOURCES && part->sources[i]; i++)
            if (part->formats[i % 2] != FORMAT_F32)
                *group = smaller(*group, format_group(part->sources[i]));
    }
}

static void survey_layer(const layer_weights *layer, formats_in_use *used, int *group) {
    const stack all[] = {stack_of_inputs(layer), stack_of_output(layer), stack_of_router(&layer->moe),
                         stack_of_gate_up(&layer->moe), stack_of_down(&layer->moe)};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        survey_stack(all[i], used, group);
}

int stacks_survey(const model *weights, bool with_mtp, formats_in_use *used) {
    int group = STRIP_DEPTH;
    *used = (formats_in_use){0};
    survey_stack(stack_of_one(&weights->embedding, ROLE_EMBEDDING), used, &group);
    survey_stack(stack_of_one(&weights->head, ROLE_HEAD), used, &group);
    for (int i = 0; i < weights->config.layers; i++)
        survey_layer(&weights->layers[i], used, &group);
    if (with_mtp) {
        survey_layer(&weights->mtp->layer, used, &group);
        survey_stack(stack_of_one(&weights->mtp->fc, ROLE_OUT), used, &group);
    }
    return group;
}

stack_column stack_column_at(const stack_part *part, int index) {
    if (part->alternates)
        return (stack_column){part->sources[index / TILE_COLUMNS % 2],
                              index / (2 * TILE_COLUMNS) * TILE_COLUMNS + index % TILE_COLUMNS, NIBBLES_ALL};
    for (int i = 0; i < MAX_PART_SOURCES && part->sources[i]; index -= part->sources[i++]->rows)
        if (index < part->sources[i]->rows)
            return (stack_column){part->sources[i], index, part->nibbles[i]};
    return (stack_column){0};
}
