// GET /v1/models and /v1/models/ID, with the fields of both OpenAI's and Anthropic's model objects.
#include <time.h>

#include "server/api/api.h"
#include "server/api/output.h"

static void put_modalities(json_writer *writer, const chat_model *model) {
    json_begin_array(writer, "input_modalities");
    json_put_string(writer, NULL, "text");
    if (model->image_tokens)
        json_put_string(writer, NULL, "image");
    json_end_array(writer);
}

static void put_model(json_writer *writer, const api_service *service, const char *suffix) {
    char date[32];
    time_t started = service->started_at;
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&started, &(struct tm){0}));
    json_begin_object(writer, NULL);
    put_formatted(writer, "id", "%s%s", service->model_name, suffix);
    json_put_string(writer, "object", "model");
    json_put_int(writer, "created", service->started_at);
    json_put_string(writer, "owned_by", "qwarc");
    json_put_string(writer, "type", "model");
    put_formatted(writer, "display_name", "%s%s", service->model_name, *suffix ? " (no thinking)" : "");
    json_put_string(writer, "created_at", date);
    json_put_string(writer, "lifecycle", "active");
    // No standard names the context size. These are vLLM's, OpenRouter's and Anthropic's fields.
    json_put_int(writer, "max_model_len", service->context);
    json_put_int(writer, "context_length", service->context);
    json_put_int(writer, "max_input_tokens", service->context);
    put_modalities(writer, service->model);
    json_begin_object(writer, "architecture"); // where OpenRouter has them
    put_modalities(writer, service->model);
    json_end_object(writer);
    json_put_string(writer, "device", service->device_name);
    json_put_bool(writer, "thinking",
                  service->model->thinking && !*suffix); // unless a request says otherwise
    json_end_object(writer);
}

bool list_models(const api_call *call, buffer *out, api_error *error) {
    (void)error;
    json_writer writer = {.out = out};
    json_begin_object(&writer, NULL);
    json_put_string(&writer, "object", "list");
    json_begin_array(&writer, "data");
    put_model(&writer, call->service, "");
    put_model(&writer, call->service, NO_THINKING_SUFFIX);
    json_end_array(&writer);
    json_put_bool(&writer, "has_more", false);
    json_end_object(&writer);
    return true;
}

// Every name is served by the one model, so every name finds it.
bool get_model(const api_call *call, buffer *out, api_error *error) {
    (void)error;
    const char *dash = strrchr(call->tail, '-');
    bool no_thinking = dash && strcmp(dash, NO_THINKING_SUFFIX) == 0;
    put_model(&(json_writer){.out = out}, call->service, no_thinking ? NO_THINKING_SUFFIX : "");
    return true;
}
