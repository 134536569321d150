// A reply that is sent in one piece grows in memory until its end, so its size is watched as it is made.
#include "server/codec.h"

bool api_count_held_bytes(api_exchange *exchange, const chat_event *event, api_error *error) {
    enum { CANDIDATE_BYTES = 80 }; // of an ordinary token in a list of log-probabilities
    const chat_request *request = exchange->request;
    if (exchange->stream && !exchange->ends_with_whole_reply)
        return true;
    if (event->kind == CHAT_EVENT_DELTA)
        exchange->held_bytes += (int64_t)event->length;
    if (event->kind == CHAT_EVENT_TOKEN && request->logprobs && event->reply->logprob_count)
        exchange->held_bytes += (int64_t)(1 + request->top_logprobs) * CANDIDATE_BYTES;
    return exchange->held_bytes <= API_MAX_REPLY_BYTES ||
           api_fail(error, 413, "reply_too_large", NULL,
                    "The reply has grown past %d MiB. Ask for fewer choices, tokens or log-probabilities.",
                    API_MAX_REPLY_BYTES >> 20);
}
