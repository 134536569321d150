#include "engine/gpu/format_macros.h"

static const char *const role_names[ROLE_COUNT] = {"IN",   "OUT",  "ROUTER",   "GATE",
                                                   "DOWN", "HEAD", "EMBEDDING"};

static void define_up_formats(buffer *source, const formats_in_use *in_use) {
    buffer_printf(source, "#define GATE_UP_FORMATS %uu\n#define UP_FORMATS_WITH(gate) (",
                  formats_of_gate_up(in_use));
    for (weight_format gate = 0; gate < FORMAT_COUNT; gate++)
        if (in_use->up_with[gate])
            buffer_printf(source, "(gate) == %u ? %uu : ", gate, in_use->up_with[gate]);
    buffer_append_string(source, "0u)\n");
}

void define_formats(buffer *source, const gpu_shapes *shapes, role_set roles) {
    format_set used = roles >> ROLE_HEAD & 1 ? format_bit(FORMAT_U4) : 0; // for the drafts' nibbles
    for (matrix_role role = 0; role < ROLE_COUNT; role++) {
        if (!(roles >> role & 1))
            continue;
        format_set set = shapes->formats.of[role];
        if (role >= ROLE_HEAD) { // as bytes it is no packed matrix, and any format serves the code left idle
            buffer_printf(source, "#define %s_IS_BYTES %d\n", role_names[role],
                          shapes_have_bytes_in(shapes, role));
            set = shapes_have_bytes_in(shapes, role) ? (used ? used & -used : format_bit(FORMAT_U4)) : set;
        }
        buffer_printf(source, "#define %s_FORMATS %uu\n", role_names[role], set);
        used |= role == ROLE_GATE ? formats_of_gate_up(&shapes->formats) : set;
    }
    if (roles >> ROLE_GATE & 1)
        define_up_formats(source, &shapes->formats);

    int shortest_run = shapes->group;
    buffer_printf(source, "#define USED_SET %uu\n#define USED_FORMATS(X, a, b, c, d)", used);
    for (weight_format format = 0; format < FORMAT_COUNT; format++) {
        if (used & format_bit(format)) {
            buffer_printf(source, " X(%s, a, b, c, d)", format_names[format]);
            shortest_run =
                format_table[format].run ? smaller(shortest_run, format_table[format].run) : shortest_run;
        }
    }
    buffer_printf(source, "\n#define SHORTEST_RUN %d\n", shortest_run);
}
