// Fields that an official SDK or another server defines as changing the reply, and that this server does not
// honour. To answer as if they had not been sent would mislead, so each is refused by name. Clients often
// send such a field with the value that turns it off, and that is accepted.
#include "base/memory.h"
#include "server/api/fields.h"

enum { EVERY_API = API_CHAT | API_COMPLETIONS | API_RESPONSES | API_MESSAGES | API_INFILL };

typedef struct {
    int dialects;
    const char *names; // with spaces between; a dot leads into an object
    const char *advice;
    // Besides false and what is empty: the numbers in this range, or with `word` that string.
    double least_off, most_off;
    const char *word;
} unsupported;

static const char OTHER_SAMPLER[] = "use temperature, top_k, top_p, min_p and the penalties";

static const unsupported table[] = {
    {EVERY_API, "grammar guided_grammar guided_regex guided_choice regex ebnf structural_tag",
     .advice = "only a JSON schema can be enforced"},
    {EVERY_API, "nvext.guided_json nvext.guided_grammar nvext.guided_regex nvext.guided_choice",
     .advice = "use 'response_format'"},
    {EVERY_API, "functions", .advice = "use 'tools'"},
    {EVERY_API, "function_call", "use 'tool_choice'", .word = "none"},

    {EVERY_API,
     "mirostat mirostat_mode dry_multiplier xtc_probability dynatemp_range top_a smoothing_factor "
     "no_repeat_ngram_size use_beam_search logits_processors custom_logit_processor",
     .advice = OTHER_SAMPLER},
    {EVERY_API, "typical_p typ_p tfs_z tfs length_penalty", OTHER_SAMPLER, .least_off = 1, .most_off = 1},
    {EVERY_API, "top_n_sigma", OTHER_SAMPLER, .least_off = -1},
    {EVERY_API, "bad_words allowed_token_ids", .advice = "use 'logit_bias'"},
    {EVERY_API, "min_tokens min_new_tokens", .advice = "'ignore_eos' makes a reply run to its limit"},
    {EVERY_API, "stop_token_ids stop_regex include_stop_str_in_output no_stop_trim",
     .advice = "a reply ends before a string of 'stop'"},
    {EVERY_API & ~API_INFILL, "t_max_predict_ms n_indent", "use 'max_tokens' or 'stop'", .least_off = -1},
    {EVERY_API, "n_probs prompt_logprobs return_token_ids return_tokens_as_token_ids",
     .advice = "use 'logprobs', with 'echo' on /v1/completions for the prompt, and /tokenize for ids"},
    {EVERY_API & ~API_INFILL, "n_cmpl", "use 'n'", .least_off = 1, .most_off = 1},
    {API_RESPONSES | API_MESSAGES, "n", "only chat and completions have choices", .least_off = 1,
     .most_off = 1},
    {API_INFILL, "logprobs", .advice = "use /v1/completions with 'suffix'"},
    {API_MESSAGES, "logprobs top_logprobs", .advice = "use /v1/chat/completions"},
    {EVERY_API & ~API_COMPLETIONS, "echo suffix", .advice = "use /v1/completions"},

    {EVERY_API, "truncate_prompt_tokens", .advice = "a prompt is never cut"},
    {EVERY_API, "chat_template lora lora_path", .advice = "the model and its template are fixed"},
    {EVERY_API, "prompt_embeds input_embeds", .advice = "send text or token ids"},
    {EVERY_API, "documents", .advice = "put them in a message"},
    {EVERY_API, "audio", .advice = "the model writes only text"},
    {EVERY_API, "enable_search mcp_servers container moderation",
     .advice = "this server hosts no tools or services"},
    {EVERY_API, "compaction", .advice = "ask for a summary in a message"},
    {EVERY_API, "output_config.task_budget", .advice = "use 'max_tokens'"},
    {EVERY_API, "reasoning.mode", "use 'reasoning.effort'", .word = "standard"},
    {EVERY_API, "reasoning.experimental.persistent", .advice = "use 'reasoning.effort'"},
    {EVERY_API, "resumption.type", "end 'messages' with the reply to continue", .word = "disabled"},
    {EVERY_API, "thread.type", "send the whole conversation in 'messages'", .word = "create"},

    // Another API's way to give the model something to read.
    {API_RESPONSES, "conversation prompt",
     .advice = "use 'input', 'instructions' and 'previous_response_id'"},
    {API_RESPONSES, "messages system", .advice = "use 'input' and 'instructions'"},
    {API_CHAT | API_MESSAGES, "previous_response_id conversation", .advice = "use /v1/responses"},
    {API_CHAT, "system instructions", .advice = "use a message with the role 'system'"},
    {API_MESSAGES, "instructions", .advice = "use 'system'"},
    {API_COMPLETIONS | API_INFILL, "messages system tools", .advice = "use /v1/chat/completions"},
};

static const json *find(const json *object, span path) {
    const char *dot = memchr(path.text, '.', path.length);
    size_t length = dot ? (size_t)(dot - path.text) : path.length;
    const json *value = json_member(object, path.text, length);
    return dot ? find(value, (span){dot + 1, path.length - length - 1}) : value;
}

static bool is_off(const unsupported *row, const json *value) {
    double number;
    if (json_to_double(value, &number))
        return number >= row->least_off && number <= row->most_off;
    if (json_is(value, JSON_STRING))
        return !value->length || (row->word && json_is_string(value, row->word));
    return !json_is_true(value) && !json_count(value);
}

static void refuse(reader *r, span name, const char *advice) {
    buffer key = {0};
    buffer_append(&key, name.text, name.length);
    reject(r, key.data, "is not supported; %s", advice);
    buffer_free(&key);
}

static void refuse_listed(reader *r, const json *object, api_dialect dialect) {
    for (const unsupported *row = table; row < table + COUNT_OF(table); row++) {
        for (const char *names = row->names; (row->dialects & dialect) && *names;) {
            span name = {names, strcspn(names, " ")};
            if (!is_off(row, find(object, name)))
                refuse(r, name, row->advice);
            names += name.length + (names[name.length] == ' ');
        }
    }
}

void refuse_unsupported(reader *r, api_dialect dialect) {
    refuse_listed(r, r->body, dialect);
    size_t mark = reader_enter(r, "options", -1); // where Ollama has its samplers
    refuse_listed(r, json_get(r->body, "options"), dialect);
    reader_leave(r, mark);
    // An empty object is how a search is asked for.
    if (json_get(r->body, "web_search_options"))
        reject(r, "web_search_options", "is not supported; this server hosts no tools or services");
    JSON_FOR_EACH (modality, json_get(r->body, "modalities"))
        if (!json_is_string(modality, "text"))
            reject(r, "modalities", "may hold only 'text'");
    int best_of = read_token_limit(r, r->body, "best_of", 0, 1);
    if (best_of > 1 && best_of != read_token_limit(r, r->body, "n", 0, 1))
        reject(r, "best_of", "is not supported; ask for 'n' choices with 'logprobs', and compare them");
    if (json_is_string(json_get(r->body, "reasoning_format"), "none"))
        reject(r, "reasoning_format", "cannot be 'none'; thinking is always sent apart from the answer");
}
