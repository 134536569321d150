#include "server/keys.h"

#include <fnmatch.h>
#include <openssl/crypto.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text_file.h"

static const struct {
    const char *pattern, *cause; // as the shell matches file names
} MISTAKES[] = {
    {"*[ \t]#*", "a comment follows the key; give it a line of its own"},
    {"[\"']*[\"']", "the key is in quotes; leave them out"},
    {"[Bb]earer *", "the key begins with Bearer, which clients add themselves; leave it out"},
    {"*API_KEY=[!=]*", "this sets a variable; give the key alone"},
};

bool keys_add(const char *text, size_t length, const char *source, buffer *keys, qw_error *error) {
    length = text_trim(&text, length);
    if (!length)
        return fail(error, QW_ERROR_INPUT, "%s: the key is empty", source);
    buffer_append(keys, text, length);
    buffer_append(keys, "", 1);
    const char *key = keys->data + keys->length - 1 - length;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++)
        if (fnmatch(MISTAKES[i].pattern, key, 0) == 0)
            return fail(error, QW_ERROR_INPUT, "%s: %s", source, MISTAKES[i].cause);
    for (size_t i = 0; i < length; i++)
        if (key[i] < ' ' || key[i] > '~')
            return fail(error, QW_ERROR_INPUT,
                        "%s: a key must be printable ASCII text, and its byte %zu is not", source, i + 1);
    // A passphrase cannot be told from a list of keys, or from a name and a key.
    if (strpbrk(key, " ,"))
        log_warning("%s has a space or a comma, and all of it is taken as one key", source);
    return true;
}

// Only keys are checked for their bytes, so a comment may be in any encoding.
static bool read_lines(const char *path, const buffer *text, buffer *keys, qw_error *error) {
    buffer source = {0};
    bool good = true;
    for (size_t at = 0, number = 1; good && at < text->length; number++) {
        const char *line = text->data + at;
        size_t length = 0;
        while (at + length < text->length && line[length] != '\n' && line[length] != '\r')
            length++;
        at += length + (strncmp(line + length, "\r\n", 2) == 0 ? 2 : 1);
        length = text_trim(&line, length);
        buffer_clear(&source);
        buffer_printf(&source, "%s, line %zu", path, number);
        good = !length || *line == '#' || keys_add(line, length, source.data, keys, error);
    }
    buffer_free(&source);
    return good;
}

bool keys_read_file(const char *path, buffer *keys, qw_error *error) {
    buffer text = {0};
    size_t before = keys->length;
    qw_error cause;
    bool good = file_read(path, &text, error) &&
                (text_apply_mark(&text, &cause) || fail(error, cause.kind, "%s: %s", path, cause.message)) &&
                read_lines(path, &text, keys, error);
    if (text.data)
        OPENSSL_cleanse(text.data, text.length);
    buffer_free(&text);
    return good && (keys->length > before || fail(error, QW_ERROR_INPUT, "%s holds no key", path));
}
