#include "chat/image/file.h"

#include <openssl/sha.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>

#include "base/memory.h"

static void *held; // a tree of image_file, by hash
static pthread_mutex_t held_lock = PTHREAD_MUTEX_INITIALIZER;

static int compare_files(const void *a, const void *b) {
    return memcmp(((const image_file *)a)->sha256, ((const image_file *)b)->sha256, SHA256_DIGEST_LENGTH);
}

static void free_file(image_file *file) {
    buffer_free(&file->bytes);
    free(file);
}

const image_file *image_file_hold(buffer *bytes, qw_error *error) {
    image_file *added = allocate(1, sizeof *added);
    added->bytes = *bytes;
    *bytes = (buffer){0};
    if (!image_probe(span_of(&added->bytes), &added->header, error)) {
        free_file(added);
        return NULL;
    }
    bool is_hashed = SHA256((const uint8_t *)added->bytes.data, added->bytes.length, added->sha256) != NULL;
    pthread_mutex_lock(&held_lock);
    image_file **node = tsearch(added, &held, compare_files);
    if (!is_hashed || !node)
        abort(); // out of memory
    image_file *file = *node;
    file->holders++;
    pthread_mutex_unlock(&held_lock);
    if (file != added)
        free_file(added);
    return file;
}

void image_file_release(const image_file *file) {
    image_file *own = (image_file *)file;
    pthread_mutex_lock(&held_lock);
    bool was_last = --own->holders == 0;
    if (was_last)
        tdelete(own, &held, compare_files);
    pthread_mutex_unlock(&held_lock);
    if (was_last)
        free_file(own);
}
