#include "model/openvino/bind.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "model/openvino/files.h"

enum { MAX_NAME = 512 };

static bool has_failed(const binder *self) {
    return self->fault.kind != QW_OK;
}

#define REFUSE(self, ...) (has_failed(self) ? false : fail(&(self)->fault, QW_ERROR_INPUT, __VA_ARGS__))

static bool is_float(const ir_constant *constant) {
    return constant->has_weight_type &&
           (constant->type == TYPE_F16 || constant->type == TYPE_BF16 || constant->type == TYPE_F32);
}

static bool has_groups(element_type type) {
    return type == TYPE_U4 || type == TYPE_I4 || type == TYPE_U2;
}

// Shapes, axes and masks.
static bool is_bookkeeping(const ir_constant *constant) {
    const char *type = constant->type_name;
    return strcmp(type, "i64") == 0 || strcmp(type, "i32") == 0 || strcmp(type, "boolean") == 0;
}

// The scales or zero points of another constant.
static bool is_companion(const ir_constant *constant) {
    const char *ending = strrchr(constant->name, '/');
    return ending && (strcmp(ending, "/scale") == 0 || strcmp(ending, "/zero_point") == 0);
}

static bool drop_suffix(char *name, const char *suffix) {
    size_t length = strlen(name), suffix_length = strlen(suffix);
    if (length < suffix_length || strcmp(name + length - suffix_length, suffix) != 0)
        return false;
    name[length - suffix_length] = '\0';
    return true;
}

// Versions of the exporter differ in what they append to a weight's name.
static bool is_named(const ir_constant *constant, const char *pattern) {
    char stem[MAX_NAME];
    size_t length = strlen(constant->name);
    if (length >= sizeof stem || is_companion(constant))
        return false;
    memcpy(stem, constant->name, length + 1);
    drop_suffix(stem, "_compressed");
    if (!drop_suffix(stem, ".weight"))
        drop_suffix(stem, "._openvino_orig_weight");
    return fnmatch(pattern, stem, 0) == 0;
}

static ir_constant *find_matrix(binder *self, const char *role, const char *ending) {
    char pattern[MAX_NAME];
    snprintf(pattern, sizeof pattern, "*%s%s%s", *ending == '*' ? "" : ".", self->scope, ending);
    ir_constant *found = NULL;
    for (size_t i = 0; i < self->ir->constant_count; i++) {
        ir_constant *constant = &self->ir->constants[i];
        if (constant->rank < 2 || constant->count < 2 || is_bookkeeping(constant) ||
            !is_named(constant, pattern))
            continue;
        if (found || constant->bound)
            REFUSE(self, "%s is a second constant for %s%s", constant->name, self->scope, role);
        found = constant;
    }
    if (!found)
        REFUSE(self, "no constant holds %s%s, which config.json calls for", self->scope, role);
    return has_failed(self) ? NULL : found;
}

// The scales or zero points of `weights`: NULL if there are none, or they are not what they must be.
static const uint8_t *bind_companion(binder *self, const ir_constant *weights, const char *suffix,
                                     element_type type, uint64_t count, uint64_t *bytes) {
    size_t length = strlen(weights->name);
    for (size_t i = 0; i < self->ir->constant_count; i++) {
        ir_constant *constant = &self->ir->constants[i];
        if (strncmp(constant->name, weights->name, length) != 0 ||
            strcmp(constant->name + length, suffix) != 0)
            continue;
        if (!constant->has_weight_type || constant->type != type || constant->count != count) {
            REFUSE(self, "%s has %" PRIu64 " %s values, not %" PRIu64 " %s. " OPENVINO_ADVICE, constant->name,
                   constant->count, constant->type_name, count, element_type_name(type));
            return NULL;
        }
        constant->bound = true;
        *bytes += constant->size;
        return self->ir->bin.bytes + constant->offset;
    }
    return NULL;
}

// 2- and 4-bit weights are [rows...][groups][group], all others [rows...][columns] or [rows][columns...].
static bool check_layout(binder *self, const ir_constant *constant, int rows, int columns) {
    if (!constant->has_weight_type)
        return REFUSE(
            self, "%s is stored as %s, and qwarc reads only u2, u4, i4, u8, i8 and floats. " OPENVINO_ADVICE,
            constant->name, constant->type_name);
    uint64_t last = constant->shape[constant->rank - 1], row_length = last;
    if (has_groups(constant->type)) {
        if (last != 32 && last != 64 && last != 128)
            return REFUSE(self,
                          "%s has groups of %" PRIu64 "; the kernels need 32, 64 or 128. " OPENVINO_ADVICE,
                          constant->name, last);
        row_length *= constant->rank > 2 ? constant->shape[constant->rank - 2] : 1;
    } else if (constant->shape[0] == (uint64_t)rows) {
        row_length = constant->count / rows;
    }
    if (row_length != (uint64_t)columns || constant->count != (uint64_t)rows * columns)
        return REFUSE(self, "%s is %" PRIu64 " x %" PRIu64 ", but config.json calls for %d x %d",
                      constant->name, constant->count / row_length, row_length, rows, columns);
    return true;
}

static matrix view(const binder *self, const ir_constant *constant, int rows, int columns) {
    return (matrix){.type = constant->type,
                    .rows = rows,
                    .columns = columns,
                    .group = has_groups(constant->type) ? (int)constant->shape[constant->rank - 1] : columns,
                    .values = self->ir->bin.bytes + constant->offset};
}

static const char *keep(binder *self, const char *text) {
    return arena_copy_text(&self->storage->memory, text, strlen(text));
}

static void record(binder *self, const char *role, ir_constant *constant, matrix stored, uint64_t bytes) {
    char name[MAX_NAME];
    snprintf(name, sizeof name, "%s%s%s", self->role_prefix, self->scope, role);
    model_binding binding = {.role = keep(self, name),
                             .file = keep(self, strrchr(self->ir->bin_path, '/') + 1),
                             .constant = keep(self, constant->name),
                             .stored = stored,
                             .offset = constant->offset,
                             .bytes = bytes};
    buffer_append(&self->storage->bindings, &binding, sizeof binding);
    constant->bound = true;
}

// Binds a constant of a weight type, with the scales and zero points that its type calls for.
static matrix bind_stored(binder *self, const char *role, ir_constant *constant, int rows, int columns) {
    matrix bound = view(self, constant, rows, columns);
    uint64_t bytes = constant->size, groups = constant->count / bound.group;
    if (!is_float(constant)) {
        bound.scales = bind_companion(self, constant, "/scale", TYPE_F16, groups, &bytes);
        if (!bound.scales)
            REFUSE(self, "%s has no scales", constant->name);
    }
    if (bound.type == TYPE_U4 || bound.type == TYPE_U8) {
        bound.zero_points = bind_companion(self, constant, "/zero_point", bound.type, groups, &bytes);
        if (!bound.zero_points)
            REFUSE(self, "%s has no zero points", constant->name);
    }
    if (bound.type == TYPE_U2) { // it is symmetric: NNCF stores one zero point, the middle code, for all
        const uint8_t *zero = bind_companion(self, constant, "/zero_point", TYPE_I8, 1, &bytes);
        bool is_stand_in = self->ir->bin.descriptor < 0;
        if (!zero || (*zero != 2 && !is_stand_in))
            REFUSE(self, "%s must have the one zero point 2", constant->name);
    }
    record(self, role, constant, bound, bytes);
    return bound;
}

matrix bind_matrix(binder *self, const char *role, const char *pattern, int rows, int columns) {
    ir_constant *constant = has_failed(self) ? NULL : find_matrix(self, role, pattern ? pattern : role);
    if (!constant || !check_layout(self, constant, rows, columns))
        return (matrix){0};
    return bind_stored(self, role, constant, rows, columns);
}

static ir_constant *find_vector(binder *self, const char *role, const char *module, const char *operation,
                                int count) {
    // "norm" alone must not match "layers.0.linear_attn.norm".
    char inside[MAX_NAME];
    snprintf(inside, sizeof inside, ".%s%s/", self->scope, module);
    ir_constant *found = NULL;
    for (size_t i = 0; i < self->ir->use_count; i++) {
        const ir_use *use = &self->ir->uses[i];
        if (use->constant->count != (uint64_t)count || !is_float(use->constant) ||
            strcmp(use->type, operation) != 0 || !strstr(use->name, inside) ||
            (!*self->scope && strstr(use->name, ".layers.")))
            continue;
        if (found && found != use->constant)
            REFUSE(self, "%s is a second constant for %s%s", use->constant->name, self->scope, role);
        found = use->constant;
    }
    if (!found)
        REFUSE(self, "no constant of %d values holds %s%s, which config.json calls for", count, self->scope,
               role);
    return has_failed(self) ? NULL : found;
}

const float *bind_vector(binder *self, const char *role, const char *module, const char *operation,
                         int count) {
    ir_constant *constant = has_failed(self) ? NULL : find_vector(self, role, module, operation, count);
    if (!constant)
        return NULL;
    matrix stored = view(self, constant, 1, count);
    float *values = arena_allocate(&self->storage->memory, count, sizeof *values);
    matrix_row(&stored, 0, values);
    for (int i = 0; i < count; i++)
        if (!isfinite(values[i]))
            REFUSE(self, "%s%s is not finite: its .bin is damaged, or belongs to another export", self->scope,
                   role);
    record(self, role, constant, stored, constant->size);
    return values;
}

// NNCF takes the frequencies for the weights of a product, and under `--group-size-fallback adjust` stores
// them in 8 bits, each with a scale of its own.
matrix bind_frequencies(binder *self) {
    enum { FREQUENCIES = ROTARY_SIZE / 2 };
    matrix stored = {0};
    for (size_t i = 0; i < self->ir->use_count; i++) {
        ir_constant *constant = self->ir->uses[i].constant;
        if (constant->count != FREQUENCIES || !constant->has_weight_type || has_groups(constant->type) ||
            is_companion(constant) ||
            !(strstr(self->ir->uses[i].name, "rotary_emb") || strstr(constant->name, "rotary_emb")))
            continue;
        if (!constant->bound)
            stored = bind_stored(self, "rotary_emb.inv_freq", constant, FREQUENCIES, 1);
    }
    return stored;
}

bool bind_finish(binder *self, int smallest_weight, qw_error *error) {
    for (size_t i = 0; i < self->ir->constant_count; i++) {
        const ir_constant *constant = &self->ir->constants[i];
        if (!constant->bound && !is_bookkeeping(constant) && constant->count >= (uint64_t)smallest_weight)
            REFUSE(self, "constant %s (%" PRIu64 " %s values) is left over: the model has no place for it",
                   constant->name, constant->count, constant->type_name);
    }
    return !has_failed(self) ||
           fail(error, QW_ERROR_INPUT, "%s: %s", self->ir->xml_path, self->fault.message);
}
