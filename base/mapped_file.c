#include "base/mapped_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *map_descriptor(int descriptor, mapped_file *file) {
    static const char lfs_pointer[] = "version https://git-lfs";
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "not a regular file";
    if (status.st_size == 0)
        return "the file is empty; download it again";
    char start[sizeof lfs_pointer] = "";
    if (pread(descriptor, start, sizeof start - 1, 0) < 0)
        return strerror(errno);
    if (strcmp(start, lfs_pointer) == 0)
        return "a Git LFS pointer, not the file itself; run `git lfs pull` in that folder";
    void *bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes == MAP_FAILED)
        return strerror(errno);
    *file = (mapped_file){descriptor, bytes, status.st_size};
    return NULL;
}

bool file_map(const char *path, mapped_file *file, qw_error *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a FIFO must not hang the start
    if (descriptor < 0)
        return fail(error, QW_ERROR_INPUT, "%s: %s", path, strerror(errno));
    const char *fault = map_descriptor(descriptor, file);
    if (!fault)
        return true;
    close(descriptor);
    return fail(error, QW_ERROR_INPUT, "%s: %s", path, fault);
}

bool file_map_zeros(size_t size, mapped_file *file, qw_error *error) {
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (bytes == MAP_FAILED)
        return fail(error, QW_ERROR_MEMORY, "cannot map %zu bytes: %s", size, strerror(errno));
    *file = (mapped_file){-1, bytes, size};
    return true;
}

void file_unmap(mapped_file *file) {
    if (!file->bytes)
        return;
    munmap((void *)file->bytes, file->size);
    if (file->descriptor >= 0)
        close(file->descriptor);
    *file = (mapped_file){0};
}
