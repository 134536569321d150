#include "chat/span.h"

#include "base/utf8.h"

static bool is_space(int32_t code) {
    return (code >= '\t' && code <= '\r') || (code >= 0x1c && code <= ' ') || code == 0x85 || code == 0xa0 ||
           code == 0x1680 || (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 ||
           code == 0x202f || code == 0x205f || code == 0x3000;
}

span span_trim_start(span whole) {
    size_t start = 0;
    int32_t code;
    while (start < whole.length) {
        int size = utf8_decode(whole.text + start, whole.length - start, &code);
        if (!is_space(code))
            break;
        start += (size_t)size;
    }
    return (span){whole.text + start, whole.length - start};
}

span span_trim_end(span whole) {
    size_t end = whole.length;
    int32_t code;
    while (end) {
        size_t last = end - 1;
        while (last && end - last < 4 && (whole.text[last] & 0xc0) == 0x80)
            last--;
        if ((size_t)utf8_decode(whole.text + last, end - last, &code) != end - last || !is_space(code))
            break;
        end = last;
    }
    return (span){whole.text, end};
}

span span_trim(span whole) {
    return span_trim_end(span_trim_start(whole));
}
