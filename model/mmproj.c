#include "model/mmproj.h"

#include "model/gguf/tower.h"

model *model_open_with_mmproj(const char *path, const char *mmproj, qw_error *error) {
    model *opened = model_open(path, error);
    if (!opened || !mmproj || gguf_read_tower(mmproj, true, opened, error))
        return opened;
    model_close(opened);
    return NULL;
}
