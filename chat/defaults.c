#include "chat/defaults.h"

#include "chat/span.h"

// A shorter reply, such as a title, has no room for a whole thought, and the rest of a thought that was cut
// would become the answer.
enum { SHORTEST_REPLY_WITH_THINKING = 1024 }; // tokens

// The model card's settings. Its generation_config.json has only those for thinking, less the penalty.
static const float THINKING_TEMPERATURE = 1, THINKING_TOP_P = 0.95f;
static const float DIRECT_TEMPERATURE = 0.7f, DIRECT_TOP_P = 0.8f;
static const float PRESENCE_PENALTY = 1.5f;

static bool ends_with_word(const chat_message *message, const char *word) {
    span text = span_trim(span_of(&message->content));
    size_t length = strlen(word);
    if (text.length < length)
        return false;
    const char *last = text.text + text.length - length;
    return memcmp(last, word, length) == 0 && (last == text.text || is_ascii_space(last[-1]) ||
                                               strchr(".!?", last[-1]) || (unsigned char)last[-1] >= 0x80);
}

// Qwen3 was trained to obey these words, so clients still write them, but this model was not. The last
// question counts, and then the system messages.
static bool says_no_think(const chat_request *request) {
    bool question_seen = false;
    for (int i = request->message_count - 1; i >= 0; i--) {
        const chat_message *message = &request->messages[i];
        bool counts = message->role == CHAT_SYSTEM || (message->role == CHAT_USER && !question_seen);
        question_seen |= message->role == CHAT_USER;
        if (counts && ends_with_word(message, "/no_think"))
            return true;
        if (counts && ends_with_word(message, "/think"))
            return false;
    }
    return false;
}

static bool will_think(const chat_request *request) {
    if (!request->thinking || request->raw || request->continue_last || request->thinking_budget == 0)
        return false;
    bool is_short =
        request->max_tokens != CHAT_UNLIMITED && request->max_tokens < SHORTEST_REPLY_WITH_THINKING;
    return request->thinking_asked || !(is_short || says_no_think(request));
}

static void fill_unset(qw_sampling *sampling, const qw_sampling *defaults) {
#define FILL(field) sampling->field = isnan(sampling->field) ? defaults->field : sampling->field
    FILL(temperature);
    FILL(top_p);
    FILL(min_p);
    FILL(presence_penalty);
    FILL(frequency_penalty);
    FILL(repetition_penalty);
#undef FILL
    if (sampling->top_k < 0)
        sampling->top_k = defaults->top_k;
}

// Other values were put in generation_config.json on purpose, and hold for every mode.
static bool is_as_published(const qw_sampling *file) {
    return file->temperature == THINKING_TEMPERATURE && file->top_p == THINKING_TOP_P &&
           file->presence_penalty == 0 && file->frequency_penalty == 0 && file->repetition_penalty == 1;
}

static qw_sampling sampling_of_mode(const chat_model *model, const chat_request *request) {
    qw_sampling sampling = model->file_sampling;
    if (request->raw || !is_as_published(&sampling))
        return sampling;
    if (!request->thinking) {
        sampling.temperature = DIRECT_TEMPERATURE;
        sampling.top_p = DIRECT_TOP_P;
    }
    // The card drops the penalty for precise work. Calls and JSON must repeat names and punctuation exactly,
    // and a caller who turns sampling off wants the likeliest token.
    bool is_greedy = request->sampling.temperature == 0 || request->sampling.top_k == 1;
    bool is_precise = request->tool_count || request->format != CHAT_FORMAT_TEXT || is_greedy;
    sampling.presence_penalty = is_precise ? 0 : PRESENCE_PENALTY;
    return sampling;
}

void chat_apply_defaults(const chat_model *model, chat_request *request) {
    request->thinking = will_think(request);
    fill_unset(&request->sampling, &model->owner_sampling);
    qw_sampling of_mode = sampling_of_mode(model, request);
    fill_unset(&request->sampling, &of_mode);
}
