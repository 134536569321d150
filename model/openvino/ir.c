#include "model/openvino/ir.h"

#include <expat.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/buffer.h"
#include "model/folder.h"

// <net> holds <layers> and <edges>. Anything deeper than a layer's <data> is a port or a Loop's body.
enum { DEPTH_NET = 1, DEPTH_ITEM = 3, DEPTH_DATA = 4 };
enum { MAX_XML_BYTES = 256 << 20, MAX_CONVERTS = 4 };
static const uint64_t MAX_NUMBER = UINT64_C(1) << 48; // so that no sum or size in bits overflows

typedef struct node {
    uint64_t id;
    const char *name, *type;
    ptrdiff_t constant;       // index, or -1
    const struct node *input; // of a Convert
} node;

typedef struct {
    uint64_t from, to;
} edge;

typedef struct {
    ir_file *ir;
    XML_Parser parser;
    int depth;
    bool in_constant;
    buffer nodes, edges, constants; // arrays of each
    qw_error fault;
} reader;

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

// Names end up in one-line messages, so control characters go.
static const char *keep_text(reader *self, const char *text) {
    char *copy = arena_copy_text(&self->ir->memory, text, strlen(text));
    for (char *at = copy; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = '?';
    return copy;
}

// Returns the text after the number, or NULL.
static const char *scan_number(const char *text, uint64_t *number) {
    text += strspn(text, " ");
    const char *start = text;
    for (*number = 0; *text >= '0' && *text <= '9' && *number <= MAX_NUMBER; text++)
        *number = *number * 10 + (uint64_t)(*text - '0');
    return text == start || *number > MAX_NUMBER ? NULL : text + strspn(text, " ");
}

static bool number_attribute(const char **attributes, const char *name, uint64_t *number) {
    const char *rest = scan_number(attribute(attributes, name), number);
    return rest && !*rest;
}

static bool scan_shape(const char *text, ir_constant *constant) {
    constant->count = 1;
    while (*text) {
        uint64_t size;
        text = scan_number(text, &size);
        if (!text || constant->rank == IR_MAX_RANK || (size && constant->count > MAX_NUMBER / size))
            return false;
        constant->shape[constant->rank++] = size;
        constant->count *= size;
        text += *text == ',';
    }
    return true;
}

static bool read_constant(reader *self, const char **attributes) {
    node *layer = (node *)(self->nodes.data + self->nodes.length) - 1;
    ir_constant constant = {.name = layer->name,
                            .type_name = keep_text(self, attribute(attributes, "element_type"))};
    if (!scan_shape(attribute(attributes, "shape"), &constant) ||
        !number_attribute(attributes, "offset", &constant.offset) ||
        !number_attribute(attributes, "size", &constant.size))
        return fail(&self->fault, QW_ERROR_INPUT, "constant %s has a bad shape, offset or size",
                    constant.name);
    for (element_type type = TYPE_U4; type <= TYPE_F32; type++) {
        if (strcmp(constant.type_name, element_type_name(type)) == 0) {
            constant.has_weight_type = true;
            constant.type = type;
        }
    }
    if (constant.has_weight_type && constant.count &&
        constant.size != element_bytes(constant.type, constant.count))
        return fail(&self->fault, QW_ERROR_INPUT,
                    "constant %s has %" PRIu64 " bytes for %" PRIu64 " %s values", constant.name,
                    constant.size, constant.count, constant.type_name);
    layer->constant = (ptrdiff_t)(self->constants.length / sizeof constant);
    buffer_append(&self->constants, &constant, sizeof constant);
    self->in_constant = false;
    return true;
}

static bool read_layer(reader *self, const char **attributes) {
    node layer = {.name = keep_text(self, attribute(attributes, "name")),
                  .type = keep_text(self, attribute(attributes, "type")),
                  .constant = -1};
    if (!number_attribute(attributes, "id", &layer.id))
        return fail(&self->fault, QW_ERROR_INPUT, "layer %s has a bad id", layer.name);
    buffer_append(&self->nodes, &layer, sizeof layer);
    self->in_constant = strcmp(layer.type, "Const") == 0;
    self->ir->uses_awq |= strstr(layer.name, "/awq_mul") != NULL;
    return true;
}

static bool read_edge(reader *self, const char **attributes) {
    edge link;
    if (!number_attribute(attributes, "from-layer", &link.from) ||
        !number_attribute(attributes, "to-layer", &link.to))
        return fail(&self->fault, QW_ERROR_INPUT, "an edge lacks the id of a layer");
    buffer_append(&self->edges, &link, sizeof link);
    return true;
}

static bool read_element(reader *self, const char *tag, const char **attributes) {
    if (self->depth == DEPTH_NET && strcmp(tag, "net") != 0)
        return fail(&self->fault, QW_ERROR_INPUT, "not an OpenVINO IR: it does not start with <net>");
    if (self->depth == DEPTH_ITEM && strcmp(tag, "layer") == 0)
        return read_layer(self, attributes);
    if (self->depth == DEPTH_ITEM && strcmp(tag, "edge") == 0)
        return read_edge(self, attributes);
    if (self->depth == DEPTH_DATA && self->in_constant && strcmp(tag, "data") == 0)
        return read_constant(self, attributes);
    if (strcmp(tag, "awq") == 0) // among NNCF's notes on how it compressed the file
        self->ir->uses_awq |= strcmp(attribute(attributes, "value"), "True") == 0;
    return true;
}

static void on_start(void *user, const char *tag, const char **attributes) {
    reader *self = user;
    self->depth++;
    if (!read_element(self, tag, attributes))
        XML_StopParser(self->parser, XML_FALSE);
}

static void on_end(void *user, const char *tag) {
    (void)tag;
    reader *self = user;
    if (self->depth-- == DEPTH_ITEM)
        self->in_constant = false;
}

static int compare_ids(const void *a, const void *b) {
    uint64_t left = ((const node *)a)->id, right = ((const node *)b)->id;
    return (left > right) - (left < right);
}

static bool is_convert(const node *layer) {
    return strcmp(layer->type, "Convert") == 0;
}

// Follows the edges from each constant, through Converts, to the operations that use it.
static bool find_uses(reader *self) {
    ir_file *ir = self->ir;
    node *nodes = (node *)self->nodes.data;
    edge *edges = (edge *)self->edges.data;
    size_t node_count = self->nodes.length / sizeof *nodes, edge_count = self->edges.length / sizeof *edges;
    if (!ir->constant_count)
        return fail(&self->fault, QW_ERROR_INPUT, "the graph has no constants");
    qsort(nodes, node_count, sizeof *nodes, compare_ids);

    for (size_t i = 0; i < edge_count; i++) {
        edge *link = &edges[i];
        node *from = bsearch(&(node){.id = link->from}, nodes, node_count, sizeof *nodes, compare_ids);
        node *to = bsearch(&(node){.id = link->to}, nodes, node_count, sizeof *nodes, compare_ids);
        if (!from || !to)
            return fail(&self->fault, QW_ERROR_INPUT, "an edge names layer %" PRIu64 ", which is not there",
                        from ? link->to : link->from);
        if (is_convert(to))
            to->input = from;
        *link = (edge){from - nodes, to - nodes}; // from here on, indices
    }

    ir->uses = arena_allocate(&ir->memory, edge_count + 1, sizeof *ir->uses);
    for (size_t i = 0; i < edge_count; i++) {
        const node *from = &nodes[edges[i].from], *to = &nodes[edges[i].to];
        for (int converts = 0; from->input && converts < MAX_CONVERTS; converts++)
            from = from->input;
        if (from->constant >= 0 && !is_convert(to))
            ir->uses[ir->use_count++] = (ir_use){&ir->constants[from->constant], to->name, to->type};
    }
    return true;
}

static bool parse(reader *self, const mapped_file *xml) {
    if (xml->size > MAX_XML_BYTES)
        return fail(&self->fault, QW_ERROR_INPUT, "too large for a graph");
    XML_SetUserData(self->parser, self);
    XML_SetElementHandler(self->parser, on_start, on_end);
    if (XML_Parse(self->parser, (const char *)xml->bytes, (int)xml->size, XML_TRUE) == XML_STATUS_OK)
        return true;
    if (self->fault.kind != QW_OK)
        return false;
    enum XML_Error code = XML_GetErrorCode(self->parser);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR)
        return fail(&self->fault, QW_ERROR_INPUT, "cut short after %zu bytes; download it again", xml->size);
    return fail(&self->fault, QW_ERROR_INPUT, "bad XML at line %lu: %s",
                (unsigned long)XML_GetCurrentLineNumber(self->parser), XML_ErrorString(code));
}

static bool read_graph(ir_file *ir, qw_error *error) {
    mapped_file xml;
    if (!file_map(ir->xml_path, &xml, error))
        return false;
    ir->xml_hash = XXH3_64bits(xml.bytes, xml.size);
    reader self = {.ir = ir, .parser = XML_ParserCreate(NULL)};
    bool good = self.parser ? parse(&self, &xml) : fail(&self.fault, QW_ERROR_MEMORY, "no memory to read it");
    ir->constants = (ir_constant *)self.constants.data;
    ir->constant_count = self.constants.length / sizeof *ir->constants;
    good = good && find_uses(&self);
    XML_ParserFree(self.parser);
    buffer_free(&self.nodes);
    buffer_free(&self.edges);
    file_unmap(&xml);
    return good || fail(error, self.fault.kind, "%s: %s", ir->xml_path, self.fault.message);
}

static char *path_with_suffix(const char *folder, const char *stem, const char *suffix) {
    buffer name = {0};
    buffer_printf(&name, "%s%s", stem, suffix);
    char *path = folder_path(folder, name.data);
    buffer_free(&name);
    return path;
}

bool ir_open(ir_file *ir, const char *folder, const char *stem, bool with_bin, qw_error *error) {
    *ir = (ir_file){.xml_path = path_with_suffix(folder, stem, ".xml"),
                    .bin_path = path_with_suffix(folder, stem, ".bin")};
    if (!read_graph(ir, error))
        return false;
    uint64_t needed = 0;
    for (size_t i = 0; i < ir->constant_count; i++)
        if (ir->constants[i].offset + ir->constants[i].size > needed)
            needed = ir->constants[i].offset + ir->constants[i].size;
    if (!(with_bin ? file_map(ir->bin_path, &ir->bin, error) : file_map_zeros(needed, &ir->bin, error)))
        return false;
    if (needed > ir->bin.size)
        return fail(error, QW_ERROR_INPUT,
                    "%s: cut short: it has %zu bytes and its graph needs %" PRIu64 "; download it again",
                    ir->bin_path, ir->bin.size, needed);
    return true;
}

void ir_close(ir_file *ir) {
    file_unmap(&ir->bin);
    arena_free(&ir->memory);
    free(ir->constants), free(ir->xml_path), free(ir->bin_path);
    *ir = (ir_file){0};
}
