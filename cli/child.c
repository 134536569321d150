#include "cli/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static void read_back(int file, buffer *out) {
    char piece[1 << 16];
    buffer_clear(out);
    buffer_append(out, "", 0);
    for (ssize_t count; (count = pread(file, piece, sizeof piece, (off_t)out->length)) > 0;)
        buffer_append(out, piece, (size_t)count);
}

static int wait_for(pid_t process, const child *program) {
    int status = 0;
    for (int nap = 1; waitpid(process, &status, WNOHANG) == 0; nap += nap < 100 ? 1 : 0) {
        if (program->on_tick)
            program->on_tick(program->user);
        poll(NULL, 0, nap);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void pass_on_output(int from, pid_t process, const child *program) {
    char piece[1 << 16];
    for (bool is_open = true; is_open;) {
        bool is_ready = poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1, 100) > 0;
        ssize_t count = is_ready ? read(from, piece, sizeof piece) : 0;
        is_open = !is_ready || count > 0;
        if (!program->on_output(program->user, piece, count > 0 ? (size_t)count : 0)) {
            kill(process, SIGKILL);
            return;
        }
    }
}

bool child_run(child *program, qw_error *error) {
    // Files in memory, unlike pipes, need nobody to drain them.
    const char *inputs[] = {program->input, NULL, NULL, program->second_input};
    int streams[4], pipe_ends[2] = {-1, -1}, cause = 0;
    int stream_count = program->second_input ? 4 : 3; // descriptor 3 may be a file that it is to inherit
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < stream_count; i++) {
        streams[i] = memfd_create("qwarc", MFD_CLOEXEC);
        if (streams[i] < 0 || (inputs[i] && pwrite(streams[i], inputs[i], strlen(inputs[i]), 0) < 0))
            cause = errno;
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    }
    if (program->on_output && pipe2(pipe_ends, O_CLOEXEC) != 0)
        cause = errno;
    else if (program->on_output)
        posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
    pid_t process = 0;
    if (!cause)
        cause =
            posix_spawnp(&process, program->words[0], &actions, NULL, (char *const *)program->words, environ);
    if (pipe_ends[0] >= 0) {
        close(pipe_ends[1]);
        if (!cause)
            pass_on_output(pipe_ends[0], process, program);
        close(pipe_ends[0]);
    }
    if (!cause) {
        program->status = wait_for(process, program);
        read_back(streams[1], &program->output);
        read_back(streams[2], &program->complaint);
        while (program->complaint.length > 0 &&
               program->complaint.data[program->complaint.length - 1] == '\n')
            program->complaint.data[--program->complaint.length] = 0;
    }
    for (int i = 0; i < stream_count; i++)
        if (streams[i] >= 0)
            close(streams[i]);
    posix_spawn_file_actions_destroy(&actions);
    return !cause || fail(error, QW_ERROR_FAILED, "cannot run %s: %s", program->words[0],
                          cause == ENOENT ? "it is not installed" : strerror(cause));
}

void child_free(child *program) {
    buffer_free(&program->output);
    buffer_free(&program->complaint);
}
