// How every layer reports a failure: a kind for programs, one line for people.
#pragma once

#include <stdbool.h>

typedef enum {
    QW_OK,
    QW_ERROR_FAILED,      // none of the below
    QW_ERROR_INPUT,       // the caller's file, flag or request is at fault
    QW_ERROR_CONTEXT,     // the tokens do not fit the context
    QW_ERROR_MEMORY,      // the host or the device has no room
    QW_ERROR_DEVICE_LOST, // as after a reset or sleep; a new process image may get it back
    QW_ERROR_DEVICE_HUNG, // a wait ran out; only a new process helps
    QW_ERROR_CANCELLED,
} qw_error_kind;

typedef struct {
    qw_error_kind kind;
    char message[1024];
} qw_error;

// Fills `error` (which may be NULL) and returns false, so that callers can `return fail(...)`.
// The arguments may include error->message, to put context in front of it.
// The name is short because nearly every function says it. To the linker and in a debugger it is error_fail.
bool fail(qw_error *error, qw_error_kind kind, const char *format, ...) __asm__("error_fail")
    __attribute__((format(printf, 3, 4)));
