#include "server/access.h"

#include <arpa/inet.h>
#include <openssl/crypto.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text_file.h"
#include "server/keys.h"

enum { NAME_SIZE = 256 };

struct access_policy {
    const char *const *hosts, *const *origins;
    unsigned char (*digests)[SHA256_DIGEST_LENGTH]; // of the keys: one length, so one time to compare
    size_t key_count;
};

static bool check_origins(const char *const *origins, qw_error *error) {
    for (; *origins; origins++) {
        const char *scheme_end = strstr(*origins, "://");
        const char *path = scheme_end ? strchr(scheme_end + 3, '/') : NULL;
        if (strcmp(*origins, "*") != 0 && (!scheme_end || (path && path[1])))
            return fail(error, QW_ERROR_INPUT, "\"%s\" is no origin; one looks like http://localhost:3000",
                        *origins);
    }
    return true;
}

static bool read_keys(access_policy *policy, const access_options *options, qw_error *error) {
    buffer keys = {0};
    bool good =
        (!options->key || keys_add(options->key, strlen(options->key), "QWARC_API_KEY", &keys, error)) &&
        (!options->key_file || keys_read_file(options->key_file, &keys, error));
    for (size_t at = 0; good && at < keys.length; at += strlen(keys.data + at) + 1) {
        policy->digests = reallocate(policy->digests, policy->key_count + 1, sizeof *policy->digests);
        SHA256((const unsigned char *)keys.data + at, strlen(keys.data + at),
               policy->digests[policy->key_count++]);
    }
    if (keys.data)
        OPENSSL_cleanse(keys.data, keys.length);
    buffer_free(&keys);
    return good;
}

static bool add_keys(access_policy *policy, const access_options *options, qw_error *error) {
    const buffer *exported = options->exported_keys;
    if (!exported)
        return read_keys(policy, options, error);
    policy->key_count = exported->length / sizeof *policy->digests;
    policy->digests = memcpy(allocate(exported->length + 1, 1), exported->data, exported->length);
    return true;
}

access_policy *access_open(const access_options *options, qw_error *error) {
    access_policy *policy = allocate(1, sizeof *policy);
    *policy = (access_policy){.hosts = options->hosts, .origins = options->origins};
    if (check_origins(options->origins, error) && add_keys(policy, options, error))
        return policy;
    access_close(policy);
    return NULL;
}

void access_close(access_policy *policy) {
    if (policy)
        free(policy->digests);
    free(policy);
}

bool access_has_keys(const access_policy *policy) {
    return policy->key_count > 0;
}

void access_export_keys(const access_policy *policy, buffer *out) {
    for (size_t i = 0; i < policy->key_count; i++)
        buffer_append(out, policy->digests[i], sizeof *policy->digests);
}

static bool is_key(const access_policy *policy, const char *key, uint64_t *scope) {
    size_t length = text_trim(&key, strlen(key));
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)key, length, digest);
    bool found = false;
    for (size_t i = 0; i < policy->key_count; i++)
        found |= CRYPTO_memcmp(digest, policy->digests[i], sizeof digest) == 0;
    memcpy(scope, digest, sizeof *scope);
    return found;
}

bool access_check_key(const access_policy *policy, const char *authorization, const char *api_key,
                      uint64_t *scope) {
    *scope = 0;
    if (!policy->key_count)
        return true;
    if (authorization && !strncasecmp(authorization, "Bearer ", 7) &&
        is_key(policy, authorization + 7, scope))
        return true;
    return api_key && is_key(policy, api_key, scope);
}

// "[::1]:8000" gives "::1", and "Example.org.:80" gives "Example.org".
static const char *bare_name(const char *host, char name[static NAME_SIZE]) {
    size_t length = strlen(host);
    const char *colon = strchr(host, ':');
    if (*host == '[')
        length = strcspn(++host, "]");
    else if (colon && !strchr(colon + 1, ':'))
        length = (size_t)(colon - host);
    if (length && host[length - 1] == '.')
        length--;
    snprintf(name, NAME_SIZE, "%.*s", length < NAME_SIZE ? (int)length : 0, host);
    return name;
}

static bool names_loopback(const char *name) {
    struct in_addr address;
    const char *last_dot = strrchr(name, '.');
    return !strcasecmp(last_dot ? last_dot + 1 : name, "localhost") || !strcmp(name, "::1") ||
           (inet_pton(AF_INET, name, &address) == 1 && ntohl(address.s_addr) >> 24 == 127);
}

bool access_knows_host(const access_policy *policy, const char *host, const char *local_address) {
    if (!host)
        return true; // a browser always sends one
    char name[NAME_SIZE], listed[NAME_SIZE];
    bare_name(host, name);
    for (const char *const *known = policy->hosts; *known; known++)
        if (!strcasecmp(name, bare_name(*known, listed)))
            return true;
    return names_loopback(name) || !strcasecmp(name, local_address);
}

bool access_lists_origin(const access_policy *policy, const char *origin) {
    size_t length = origin ? strlen(origin) : 0;
    for (const char *const *listed = policy->origins; length && *listed; listed++)
        if (!strcmp(*listed, "*") ||
            (!strncasecmp(*listed, origin, length) && (!(*listed)[length] || !strcmp(*listed + length, "/"))))
            return true;
    return false;
}

bool access_is_same_origin(const char *origin, const char *host) {
    const char *scheme_end = strstr(origin, "://");
    return host && scheme_end && !strcasecmp(scheme_end + 3, host);
}
