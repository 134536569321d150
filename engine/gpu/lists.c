#include "engine/gpu/lists.h"

#include <string.h>

#include "base/memory.h"

_Static_assert(MAX_KEPT_LISTS > MAX_IN_FLIGHT, "a list in flight is never the longest unused");

bool lists_submit(gpu_backend *gpu, device_list *list, qw_error *error) {
    if (gpu->in_flight_count == MAX_IN_FLIGHT && !lists_wait(gpu, error))
        return false;
    gpu->in_flight[gpu->in_flight_count++] = list;
    return device_submit(list, error);
}

bool lists_wait(gpu_backend *gpu, qw_error *error) {
    int count = gpu->in_flight_count;
    gpu->in_flight_count = 0;
    gpu->waits += count > 0;
    if (count && !device_wait(gpu->device, error))
        return false;
    for (int i = 0; gpu->observer && i < count; i++)
        for (int j = 0; j < device_list_launch_count(gpu->in_flight[i]); j++)
            gpu->observer(gpu->observer_user, device_list_launch_at(gpu->in_flight[i], j),
                          device_list_launch_seconds(gpu->in_flight[i], j));
    return true;
}

device_list *lists_find(gpu_backend *gpu, list_key key) {
    for (kept_list *kept = gpu->lists; kept < gpu->lists + MAX_KEPT_LISTS && kept->list; kept++) {
        if (memcmp(&kept->key, &key, sizeof key) == 0) {
            kept->last_used = ++gpu->clock;
            return kept->list;
        }
    }
    return NULL;
}

void lists_keep(gpu_backend *gpu, list_key key, device_list *list) {
    kept_list *oldest = gpu->lists; // free entries have never been used, and the first of them wins
    for (kept_list *kept = gpu->lists; kept < gpu->lists + MAX_KEPT_LISTS; kept++)
        if (kept->last_used < oldest->last_used)
            oldest = kept;
    device_list_free(oldest->list);
    *oldest = (kept_list){key, list, ++gpu->clock};
}

bool lists_forget(gpu_backend *gpu, qw_error *error) {
    bool waited = lists_wait(gpu, error);
    for (int i = 0; i < MAX_KEPT_LISTS; i++)
        device_list_free(gpu->lists[i].list);
    memset(gpu->lists, 0, sizeof gpu->lists);
    device_list_free(gpu->chunk.next);
    gpu->chunk.next = NULL;
    for (size_t i = 0; i < COUNT_OF(gpu->chunk.spent); i++) {
        device_list_free(gpu->chunk.spent[i]);
        gpu->chunk.spent[i] = NULL;
    }
    return waited;
}
