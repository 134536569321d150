// The routes that count and convert tokens. In /tokenize and /detokenize the text is "content" to llama.cpp's
// clients and "prompt" to vLLM's.
#include "chat/prepare.h"
#include "server/api/api.h"
#include "server/api/fields.h"
#include "server/api/output.h"

static void read_text(reader *r) {
    const tokenizer *tok = r->call->service->model->tok;
    span text =
        string_span(required(r, r->body, json_get(r->body, "prompt") ? "prompt" : "content", JSON_STRING));
    token_list *tokens = chat_add_prompt(r->request);
    if (read_flag(r, r->body, "parse_special", true))
        tok_encode_with_controls(tok, text.text, text.length, tokens);
    else
        tok_encode(tok, text.text, text.length, tokens);
}

// NULL if the request is refused.
static chat_request *close_and_render(reader *r) {
    chat_request *request = reader_close(r);
    qw_error cause;
    if (!request || request->raw || chat_render(r->call->service->model, request, r->call->scope, &cause))
        return request;
    api_fail_from(r->error, &cause);
    chat_request_free(request);
    return NULL;
}

bool tokenize_text(const api_call *call, buffer *out, api_error *error) {
    reader r = reader_open(call, error);
    if (json_get(r.body, "messages")) {
        read_chat_conversation(&r);
        read_output_format(&r);
    } else {
        read_text(&r);
    }
    chat_request *request = close_and_render(&r);
    if (!request)
        return false;
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "tokens");
    for (int i = 0; i < request->prompts->count; i++)
        json_put_int(&writer, NULL, request->prompts->ids[i]);
    json_end_array(&writer);
    json_put_int(&writer, "count", request->prompts->count);
    json_put_int(&writer, "max_model_len", call->service->context);
    json_end_object(&writer);
    chat_request_free(request);
    return true;
}

bool answer_token_count(reader *r, const char *opening, buffer *out) {
    chat_request *request = close_and_render(r);
    if (!request)
        return false;
    buffer_printf(out, "%s\"input_tokens\":%d}", opening, chat_prompt_tokens(request));
    chat_request_free(request);
    return true;
}

bool detokenize_tokens(const api_call *call, buffer *out, api_error *error) {
    reader r = reader_open(call, error);
    read_token_ids(&r, required(&r, r.body, "tokens", JSON_ARRAY), "tokens", chat_add_prompt(r.request));
    limit_reply_bytes(&r, "tokens", 2 * written_size(call->service->model->tok, r.request->prompts));
    chat_request *request = reader_close(&r);
    if (!request)
        return false;
    buffer text = {0};
    tok_decode(call->service->model->tok, request->prompts->ids, request->prompts->count, &text);
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    put_buffer(&writer, "content", &text);
    put_buffer(&writer, "prompt", &text);
    json_end_object(&writer);
    buffer_free(&text);
    chat_request_free(request);
    return true;
}

// vLLM's route, by which lm-eval learns that it may tokenize here. Qwen has no token that begins a text.
bool describe_tokenizer(const api_call *call, buffer *out, api_error *error) {
    (void)error;
    const chat_model *model = call->service->model;
    buffer end = {0};
    const int32_t *token = model->controls.turn_end >= 0 ? &model->controls.turn_end : model->end_tokens;
    tok_decode(model->tok, token, model->end_token_count > 0, &end);
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    put_buffer(&writer, "eos_token", &end);
    json_put_null(&writer, "bos_token");
    json_put_int(&writer, "model_max_length", call->service->context);
    json_end_object(&writer);
    buffer_free(&end);
    return true;
}
