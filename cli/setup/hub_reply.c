#include "cli/setup/hub_reply.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/json_file.h"
#include "base/log.h"
#include "base/memory.h"

enum { VALUE_SIZE = 2048, QUOTED_BYTES = 300 };

// Copies the value of the next header of this name, and moves `*at` past it.
static bool next_header(const char **at, const char *name, char value[static VALUE_SIZE]) {
    size_t length = strlen(name);
    while ((*at = strchr(*at, '\n'))) {
        const char *line = ++*at;
        if (strncasecmp(line, name, length) == 0 && line[length] == ':') {
            line += length + 1 + strspn(line + length + 1, " \t");
            snprintf(value, VALUE_SIZE, "%.*s", (int)strcspn(line, "\r\n"), line);
            return true;
        }
    }
    return false;
}

static const char *last_block(const hub_reply *reply) {
    const char *block = reply->headers;
    for (const char *later; (later = strstr(block, "\nHTTP/"));)
        block = later + 1;
    return block;
}

static bool find_header(const hub_reply *reply, const char *name, char value[static VALUE_SIZE]) {
    const char *at = last_block(reply);
    return next_header(&at, name, value);
}

static int whole_seconds(double seconds) {
    return (int)fmin(fmax(seconds, 0), INT_MAX);
}

int hub_reply_wait(const hub_reply *reply) {
    char value[VALUE_SIZE], digits[20];
    // RateLimit: "api";r=0;t=55 says that no request remains for the next 55 seconds.
    if (reply->status == 429 && find_header(reply, "RateLimit", value) &&
        sscanf(value, "%*[^;]; r = 0 ; t = %19[0-9]", digits) == 1)
        return whole_seconds(atof(digits));
    if (!find_header(reply, "Retry-After", value))
        return -1;
    struct tm date = {0};
    if (strptime(value, "%a, %d %b %Y %T GMT", &date))
        return whole_seconds(difftime(timegm(&date), time(NULL)));
    return sscanf(value, "%19[0-9]", digits) == 1 ? whole_seconds(atof(digits)) : -1;
}

// Link: <URL>; rel="previous", <URL>; rel="next"
char *hub_reply_next_page(const hub_reply *reply) {
    char value[VALUE_SIZE];
    for (const char *at = last_block(reply); next_header(&at, "Link", value);) {
        for (char *rest = value, *link; (link = strsep(&rest, "<"));) {
            const char *url = strsep(&link, ">");
            if (link && (strstr(link, "rel=\"next\"") || strstr(link, "rel=next")))
                return copy_string(url);
        }
    }
    return NULL;
}

// The header and the body often say the same.
static void add_reason(const char *reason, buffer *reasons) {
    if (reason && *reason && !(reasons->length && strstr(reasons->data, reason)))
        buffer_printf(reasons, "%s%s", reasons->length ? "; " : "", reason);
}

static void add_reasons_of_body(const hub_reply *reply, const buffer *body, buffer *reasons) {
    char type[VALUE_SIZE];
    cJSON *root = json_file_parse(body->data, body->length, NULL);
    const cJSON *error = json_file_get(root, "error"), *errors = json_file_get(root, "errors"), *item;
    add_reason(cJSON_GetStringValue(error), reasons);
    cJSON_ArrayForEach (item, error)
        add_reason(cJSON_GetStringValue(item), reasons);
    add_reason(cJSON_GetStringValue(json_file_get(root, "error_description")), reasons);
    cJSON_ArrayForEach (item, errors)
        add_reason(cJSON_GetStringValue(json_file_get(item, "message")), reasons);
    if (!root && !(find_header(reply, "Content-Type", type) && strcasestr(type, "html")))
        add_reason(body->data, reasons);
    cJSON_Delete(root);
}

static const char *advice_for(const hub_reply *reply) {
    static const struct {
        const char *code, *advice;
    } known[] = {
        {"RepoNotFound", "check the repository's name, and set HF_TOKEN if it is private"},
        {"RevisionNotFound", "the repository has no such branch, tag or commit"},
        {"EntryNotFound", "the repository has no such file"},
        {"GatedRepo", "the repository is gated: ask for access on its page, and set HF_TOKEN"},
    };
    char code[VALUE_SIZE];
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (find_header(reply, "X-Error-Code", code) && strcmp(code, known[i].code) == 0)
            return known[i].advice;
    switch (reply->status) {
    case 401: // also the answer for a repository that does not exist
        return "check the repository's name, and set HF_TOKEN to a valid token if it needs one";
    case 403:
        return "if it needs a token, set HF_TOKEN to one that may read it";
    case 404:
        return "check the repository's name and the revision";
    default:
        return NULL;
    }
}

void hub_reply_explain(const hub_reply *reply, const buffer *body, buffer *out) {
    char value[VALUE_SIZE];
    buffer reasons = {0};
    if (find_header(reply, "X-Error-Message", value))
        add_reason(value, &reasons);
    add_reasons_of_body(reply, body, &reasons);
    while (reasons.length && strchr(" \r\n", reasons.data[reasons.length - 1]))
        reasons.data[--reasons.length] = '\0';
    buffer_printf(out, "HTTP %d", reply->status);
    if (reasons.length)
        buffer_printf(out, ", \"%.*s\"", QUOTED_BYTES, reasons.data);
    if (find_header(reply, "X-Request-Id", value) || find_header(reply, "X-Amzn-Trace-Id", value) ||
        find_header(reply, "X-Amz-Cf-Id", value))
        buffer_printf(out, " (request %.100s)", value);
    const char *advice = advice_for(reply);
    if (advice)
        buffer_printf(out, "; %s", advice);
    buffer_free(&reasons);
}

// X-HF-Warning: TOPIC; TEXT, or the text alone.
void hub_reply_log_warnings(const hub_reply *reply) {
    char value[VALUE_SIZE];
    for (const char *at = reply->headers; next_header(&at, "X-HF-Warning", value);) {
        const char *text = strchr(value, ';') ? strchr(value, ';') + 1 : value;
        text += strspn(text, " ");
        if (*text)
            log_warning_once("the hub says: %s", text);
    }
}
