// Intel's native binary is an ELF file with a section of code for each kernel, and notes in YAML (.ze_info)
// that say what each needs at its start.
#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "tests/xe3/interpreter/machine.h"

enum { MACHINE_INTEL_GPU = 205 };

struct xe3_module {
    char *binary, *constants;
    size_t constant_bytes;
    yaml_document_t notes;
    xe3_kernel *kernels; // in the order of the notes; one has no name until it is asked for
    int kernel_count;
};

// Returns NULL if there is no such section.
static const Elf64_Shdr *find_section(const xe3_module *module, const char *prefix, const char *name) {
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)module->binary;
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(module->binary + header->e_shoff);
    const char *names = module->binary + sections[header->e_shstrndx].sh_offset;
    char wanted[256];
    snprintf(wanted, sizeof wanted, "%s%s", prefix, name);
    for (int i = 0; i < header->e_shnum; i++)
        if (strcmp(names + sections[i].sh_name, wanted) == 0)
            return &sections[i];
    return NULL;
}

// The notes' readers take NULL as an empty node.
static yaml_node_t *member(xe3_module *module, const yaml_node_t *map, const char *key) {
    if (!map || map->type != YAML_MAPPING_NODE)
        return NULL;
    for (yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top; pair++)
        if (strcmp((char *)yaml_document_get_node(&module->notes, pair->key)->data.scalar.value, key) == 0)
            return yaml_document_get_node(&module->notes, pair->value);
    return NULL;
}

static int length_of(const yaml_node_t *list) {
    return list ? (int)(list->data.sequence.items.top - list->data.sequence.items.start) : 0;
}

static yaml_node_t *item(xe3_module *module, const yaml_node_t *list, int index) {
    return index < length_of(list)
               ? yaml_document_get_node(&module->notes, list->data.sequence.items.start[index])
               : NULL;
}

static const char *text_of(const yaml_node_t *node) {
    return node ? (const char *)node->data.scalar.value : "";
}

static size_t number_at(xe3_module *module, const yaml_node_t *map, const char *key) {
    return strtoul(text_of(member(module, map, key)), NULL, 10);
}

static yaml_node_t *part_of_notes(xe3_module *module, const char *key) {
    return member(module, yaml_document_get_root_node(&module->notes), key);
}

// Returns the index of the list's entry with this name, or the list's length.
static int index_named(xe3_module *module, const yaml_node_t *list, const char *name) {
    int i = 0;
    while (i < length_of(list) && strcmp(text_of(member(module, item(module, list, i), "name")), name) != 0)
        i++;
    return i;
}

static void read_payload_field(xe3_module *module, const yaml_node_t *notes, xe3_kernel *kernel) {
    static const struct {
        const char *name;
        int what;
    } KINDS[] = {{"arg_bypointer", GIVE_ARGUMENT}, {"arg_byvalue", GIVE_ARGUMENT},
                 {"global_id_offset", GIVE_ZEROS}, {"const_base", GIVE_CONSTANTS},
                 {"local_size", GIVE_GROUP_SIZE},  {"enqueued_local_size", GIVE_GROUP_SIZE},
                 {"group_count", GIVE_GROUPS},     {"global_size", GIVE_GLOBAL_SIZE}};
    const char *kind = text_of(member(module, notes, "arg_type"));
    size_t i = 0;
    while (i < COUNT_OF(KINDS) && strcmp(KINDS[i].name, kind) != 0)
        i++;
    if (i == COUNT_OF(KINDS))
        violation("kernel %s needs a %s, which the interpreter does not know", kernel->name, kind);
    payload_field field = {KINDS[i].what, number_at(module, notes, "offset"),
                           number_at(module, notes, "size"), number_at(module, notes, "arg_index")};
    if (field.offset + field.bytes > PAYLOAD_BYTES || field.argument >= XE3_MAX_ARGUMENTS ||
        kernel->code->field_count == MAX_PAYLOAD_FIELDS)
        violation("kernel %s has too many arguments", kernel->name);
    if (field.what == GIVE_ARGUMENT)
        kernel->argument_sizes[field.argument] = field.bytes;
    kernel->code->fields[kernel->code->field_count++] = field;
}

// The driver would patch each relocation. The only one known adds the size of arguments that only kernels
// with calls have, so it leaves the code as it is.
static void check_relocations(const xe3_module *module, const char *kernel) {
    const Elf64_Shdr *relocations = find_section(module, ".rel.text.", kernel);
    if (!relocations)
        return;
    const Elf64_Sym *symbols =
        (const Elf64_Sym *)(module->binary + find_section(module, ".symtab", "")->sh_offset);
    const char *names = module->binary + find_section(module, ".strtab", "")->sh_offset;
    for (size_t at = 0; at < relocations->sh_size; at += sizeof(Elf64_Rel)) {
        const Elf64_Rel *each = (const Elf64_Rel *)(module->binary + relocations->sh_offset + at);
        const char *symbol = names + symbols[ELF64_R_SYM(each->r_info)].st_name;
        if (strcmp(symbol, "__INTEL_PATCH_CROSS_THREAD_OFFSET_OFF_R0") != 0)
            violation("kernel %s refers to %s, which the interpreter cannot link", kernel, symbol);
    }
}

static void read_kernel(xe3_module *module, const yaml_node_t *notes, const char *name, xe3_kernel *kernel) {
    const yaml_node_t *environment = member(module, notes, "execution_env"),
                      *fields = member(module, notes, "payload_arguments"),
                      *local_ids = member(module, notes, "per_thread_payload_arguments"),
                      *scratch = member(module, notes, "per_thread_memory_buffers"),
                      *signatures = part_of_notes(module, "kernels_misc_info"),
                      *signature = item(module, signatures, index_named(module, signatures, name)),
                      *arguments = member(module, signature, "args_info");
    const Elf64_Shdr *section = find_section(module, ".text.", name);
    if (!section || length_of(local_ids) > 1 || length_of(scratch) > 1 ||
        length_of(arguments) > XE3_MAX_ARGUMENTS)
        violation("the notes on kernel %s are not in the form that the interpreter reads", name);
    check_relocations(module, name);
    *kernel = (xe3_kernel){.name = strdup(name),
                           .lanes = number_at(module, environment, "simd_size"),
                           .registers = number_at(module, environment, "grf_count"),
                           .local_bytes = number_at(module, environment, "slm_size"),
                           .scratch_bytes = number_at(module, item(module, scratch, 0), "size"),
                           .spill_bytes = number_at(module, environment, "spill_size"),
                           .argument_count = length_of(arguments),
                           .code = zeroed(sizeof(xe3_code))};
    for (int i = 0; i < kernel->argument_count; i++)
        kernel->argument_names[i] = text_of(member(module, item(module, arguments, i), "name"));
    const yaml_node_t *required = member(module, environment, "required_work_group_size");
    for (int axis = 0; axis < 3; axis++)
        kernel->required_group_size[axis] = strtoul(text_of(item(module, required, axis)), NULL, 10);
    *kernel->code =
        (xe3_code){.machine_code = module->binary + section->sh_offset,
                   .machine_code_bytes = section->sh_size,
                   .entry_address = number_at(module, environment, "offset_to_skip_per_thread_data_load"),
                   .local_id_bytes = number_at(module, item(module, local_ids, 0), "size"),
                   .inline_bytes = number_at(module, environment, "inline_data_payload_size"),
                   .constants = module->constants,
                   .constant_bytes = module->constant_bytes};
    for (int i = 0; i < length_of(fields); i++)
        read_payload_field(module, item(module, fields, i), kernel);
}

static void read_notes(xe3_module *module) {
    const Elf64_Shdr *section = find_section(module, ".ze_info", "");
    yaml_parser_t parser;
    if (!section || !yaml_parser_initialize(&parser))
        violation("a module has no notes");
    yaml_parser_set_input_string(&parser, (unsigned char *)module->binary + section->sh_offset,
                                 strnlen(module->binary + section->sh_offset, section->sh_size));
    if (!yaml_parser_load(&parser, &module->notes))
        violation("a module's notes cannot be read: %s", parser.problem);
    yaml_parser_delete(&parser);
}

// The driver gives constants an allocation of their own, and the compiler reads them in whole cache lines.
static void copy_constants(xe3_module *module) {
    const Elf64_Shdr *section = find_section(module, ".data.const", "");
    if (!section)
        return;
    module->constant_bytes = (section->sh_size + XE3_CACHE_LINE - 1) / XE3_CACHE_LINE * XE3_CACHE_LINE;
    module->constants = aligned_alloc(XE3_CACHE_LINE, module->constant_bytes);
    memset(module->constants, 0xff, module->constant_bytes);
    memcpy(module->constants, module->binary + section->sh_offset, section->sh_size);
}

xe3_module *xe3_module_load(const void *binary, size_t bytes) {
    const Elf64_Ehdr *header = binary;
    if (bytes < sizeof *header || memcmp(binary, ELFMAG, SELFMAG) != 0 ||
        header->e_machine != MACHINE_INTEL_GPU ||
        header->e_shoff + header->e_shnum * sizeof(Elf64_Shdr) > bytes)
        return NULL;
    xe3_module *module = zeroed(sizeof *module);
    module->binary = memcpy(zeroed(bytes), binary, bytes);
    read_notes(module);
    copy_constants(module);
    module->kernel_count = length_of(part_of_notes(module, "kernels"));
    module->kernels = zeroed((size_t)(module->kernel_count + 1) * sizeof(xe3_kernel));
    return module;
}

const xe3_kernel *xe3_module_find(xe3_module *module, const char *name) {
    const yaml_node_t *all = part_of_notes(module, "kernels");
    int index = index_named(module, all, name);
    if (index == module->kernel_count)
        return NULL;
    if (!module->kernels[index].name)
        read_kernel(module, item(module, all, index), name, &module->kernels[index]);
    return &module->kernels[index];
}

void xe3_module_free(xe3_module *module) {
    for (xe3_kernel *kernel = module->kernels; kernel < module->kernels + module->kernel_count; kernel++) {
        if (kernel->code)
            free_decoded(kernel->code);
        free(kernel->code);
        free(kernel->name);
    }
    yaml_document_delete(&module->notes);
    free(module->kernels);
    free(module->constants);
    free(module->binary);
    free(module);
}
