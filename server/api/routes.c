#include <fnmatch.h>

#include "base/memory.h"
#include "server/api/api.h"

const api_route api_routes[] = {
    {"POST", "/v1/chat/completions", .codec = &chat_completions_codec},
    {"POST", "/v1/completions", .codec = &completions_codec},
    {"POST", "/v1/responses", .codec = &responses_codec},
    {"GET", "/v1/responses/", .handler = get_response},
    {"DELETE", "/v1/responses/", .handler = delete_response},
    {"POST", "/v1/messages", .codec = &messages_codec, .write_error = api_write_anthropic_error},
    {"POST", "/v1/messages/count_tokens", .handler = count_message_tokens,
     .write_error = api_write_anthropic_error},
    {"GET", "/v1/models", .handler = list_models},
    {"GET", "/v1/models/", .handler = get_model},
    {"POST", "/tokenize", .handler = tokenize_text},
    {"POST", "/detokenize", .handler = detokenize_tokens},
    {"POST", "/v1/responses/input_tokens", .handler = count_response_tokens},
    {"POST", "/infill", .codec = &infill_codec},
    {"GET", "/tokenizer_info", .handler = describe_tokenizer},
    {0},
};

const char *api_advice_for(const char *path) {
    static const struct {
        const char *pattern, *advice;
    } wrong_paths[] = {
        {"/v1/v1/*", "The client adds /v1 by itself: remove /v1 from its base URL."},
        {"/v1/@(chat/completions|completions|responses|messages)/?(v1/)@(chat/"
         "completions|completions|responses|messages)",
         "The base URL is too long: end it at /v1, or before that."},
        {"/@(chat/completions|completions|responses|messages|models)?(/*)",
         "Add /v1 to the client's base URL."},
        {"/v1/responses/compact", "This server does not compact. Ask the model for a summary through POST "
                                  "/v1/responses, and start again from that."},
        {"/v1/responses/*/cancel", "No response runs in the background. Close its connection to cancel one."},
        {"/v1/responses/*/input_items", "Input items are not listed. Keep them in the client."},
        {"/v1/conversations*", "Use 'previous_response_id', or send the whole conversation."},
        {"?(/v1|/v2|/api)/@(embed|embedding|embeddings|rerank|reranking)",
         "This model makes no embeddings or rankings. Point the client at another server for those."},
        {"/v1/@(audio|images|videos|moderations|realtime)*",
         "This model only writes text. Use another server for that."},
        {"/v1/@(files|uploads|vector_stores)*", "Files are not stored. Put the text in a message."},
        {"/v1?(/messages)/batches*",
         "There are no batches. Send the requests themselves, several at a time."},
        {"/api/@(chat|generate|tags|show|version|ps)",
         "That is Ollama's API. Choose the client's OpenAI-compatible provider, with a base URL that ends in "
         "/v1."},
        {"/@(completion|generate)", "Raw prompts go to POST /v1/completions."},
    };
    for (size_t i = 0; i < COUNT_OF(wrong_paths); i++)
        if (fnmatch(wrong_paths[i].pattern, path, FNM_EXTMATCH) == 0)
            return wrong_paths[i].advice;
    return NULL;
}
