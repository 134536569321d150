// One OpenVINO IR: the constants that its .xml lists, the operations that use them, and its mapped .bin.
// qwarc knows the graph already, so nothing else of it is kept.
#pragma once

#include "base/arena.h"
#include "base/mapped_file.h"
#include "model/model.h"

enum { IR_MAX_RANK = 8 };

typedef struct {
    const char *name;
    const char *type_name; // as the XML has it
    bool has_weight_type;  // else `type` means nothing
    element_type type;
    int rank;
    uint64_t shape[IR_MAX_RANK], count;
    uint64_t offset, size; // inside the .bin; with a weight type, `size` agrees with `count`
    bool bound;            // for the caller
} ir_constant;

// An operation that takes a constant, directly or through Converts.
typedef struct {
    ir_constant *constant;
    const char *name, *type;
} ir_use;

typedef struct {
    char *xml_path, *bin_path;
    uint64_t xml_hash;
    mapped_file bin;
    ir_constant *constants;
    ir_use *uses;
    size_t constant_count, use_count;
    bool uses_awq;
    arena memory;
} ir_file;

// Opens <folder>/<stem>.xml and .bin. Unless `with_bin`, zeros stand in for the .bin.
// Close it whether or not this succeeds.
bool ir_open(ir_file *ir, const char *folder, const char *stem, bool with_bin, qw_error *error);
void ir_close(ir_file *ir); // a zeroed one is fine
