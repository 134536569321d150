// The model is shown pictures, and files that hold text with their titles. Any other attachment becomes a
// note.
#include "base/memory.h"
#include "base/text_file.h"
#include "chat/pictures.h"
#include "server/api/content.h"
#include "server/api/data_url.h"

static const char IMAGE_KIND[] = "An image", FILE_KIND[] = "A file";

static const char *kind_of(const json *part) {
    static const struct {
        const char *kind, *types[6];
    } kinds[] = {
        {IMAGE_KIND, {"image", "image_url", "input_image", "output_image", "computer_screenshot"}},
        {"Audio", {"audio", "audio_url", "input_audio", "output_audio"}},
        {"A video", {"video", "video_url", "input_video"}},
        {FILE_KIND, {"file", "input_file", "document", "search_result"}},
    };
    const json *type = json_get(part, "type");
    for (size_t k = 0; k < COUNT_OF(kinds); k++)
        for (const char *const *name = kinds[k].types; *name; name++)
            if (type ? json_is_string(type, *name) : json_count(part) == 1 && json_get(part, *name))
                return kinds[k].kind;
    return NULL;
}

bool is_attachment(const json *part) {
    return kind_of(part) != NULL;
}

bool has_attached_data(const json *part) {
    static const char *const keys[] = {"source",    "data",      "base64",     "file_id",
                                       "file_data", "file_url",  "image_url",  "image",
                                       "audio_url", "video_url", "input_audio"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_get(part, keys[i]))
            return true;
    return json_is(json_get(part, "file"), JSON_OBJECT) || json_count(part) == 1;
}

static void note_attachment(reader *r, const char *kind, buffer *out) {
    begin_line(out);
    buffer_printf(out, "[%s was attached here, but the model cannot see it: it reads only text%s.]\n", kind,
                  r->call->service->model->image_tokens ? " and images" : "");
    r->media_parts++;
}

static void put_label(buffer *out, const char *label, const json *value) {
    if (!string_span(value).length)
        return;
    begin_line(out);
    buffer_printf(out, "[%s: ", label);
    append_string(out, value);
    buffer_append_string(out, "]\n");
}

// NULL if `out` is a text that can hold a picture. The model's template refuses one in a system message.
static const char *why_no_picture_in(reader *r, const buffer *out) {
    const chat_model *model = r->call->service->model;
    const chat_message *last = last_message(r);
    if (!model->image_tokens)
        return model->why_no_sight;
    bool has_place = last && out == &last->content && (last->role == CHAT_USER || last->role == CHAT_TOOL);
    return has_place ? NULL : "images belong in a user's message or a tool's result";
}

// The first string under any of the keys that APIs and frameworks use, in the part or in an object inside it.
static const json *find_picture_data(const json *part) {
    static const char *const keys[] = {"image_url", "source", "image", "data", "base64", "url"};
    if (json_is(part, JSON_STRING))
        return part;
    const json *found = NULL;
    for (size_t i = 0; part && i < COUNT_OF(keys) && !found; i++)
        found = find_picture_data(json_get(part, keys[i]));
    return found;
}

void read_picture(reader *r, const json *part, buffer *out) {
    const json *found = find_picture_data(part);
    span data = span_trim(string_span(found));
    const char *reason = why_no_picture_in(r, out);
    buffer file = {0};
    if (!reason && !found)
        reason = "the request does not hold its data, and this server stores no files";
    if (!reason && data_url_is_link(data))
        reason = "it is a link or a path, and this server takes only base64 data";
    if (!reason && !data_url_decode(data, &file))
        reason = "its data is not valid base64";
    bool low_detail = json_is_string(json_get(part, "detail"), "low") ||
                      json_is_string(json_get(json_get(part, "image_url"), "detail"), "low");
    if (reason)
        pictures_note(r->request, reason, out);
    else
        pictures_add(r->call->service->model, r->request, &file, low_detail);
    buffer_free(&file);
}

static bool starts_with(span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.text, start, strlen(start)) == 0;
}

// `encoded` is base64, bare or in a data URL. Clients call source code anything from text/plain to
// application/octet-stream, so a file counts as text unless its type or its bytes say otherwise.
static void read_encoded_file(reader *r, const json *encoded, span media_type, buffer *out) {
    span data = string_span(encoded);
    if (data_url_type(data).length)
        media_type = data_url_type(data);
    buffer file = {0};
    bool is_decoded =
        !starts_with(media_type, "application/pdf") && data_url_decode(data, &file) && file.length;
    if (starts_with(media_type, "image/") || (is_decoded && image_recognises(span_of(&file))))
        read_picture(r, encoded, out);
    else if (is_decoded && text_decode(&file, NULL) && !starts_with(span_of(&file), "%PDF-"))
        buffer_append(out, file.data, file.length);
    else
        note_attachment(r, FILE_KIND, out);
    buffer_free(&file);
}

static void read_lines(reader *r, const json *content, buffer *out) {
    append_string(out, content);
    JSON_FOR_EACH (part, content) {
        begin_line(out);
        read_content_part(r, part, out);
    }
}

static const json *first_of(const json *object, const char *key, const char *other_key) {
    return json_get(object, key) ? json_get(object, key) : json_get(object, other_key);
}

void read_attachment(reader *r, const json *part, buffer *out) {
    if (kind_of(part) == IMAGE_KIND) {
        read_picture(r, part, out);
        return;
    }
    if (kind_of(part) != FILE_KIND) {
        note_attachment(r, kind_of(part), out);
        return;
    }
    // Chat has the contents under "file", Anthropic under "source", and Responses in the part itself.
    const json *inner = first_of(part, "file", "source"), *file = json_is(inner, JSON_OBJECT) ? inner : part;
    const json *encoded =
        json_get(file, "base64") ? json_get(file, "base64") : first_of(file, "file_data", "data");
    begin_line(out);
    put_label(out, "File", json_get(file, "filename"));
    put_label(out, "Title", json_get(part, "title"));
    put_label(out, "Source", json_is(inner, JSON_STRING) ? inner : first_of(file, "url", "file_url"));
    put_label(out, "Context", json_get(part, "context"));
    if (json_is_string(json_get(file, "type"), "text"))
        append_string(out, json_get(file, "data"));
    else if (first_of(file, "content", "text"))
        read_lines(r, first_of(file, "content", "text"), out);
    else
        read_encoded_file(r, encoded, string_span(first_of(file, "media_type", "mime_type")), out);
    begin_line(out);
}
