// Decodes an arithmetic instruction into steps: read each source into lanes of one format, compute, convert
// to the destination's type, set the flags, and write. Steps are left out wherever a register already has the
// right form.
#include <stdlib.h>

#include "tests/xe3/interpreter/steps.h"

// An array of lanes. Where the format alone does not say how to widen or compare it, `is_unsigned` does.
typedef struct {
    uint32_t place;
    lane_format format;
    bool is_unsigned;
} value;

typedef struct {
    const instruction *source;
    xe3_code *code;
    bool writes_all_lanes; // of 16 or 32
    uint32_t first_step, temporaries;
    const char *problem; // the first
} lowering;

static bool is_opcode(const lowering *self, const char *opcode) {
    return strcmp(self->source->opcode, opcode) == 0;
}

static void refuse(lowering *self, const char *problem) {
    self->problem = self->problem ? self->problem : problem;
}

static void append(xe3_code *code, step added) {
    if ((code->step_count & (code->step_count - 1)) == 0) {
        step *more = realloc(code->steps, (2 * (size_t)code->step_count + 1) * sizeof added);
        if (!more)
            violation("out of memory");
        code->steps = more;
    }
    code->steps[code->step_count++] = added;
}

static void emit(lowering *self, step added) {
    if (!added.run)
        refuse(self, "unknown types for this opcode");
    added.lanes = (uint8_t)self->source->lanes;
    append(self->code, added);
}

// Emits a step whose result goes to a new temporary.
static value compute(lowering *self, lane_format format, bool is_unsigned, step added) {
    if (self->temporaries == TEMPORARY_COUNT)
        refuse(self, "too many steps");
    added.to = TEMPORARIES + self->temporaries++ * TEMPORARY_BYTES;
    emit(self, added);
    return (value){added.to, format, is_unsigned};
}

static value apply(lowering *self, const char *name, value a, value b, value c, int detail) {
    step_function *run = find_arithmetic(name)->run[a.format];
    return compute(self, a.format, a.is_unsigned,
                   (step){run, .a = a.place, .b = b.place, .c = c.place, .detail = (uint8_t)detail});
}

static value apply_to(lowering *self, const char *name, value a, int detail) {
    return apply(self, name, a, a, a, detail);
}

static lane_format format_of(data_type type) {
    return type == DF ? REAL64 : is_real(type) ? REAL32 : size_of(type) == 8 ? INT64 : INT32;
}

static value convert_once(lowering *self, value from, data_type from_type, data_type to_type) {
    return compute(self, format_of(to_type), to_type == UQ,
                   (step){converter(from_type, to_type), .a = from.place});
}

// From a real, it gives all 64 bits of the integer, which have no sign if `to_unsigned_64` is set.
static value convert(lowering *self, value from, lane_format to, bool to_unsigned_64) {
    if (from.format == INT32 && to == REAL32 && !from.is_unsigned)
        return convert_once(self, from, D, F);
    if (from.format == INT32 && to != INT32)
        from = convert_once(self, from, from.is_unsigned ? UD : D, Q);
    if (from.format == REAL32 && to != REAL32)
        from = convert_once(self, from, F, DF);
    if (from.format == REAL64 && to != REAL64)
        from = convert_once(self, from, DF, to == REAL32 ? F : to_unsigned_64 ? UQ : Q);
    if (from.format == INT64 && to != INT64)
        from = convert_once(self, from, from.is_unsigned && to != INT32 ? UQ : Q,
                            to == INT32    ? D
                            : to == REAL32 ? F
                                           : DF);
    return from;
}

// The lanes are `bits`, or for V and UV its eight nibbles in turn. They are laid down in the format that is
// wanted if that is one for integers.
static value constant(lowering *self, data_type type, uint64_t bits, lane_format wanted) {
    lane_format format = wanted == INT64 && !is_real(type) ? INT64
                         : size_of(type) == 8              ? format_of(type)
                                                           : INT32;
    bool is_packed = type == V || type == UV;
    int width = is_packed ? 4 : 8 * size_of(type), count = self->source->lanes <= 16 ? 16 : 32;
    size_t size = (size_t)lane_bytes(format);
    char lanes[TEMPORARY_BYTES];
    for (int i = 0; i < count; i++) {
        uint64_t on_top = (is_packed ? bits >> i % 8 * 4 : bits) << (64 - width),
                 lane =
                     is_signed(type) ? (uint64_t)((int64_t)on_top >> (64 - width)) : on_top >> (64 - width);
        memcpy(lanes + (size_t)i * size, &lane, size);
    }
    return (value){constant_place(lanes, (size_t)count * size), type == F ? REAL32 : format,
                   type == UQ || (type == UD && format == INT32)};
}

// The distance between one lane's element and the next, or -1 if it varies.
static int stride_of(const operand *each, int lanes) {
    operand_region shape = each->region;
    if (lanes == 1)
        return 1;
    if (shape.width == 1)
        return shape.vertical;
    return shape.width >= lanes || shape.vertical == shape.width * shape.horizontal ? shape.horizontal : -1;
}

// A half comes as its bits.
static value read_elements(lowering *self, const operand *from) {
    int stride = stride_of(from, self->source->lanes);
    value direct = {from->place, from->type == HF ? INT32 : format_of(from->type),
                    from->type == UD || from->type == UQ};
    if (from->kind == OPERAND_REGISTER && stride == 1 && size_of(from->type) >= 4)
        return direct;
    step_function *run = from->kind == OPERAND_INDIRECT            ? read_indirect
                         : from->kind == OPERAND_INDIRECT_PER_LANE ? read_indirect_per_lane
                                                                   : strided_reader(from->type, stride);
    return compute(self, direct.format, direct.is_unsigned,
                   (step){run ? run : read_region, .a = from->place, .detail = (uint8_t)from->type,
                          .region = from->region, .offset = (int16_t)from->offset});
}

static value read_source(lowering *self, const operand *from, lane_format format) {
    value lanes;
    if (from->kind == OPERAND_NULL || from->type > (from->kind == OPERAND_IMMEDIATE ? V : DF)) {
        refuse(self, "unknown operand");
        return (value){.format = format};
    }
    if (from->kind == OPERAND_REGISTER && from->type == HF && stride_of(from, self->source->lanes) == 1) {
        lanes = compute(self, REAL32, false, (step){packed_half_reader(), .a = from->place});
    } else {
        lanes = from->kind == OPERAND_IMMEDIATE ? constant(self, from->type, from->bits, format)
                                                : read_elements(self, from);
        if (from->type == HF)
            lanes = convert_once(self, lanes, HF, F);
    }
    lanes = convert(self, lanes, format, false);
    if (from->absolute && !lanes.is_unsigned)
        lanes = apply_to(self, "abs", lanes, 0);
    if (from->negated || from->inverted)
        lanes = apply_to(self, from->negated ? "negate" : "not", lanes, 0);
    return lanes;
}

static bool has_source(const instruction *source, data_type type) {
    for (int i = 0; i < source->source_count; i++)
        if (source->sources[i].type == type)
            return true;
    return false;
}

static bool may_be_negative(const instruction *source) {
    for (const operand *each = source->sources; each < source->sources + source->source_count; each++) {
        bool is_small_immediate = each->kind == OPERAND_IMMEDIATE && each->type != V && each->bits < 0x8000;
        if (each->negated || (is_signed(each->type) && !is_small_immediate))
            return true;
    }
    return false;
}

// The hardware computes integers exactly and then truncates, so 32 bits do unless the upper ones matter.
static lane_format execution_format(const lowering *self) {
    const instruction *source = self->source;
    if (has_source(source, DF))
        return REAL64;
    if (has_source(source, F) || has_source(source, HF))
        return REAL32;
    bool compares = is_opcode(self, "cmp") || (is_opcode(self, "sel") && source->condition != ALWAYS);
    bool needs_64 = has_source(source, Q) || has_source(source, UQ) ||
                    format_of(source->destination.type) == INT64 || source->saturates ||
                    (compares && has_source(source, UD) && may_be_negative(source)) ||
                    is_opcode(self, "mach") || is_opcode(self, "addc") || is_opcode(self, "subb");
    return needs_64 ? INT64 : INT32;
}

static void write_lanes(lowering *self, const operand *to, value lanes) {
    int lane_count = self->source->lanes, stride = stride_of(to, lane_count);
    bool is_whole = self->writes_all_lanes && to->kind == OPERAND_REGISTER;
    step *last =
        self->code->step_count > self->first_step ? &self->code->steps[self->code->step_count - 1] : NULL;
    bool last_may_overlap =
        last && last->run != read_region && last->run != read_indirect && last->run != read_indirect_per_lane;
    if (to->kind == OPERAND_INDIRECT_PER_LANE || stride < 0)
        refuse(self, "unknown destination");
    if (is_whole && stride == 1 && to->type == HF) {
        emit(self, (step){packed_half_writer(), .to = to->place, .a = lanes.place});
    } else if (is_whole && stride == 1 && size_of(to->type) >= 4 && last_may_overlap &&
               last->to == lanes.place && lanes.place >= TEMPORARIES) {
        last->to = to->place;
    } else {
        step_function *whole = is_whole ? strided_writer(to->type, stride) : NULL;
        if (to->type == HF)
            lanes = convert_once(self, lanes, F, HF);
        else if (!whole && lane_count > 1 && lanes.place < TEMPORARIES) // the two registers may overlap
            lanes =
                compute(self, lanes.format, false,
                        (step){strided_reader(lane_bytes(lanes.format) == 8 ? Q : D, 1), .a = lanes.place});
        step_function *some = to->kind == OPERAND_INDIRECT ? write_indirect : write_masked;
        emit(self, (step){whole ? whole : some, .to = to->place, .a = lanes.place, .b = to->place,
                          .detail = (uint8_t)to->type, .region = {(uint8_t)stride, 1, 0},
                          .offset = (int16_t)to->offset});
    }
    if (to->place == CONTROL_REGISTER)
        emit(self, (step){control_register_changed, .to = to->place});
}

static value compare(lowering *self, value a, value b, bool is_unsigned) {
    step_function *run = comparer(a.format, is_unsigned, self->source->condition);
    return compute(self, INT32, false, (step){run, .a = a.place, .b = b.place});
}

static value compare_with_zero(lowering *self, value lanes, bool is_unsigned) {
    return compare(self, lanes, constant(self, UQ, 0, INT64), is_unsigned);
}

static void set_flags(lowering *self, value truths) {
    const instruction *source = self->source;
    emit(self,
         (step){write_flags, .a = truths.place, .detail = source->condition_flag + source->choice.first});
}

// Gives the result its destination's range and format. A condition then tests what will be written.
static void finish(lowering *self, value result, bool sets_flags) {
    const operand *to = &self->source->destination;
    lane_format format = format_of(to->type);
    bool is_from_real = result.format == REAL32 || result.format == REAL64;
    if (is_real(to->type)) {
        result = convert(self, result, format, false);
        if (self->source->saturates)
            result = apply_to(self, "saturate", result, 0);
    } else if (is_from_real || self->source->saturates) {
        if (!is_from_real &&
            (has_source(self->source, UQ) || (size_of(to->type) == 8 && !is_opcode(self, "mov"))))
            refuse(self, "unknown saturation");
        result = convert(self, result, INT64, to->type == UQ);
        if (!is_from_real || size_of(to->type) < 8)
            result = apply_to(self, "saturate", result, (int)to->type);
    }
    result = convert(self, result, format, false);
    if (sets_flags) {
        value tested = result;
        if (!is_real(to->type) && size_of(to->type) < 4)
            tested = compute(self, INT32, false,
                             (step){strided_reader(to->type, 4 / size_of(to->type)), .a = result.place});
        set_flags(self, compare_with_zero(self, tested, !is_signed(to->type)));
    }
    if (to->kind != OPERAND_NULL)
        write_lanes(self, to, result);
}

static void lower_comparison(lowering *self, value a, value b, bool is_unsigned) {
    value truths = compare(self, a, b, is_unsigned);
    set_flags(self, truths);
    operand to = self->source->destination; // which gets all ones, whatever its type
    to.type = size_of(to.type) == 8 ? Q : size_of(to.type) == 4 ? D : size_of(to.type) == 2 ? W : B;
    if (to.kind != OPERAND_NULL)
        write_lanes(self, &to, convert(self, truths, format_of(to.type), false));
}

// These have a 64-bit result. One half goes to the destination, and the other to the accumulator.
// The compiler puts a mul before each mach and macl to start the product, which here is made whole again.
static void lower_two_halves(lowering *self, value a, value b) {
    bool is_product = is_opcode(self, "mach");
    if (is_opcode(self, "subb"))
        b = apply_to(self, "negate", b, 0);
    value low = apply(self, is_product ? "mul" : "add", a, b, b, 0),
          high =
              apply(self, "shr", low, constant(self, UD, is_opcode(self, "subb") ? 63 : 32, INT64), low, 0);
    operand accumulator = {OPERAND_REGISTER, UD, ACCUMULATORS, .region = {1, 1, 0}};
    if (is_product) {
        write_lanes(self, &accumulator, convert(self, low, INT32, false));
        finish(self, high, self->source->condition != ALWAYS);
    } else {
        write_lanes(self, &accumulator, convert(self, high, INT32, false));
        finish(self, low, self->source->condition != ALWAYS);
    }
}

// What an opcode's step needs to know beyond its lanes.
static int detail_of(const instruction *source) {
    if (strncmp(source->opcode, "bfn.", 4) == 0)
        return (int)strtol(source->opcode + 4, NULL, 16);
    if (strcmp(source->opcode, "dp4a") == 0)
        return is_signed(source->sources[1].type) | is_signed(source->sources[2].type) << 1;
    return (int)source->sources[0].type;
}

static void lower(lowering *self) {
    const instruction *source = self->source;
    lane_format format = execution_format(self);
    value in[3] = {{.format = format}};
    for (int i = 0; i < source->source_count; i++)
        in[i] = read_source(self, &source->sources[i], format);
    bool is_unsigned = has_source(source, format == INT64 ? UQ : UD),
         has_condition = source->condition != ALWAYS;
    if (is_opcode(self, "mov")) {
        finish(self, in[0], has_condition);
    } else if (is_opcode(self, "cmp")) {
        lower_comparison(self, in[0], in[1], is_unsigned);
    } else if (is_opcode(self, "sel")) {
        static const char *const EXTREMES[2][2] = {{"max", "min"}, {"umax", "umin"}};
        if (source->condition == EQUAL || source->condition == NOT_EQUAL ||
            (has_condition && source->choice.predicate != NO_PREDICATE))
            refuse(self, "unknown condition");
        const char *name =
            has_condition ? EXTREMES[is_unsigned][source->condition <= LESS_OR_EQUAL] : "select";
        finish(self, apply(self, name, in[0], in[1], in[2], 0), false);
    } else if (is_opcode(self, "csel")) {
        finish(self, apply(self, "blend", in[0], in[1], compare_with_zero(self, in[2], is_unsigned), 0),
               false);
    } else if (is_opcode(self, "mach") || is_opcode(self, "addc") || is_opcode(self, "subb")) {
        lower_two_halves(self, in[0], in[1]);
    } else {
        const char *name = strncmp(source->opcode, "bfn.", 4) == 0 ? "bfn"
                           : is_opcode(self, "macl")               ? "mul"
                                                                   : source->opcode;
        const arithmetic *found = find_arithmetic(name);
        if (!found || found->sources != source->source_count) {
            self->problem = "unknown opcode";
            return;
        }
        if (is_opcode(self, "shr") && is_signed(source->sources[0].type) &&
            size_of(source->sources[0].type) < lane_bytes(format))
            refuse(self, "unknown types for this opcode");
        finish(self, apply(self, name, in[0], in[1], in[2], detail_of(source)), has_condition);
    }
}

// A move or a choice between operands of one type keeps their bits, even those of a NaN. The compiler moves
// integers as reals too.
static instruction without_needless_reals(const instruction *source) {
    instruction plain = *source;
    data_type type = source->destination.type;
    if ((strcmp(source->opcode, "mov") != 0 && strcmp(source->opcode, "sel") != 0) || !is_real(type) ||
        source->saturates || source->condition != ALWAYS)
        return *source;
    plain.destination.type = type == HF ? UW : type == F ? UD : UQ;
    for (operand *each = plain.sources; each < plain.sources + plain.source_count; each++) {
        if (each->type != type || each->negated || each->absolute)
            return *source;
        each->type = plain.destination.type;
    }
    return plain;
}

const char *decode_arithmetic(const instruction *source, xe3_code *code, operation *out) {
    instruction plain = without_needless_reals(source);
    if (plain.destination.type > DF)
        return "unknown destination";
    out->action = strcmp(source->opcode, "sel") == 0 ? DO_SELECTING_STEPS : DO_STEPS;
    // Most instructions act on all their lanes, which allows fewer and simpler steps.
    for (int all_lanes = 0; all_lanes <= (source->lanes >= 16); all_lanes++) {
        lowering self = {&plain, code, all_lanes, .first_step = code->step_count};
        lower(&self);
        append(code, (step){0});
        if (self.problem)
            return self.problem;
        out->steps.for_all_lanes = self.first_step;
        if (!all_lanes)
            out->steps.for_some_lanes = self.first_step;
    }
    return NULL;
}
