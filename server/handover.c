#include "server/handover.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"

// Its value is the memory file's descriptor.
#define VARIABLE "QWARC_HANDOVER"

enum { SHORTEST_PAUSE_SECONDS = 2, LONGEST_PAUSE_SECONDS = 60 };

// The memory file holds this, then the parts.
typedef struct {
    pid_t pid;
    char process_name[16]; // execve() would leave "exe" in ps and pgrep
    handover_facts facts;
    size_t part_lengths[HANDOVER_PART_COUNT];
} file_header;

static void set_inherited(const listener_list *listeners, bool inherited) {
    for (int i = 0; i < listeners->count; i++)
        fcntl(listeners->items[i].fd, F_SETFD, inherited ? 0 : FD_CLOEXEC);
}

static bool read_file(FILE *file, handover *out) {
    file_header header;
    if (fseek(file, 0, SEEK_SET) || fread(&header, sizeof header, 1, file) != 1 || header.pid != getpid())
        return false;
    prctl(PR_SET_NAME, header.process_name);
    out->facts = header.facts;
    set_inherited(&out->facts.listeners, false);
    for (int i = 0; i < HANDOVER_PART_COUNT; i++) {
        size_t length = header.part_lengths[i];
        out->parts[i] = (buffer){allocate(length + 1, 1), length, length + 1};
        if (fread(out->parts[i].data, 1, length, file) != length)
            return false;
    }
    return true;
}

bool handover_receive(handover *out, qw_error *error) {
    const char *descriptor = getenv(VARIABLE);
    if (!descriptor)
        return true;
    int fd = atoi(descriptor);
    unsetenv(VARIABLE);
    FILE *file = fcntl(fd, F_GET_SEALS) >= 0 ? fdopen(fd, "r") : NULL; // only a memory file has seals
    bool received = file && read_file(file, out);
    if (file)
        fclose(file);
    return received || fail(error, QW_ERROR_INPUT, VARIABLE " is set, but only qwarc itself may set it");
}

bool handover_allows_restart(handover *self, double now, qw_error *cause) {
    double *lost_at = self->facts.lost_at, window = HANDOVER_WINDOW_MINUTES * 60;
    if (cause->kind == QW_ERROR_MEMORY)
        return now - lost_at[0] < window ||
               fail(cause, cause->kind, "memory has been short for %d minutes: %s", HANDOVER_WINDOW_MINUTES,
                    cause->message);
    memmove(lost_at + 1, lost_at, (HANDOVER_MOST_LOSSES - 1) * sizeof *lost_at);
    lost_at[0] = now;
    double earliest = lost_at[HANDOVER_MOST_LOSSES - 1];
    return earliest == 0 || now - earliest > window ||
           fail(cause, cause->kind, "the device has failed %d times in %d minutes: %s", HANDOVER_MOST_LOSSES,
                HANDOVER_WINDOW_MINUTES, cause->message);
}

double handover_pause_seconds(const handover *self, double now) {
    return fmin(fmax((now - self->facts.lost_at[0]) / 2, SHORTEST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS);
}

static bool write_file(FILE *file, const handover *self) {
    file_header header = {.pid = getpid(), .facts = self->facts};
    header.facts.restarts++;
    prctl(PR_GET_NAME, header.process_name);
    for (int i = 0; i < HANDOVER_PART_COUNT; i++)
        header.part_lengths[i] = self->parts[i].length;
    fwrite(&header, sizeof header, 1, file);
    for (int i = 0; i < HANDOVER_PART_COUNT; i++)
        if (self->parts[i].length)
            fwrite(self->parts[i].data, 1, self->parts[i].length, file);
    return !fflush(file) && !ferror(file);
}

// The words of /proc/self/cmdline, then NULL.
static char **split_arguments(const buffer *command_line) {
    char **arguments = allocate(command_line->length + 1, sizeof *arguments), **next = arguments;
    for (size_t at = 0; at < command_line->length; at += strlen(command_line->data + at) + 1)
        *next++ = command_line->data + at;
    return arguments;
}

// A copy, because setenv() is not safe while the driver's threads still run.
static char **environment_with(char *setting) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **environment = allocate(count + 2, sizeof *environment);
    memcpy(environment, environ, count * sizeof *environment);
    environment[count] = setting;
    return environment;
}

void handover_execute(const handover *self, qw_error *error) {
    buffer command_line = {0};
    if (!file_read("/proc/self/cmdline", &command_line, error))
        return;
    int fd = memfd_create("qwarc-handover", 0);
    FILE *file = fd >= 0 ? fdopen(fd, "w") : NULL;
    char setting[64];
    snprintf(setting, sizeof setting, VARIABLE "=%d", fd);
    char **arguments = split_arguments(&command_line), **environment = environment_with(setting);
    if (file && write_file(file, self)) {
        set_inherited(&self->facts.listeners, true);
        execve("/proc/self/exe", arguments, environment);
    }
    fail(error, QW_ERROR_FAILED, "cannot restart: %s", strerror(errno));
    if (file)
        fclose(file);
    free(arguments);
    free(environment);
    buffer_free(&command_line);
}

void handover_free(handover *self) {
    listeners_close(&self->facts.listeners);
    for (int i = 0; i < HANDOVER_PART_COUNT; i++)
        buffer_free(&self->parts[i]);
}
