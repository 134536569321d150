// Who may ask: API keys, and the Host and Origin checks that keep web pages out. Any thread may use it.
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

// Lists end with NULL, and outlive the policy.
typedef struct {
    const char *key;      // or NULL
    const char *key_file; // one key a line, or NULL
    const char *const *hosts;
    const char *const *origins;  // "*" is any
    const buffer *exported_keys; // NULL, or what replaces `key` and `key_file`
} access_options;

typedef struct access_policy access_policy;

access_policy *access_open(const access_options *options, qw_error *error);
void access_close(access_policy *policy);
bool access_has_keys(const access_policy *policy);
// For a new process image, which may not be able to read the key file again: it can be a pipe, or gone.
void access_export_keys(const access_policy *policy, buffer *out);

// The arguments are headers, NULL where absent.

// Takes the same time whatever the key. `scope` stands for the key, and is 0 where no key is needed.
bool access_check_key(const access_policy *policy, const char *authorization, const char *api_key,
                      uint64_t *scope);
// Loopback's names, the listed ones, and the address that the client connected to.
bool access_knows_host(const access_policy *policy, const char *host, const char *local_address);
bool access_lists_origin(const access_policy *policy, const char *origin);
bool access_is_same_origin(const char *origin, const char *host);
