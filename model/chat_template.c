#include "model/chat_template.h"

#include <ctype.h>
#include <openssl/sha.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/text_file.h"

// SHA-256s of the text without carriage returns, and without white space at its end.
static const char *const KNOWN_TEMPLATES[] = {
    "e84f32a23fdda27689f868aa4a1a5621f41133e51a48d7f3efcbea2839574259", // Qwen's
    "c3f7038f278583e1c1e0a3796a2f885472a75f9265c2ce75fd261908babb9700", // Intel's, which spells True, False
                                                                        // and None
};

static bool is_known(const char *text, size_t length) {
    buffer plain = {0}, hash = {0};
    buffer_append(&plain, text, length);
    size_t kept = 0;
    if (text_decode(&plain, NULL))
        for (size_t i = 0; i < plain.length; i++)
            if (plain.data[i] != '\r')
                plain.data[kept++] = plain.data[i];
    while (kept > 0 && isspace((unsigned char)plain.data[kept - 1]))
        kept--;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)plain.data, kept, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        buffer_printf(&hash, "%02x", digest[i]);
    bool known = false;
    for (size_t i = 0; i < COUNT_OF(KNOWN_TEMPLATES); i++)
        known |= strcmp(hash.data, KNOWN_TEMPLATES[i]) == 0;
    buffer_free(&plain);
    buffer_free(&hash);
    return known;
}

void chat_template_check(const char *path, const char *text, size_t length) {
    if (!is_known(text, length))
        log_warning_once("%s holds a chat template that qwarc does not know. Prompts follow Qwen3.6's own "
                         "template, so whatever this one changes has no effect",
                         path);
}
