#include "model/reader.h"

#include "base/log.h"

void reader_drop_mtp(model *opened, size_t bindings_length, const qw_error *cause) {
    log_warning_once("the MTP head cannot be used, so replies will be slower, but the same: %s",
                     cause->message);
    opened->mtp = NULL;
    opened->has_unusable_mtp = true;
    opened->storage->bindings.length = bindings_length;
}
