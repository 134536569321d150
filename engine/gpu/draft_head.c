#include "engine/gpu/draft_head.h"

#include <string.h>

#include "base/memory.h"
#include "engine/gpu/head_launches.h"
#include "engine/gpu/table.h"

enum { FEWEST_GROUPS = 64 };

bool draft_head_update(gpu_backend *gpu, qw_error *error) {
    const int32_t *wanted = gpu->base.draft_tokens;
    int size = draft_list_size(gpu->shapes.config.vocabulary);
    size_t bytes = (size_t)size * sizeof *wanted;
    if (!gpu->copied_tokens)
        gpu->copied_tokens = memset(allocate(bytes, 1), -1, bytes);
    int32_t *copied = gpu->copied_tokens;
    if (wanted && memcmp(wanted, copied, bytes) == 0)
        return true;

    gpu_table *table = &gpu->tables[TABLE_DRAFT_HEAD];
    table_start(table, sizeof(draft_change));
    int count = 0;
    for (int place = 0; place < size; place++) {
        draft_change change = {place, wanted ? wanted[place] : place};
        if (copied[place] == change.token)
            continue;
        copied[place] = change.token;
        buffer_append(&table->bytes, &change, sizeof change);
        count++;
    }

    // Launches come in powers of two, so that a few recorded lists serve every change.
    draft_copy copy = {count, FEWEST_GROUPS};
    while (copy.groups < count)
        copy.groups *= 2;
    bool updated =
        count == 0 ||
        (table_send(gpu, TABLE_DRAFT_HEAD, &(draft_change){.place = count}, sizeof(draft_change), error) &&
         recorder_replay(gpu, (list_key){LIST_DRAFT_HEAD, .variant = copy.groups}, head_copy_for_drafts,
                         &copy, error));
    if (!updated)
        memset(copied, -1, bytes);
    return updated;
}
