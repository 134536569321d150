// The chat page's files. They hold no secret, and the page asks for the key itself.
#include <string.h>

#include "base/embed.h"
#include "server/request.h"

// The distribution's libraries are built in, so that the program needs no file beside it.
#ifndef MARKED_JS
#define MARKED_JS "/usr/share/javascript/marked/marked.umd.js"
#endif
#ifndef KATEX_JS
#define KATEX_JS "/usr/share/javascript/katex/katex.min.js"
#endif

EMBED_FILE(page_marked_js, MARKED_JS);
EMBED_FILE(page_katex_js, KATEX_JS);
EMBED_FILE(page_html, "server/page/index.html");
EMBED_FILE(page_css, "server/page/chat.css");
EMBED_FILE(page_api_js, "server/page/api.js");
EMBED_FILE(page_chat_js, "server/page/chat.js");
EMBED_FILE(page_composer_js, "server/page/composer.js");
EMBED_FILE(page_dom_js, "server/page/dom.js");
EMBED_FILE(page_markdown_js, "server/page/markdown.js");
EMBED_FILE(page_settings_js, "server/page/settings.js");
EMBED_FILE(page_storage_js, "server/page/storage.js");
EMBED_FILE(page_turn_js, "server/page/turn.js");

static enum MHD_Result answer_file(http_request *request) {
    const char *text = request->service_route->file, *ending = strrchr(request->service_route->path, '.');
    const char *type = !ending                       ? "text/html; charset=utf-8"
                       : strcmp(ending, ".css") == 0 ? "text/css; charset=utf-8"
                                                     : "text/javascript; charset=utf-8";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT);
    if (response) {
        MHD_add_response_header(
            response, "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            "img-src 'self' data:; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'; require-trusted-types-for 'script'");
        MHD_add_response_header(response, "Referrer-Policy", "same-origin");
        // Or the browser may look up the host of any link that the model writes, with no click.
        MHD_add_response_header(response, "X-DNS-Prefetch-Control", "off");
    }
    return respond(request, 200, type, response);
}

const service_route page_routes[] = {
    {"GET", "/", OPEN_WITHOUT_KEY, answer_file, page_html},
    {"GET", "/chat.css", OPEN_WITHOUT_KEY, answer_file, page_css},
    {"GET", "/api.js", OPEN_WITHOUT_KEY, answer_file, page_api_js},
    {"GET", "/chat.js", OPEN_WITHOUT_KEY, answer_file, page_chat_js},
    {"GET", "/composer.js", OPEN_WITHOUT_KEY, answer_file, page_composer_js},
    {"GET", "/dom.js", OPEN_WITHOUT_KEY, answer_file, page_dom_js},
    {"GET", "/katex.js", OPEN_WITHOUT_KEY, answer_file, page_katex_js},
    {"GET", "/markdown.js", OPEN_WITHOUT_KEY, answer_file, page_markdown_js},
    {"GET", "/marked.js", OPEN_WITHOUT_KEY, answer_file, page_marked_js},
    {"GET", "/settings.js", OPEN_WITHOUT_KEY, answer_file, page_settings_js},
    {"GET", "/storage.js", OPEN_WITHOUT_KEY, answer_file, page_storage_js},
    {"GET", "/turn.js", OPEN_WITHOUT_KEY, answer_file, page_turn_js},
    {0},
};
