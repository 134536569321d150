// Builds a table (kernels/shared.h) on the host, and sends it to the device in one copy that nothing waits
// for.
#pragma once

#include "engine/gpu/gpu.h"

// In bytes: room for a mask for every span. A table that outgrows it gets larger buffers.
enum { TABLE_FIRST_CAPACITY = 1 << 20 };

bool table_allocate(gpu_backend *gpu, table_id which, size_t capacity, qw_error *error);
void table_free(gpu_table *table);

// Starts again, with room for the part of fixed size.
void table_start(gpu_table *table, size_t header_bytes);
// Appends bytes, and returns their offset in words.
int table_add(gpu_table *table, const void *bytes, size_t length);
// Appends the page numbers that `rows` more rows of a sequence need. It fails if the sequence has too few.
bool table_add_pages(gpu_table *table, const sequence *at, int rows, int *offset, qw_error *error);
// The `row`-th new row of a sequence, with `token` as its input. A picture's embedding is appended.
row_input table_row(const gpu_backend *gpu, gpu_table *table, const sequence *at, int pages,
                    const picture_rows *pictures, int row, int32_t token);

bool table_send(gpu_backend *gpu, table_id which, const void *header, size_t header_bytes, qw_error *error);
