#include "engine/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/system_memory.h"

_Static_assert((int)QW_TOKEN_SIDE == (int)TOKEN_SIDE, "callers size pictures for the tower");

static int end_of(const qw_picture *picture) {
    return picture->position + picture_token_count(picture);
}

bool pictures_check_size(const qw_engine_info *info, const qw_picture *picture, qw_error *error) {
    if (!info->image_tokens)
        return fail(error, QW_ERROR_INPUT, "a picture cannot be read: %s", info->why_no_sight);
    if (picture->rows < 1 || picture->columns < 1 || picture->rows > info->image_tokens / picture->columns)
        return fail(error, QW_ERROR_INPUT, "a picture has %d by %d tokens, but must have 1 to %d in all",
                    picture->columns, picture->rows, info->image_tokens);
    return true;
}

bool pictures_check(const qw_engine_info *info, const qw_prompt *prompt, qw_error *error) {
    for (int i = 0, free_from = 0; i < prompt->picture_count; free_from = end_of(&prompt->pictures[i++])) {
        const qw_picture *picture = &prompt->pictures[i];
        if (!pictures_check_size(info, picture, error))
            return false;
        if (picture->position < free_from ||
            picture->position >= prompt->count - picture_token_count(picture))
            return fail(error, QW_ERROR_INPUT,
                        "picture %d must lie after the one before it, and before the prompt's last token", i);
    }
    return true;
}

int pictures_rope_offset(const qw_prompt *prompt, int length) {
    int offset = 0;
    for (const qw_picture *each = prompt->pictures; each < prompt->pictures + prompt->picture_count; each++)
        if (end_of(each) <= length)
            offset += larger(each->rows, each->columns) - picture_token_count(each);
    return offset;
}

// Holding

static void release_first(qw_session *session) {
    if (session->first_held < session->end_held)
        picture_cache_release(&session->engine->cache.pictures, session->held[session->first_held]);
    session->end_held = larger(session->end_held, ++session->first_held);
}

void pictures_release_read(qw_session *session) {
    const qw_prompt *prompt = &session->prompt;
    while (session->first_held < prompt->picture_count &&
           end_of(&prompt->pictures[session->first_held]) <= session->state.length)
        release_first(session);
}

void pictures_release_all(qw_session *session) {
    running_picture *encoding = &session->engine->encoding;
    if (encoding->session == session) {
        free(encoding->embeddings);
        *encoding = (running_picture){0};
    }
    while (session->first_held < session->prompt.picture_count)
        release_first(session);
}

// This one session may exceed the budget, so that sessions never wait for each other's pictures for ever.
static bool is_oldest_with_pictures(const qw_session *session) {
    for (const qw_session *each = session->engine->sessions; each; each = each->next)
        if (each->report.phase == QW_SESSION_READING && each->rank < session->rank &&
            each->first_held < each->prompt.picture_count)
            return false;
    return true;
}

qw_status pictures_fetch(qw_session *session, int rows, qw_error *error) {
    const qw_prompt *prompt = &session->prompt;
    prefix_cache *cache = &session->engine->cache;
    pictures_release_read(session);
    int end = session->end_held, tokens = 0; // the MTP head also takes the token after the last row
    while (end < prompt->picture_count && prompt->pictures[end].position <= session->state.length + rows)
        tokens += picture_token_count(&prompt->pictures[end++]);
    if (tokens > 0 && !picture_cache_has_room(&cache->pictures, tokens) && !is_oldest_with_pictures(session))
        return QW_PAUSED;
    for (int i = session->end_held; i < end; i = ++session->end_held)
        session->held[i] = picture_cache_hold(&cache->pictures, prompt, &prompt->pictures[i], cache->now);

    qw_status all = QW_DONE;
    for (int i = session->first_held; i < end; i++) {
        qw_status status = picture_cache_fetch(&cache->pictures, session->held[i], &prompt->pictures[i]);
        if (status == QW_FAILED) {
            *error = session->held[i]->error;
            return QW_FAILED;
        }
        all = status == QW_PAUSED ? QW_PAUSED : all;
    }
    return all;
}

// Encoding

cached_picture *pictures_first_unencoded(const qw_session *session) {
    for (int i = session->first_held; i < session->end_held; i++)
        if (!session->held[i]->embeddings)
            return session->held[i];
    return NULL;
}

static float *new_embeddings(const qw_engine *engine, int tokens, qw_error *error) {
    float *embeddings = malloc((size_t)tokens * engine->cache.pictures.row_bytes);
    if (!embeddings)
        fail(error, QW_ERROR_MEMORY, "there is no memory for the embeddings of a picture");
    return embeddings;
}

bool pictures_start_encoding(qw_session *session, cached_picture *picture, qw_error *error) {
    qw_engine *engine = session->engine;
    backend *device = engine->pool.device;
    picture_pixels pixels = {picture->rgb, picture->columns * TOKEN_SIDE, picture->rows * TOKEN_SIDE};
    float *embeddings = new_embeddings(engine, picture->key.length, error);
    if (!embeddings || !device->start_picture(device, &pixels, error)) {
        free(embeddings);
        return false;
    }
    engine->encoding = (running_picture){session, picture, embeddings};
    return true;
}

bool pictures_advance_encoding(qw_engine *engine, qw_error *error) {
    running_picture *encoding = &engine->encoding;
    backend *device = engine->pool.device;
    bool done = false;
    if (!device->advance_picture(device, encoding->embeddings, &done, error))
        return false;
    if (done) {
        picture_cache_set_embeddings(&engine->cache.pictures, encoding->picture, encoding->embeddings);
        engine->pictures_encoded++;
        *encoding = (running_picture){0};
    }
    return true;
}

// Splicing

static void set_positions(int32_t positions[3], int time, int height, int width) {
    positions[0] = time;
    positions[1] = height;
    positions[2] = width;
}

bool pictures_splice(const qw_session *session, prefill_chunk *chunk, spliced_rows *spliced,
                     qw_error *error) {
    int count = 0, start = session->state.length;
    for (int row = 0; row <= chunk->rows; row++)
        count += chunk->tokens[row] < 0;
    if (count == 0)
        return true;
    if (!(spliced->embeddings = new_embeddings(session->engine, count, error)))
        return false;
    spliced->tokens = allocate((size_t)chunk->rows + 1, sizeof *spliced->tokens);
    spliced->rope = allocate((size_t)chunk->rows + 1, sizeof *spliced->rope);

    size_t hidden = session->engine->cache.pictures.row_bytes / sizeof(float);
    int offset = pictures_rope_offset(&session->prompt, start), held = session->first_held;
    for (int row = 0, filled = 0; row <= chunk->rows; row++) {
        if (chunk->tokens[row] >= 0) {
            int position = start + row + offset;
            spliced->tokens[row] = chunk->tokens[row];
            set_positions(spliced->rope[row], position, position, position);
            continue;
        }
        const qw_picture *picture = &session->prompt.pictures[held];
        int inside = start + row - picture->position, corner = picture->position + offset;
        memcpy(spliced->embeddings + (size_t)filled * hidden,
               session->held[held]->embeddings + (size_t)inside * hidden, hidden * sizeof(float));
        spliced->tokens[row] = -1 - filled++;
        set_positions(spliced->rope[row], corner, corner + inside / picture->columns,
                      corner + inside % picture->columns);
        if (inside == picture_token_count(picture) - 1) {
            offset = pictures_rope_offset(&session->prompt, end_of(picture));
            held++;
        }
    }
    chunk->tokens = spliced->tokens;
    chunk->pictures = (picture_rows){spliced->embeddings, count, (const int32_t(*)[3])spliced->rope};
    return true;
}

void spliced_rows_free(spliced_rows *spliced) {
    free(spliced->tokens);
    free(spliced->embeddings);
    free(spliced->rope);
}

void pictures_tidy(qw_engine *engine) {
    picture_cache *pictures = &engine->cache.pictures;
    picture_decoder_tidy(pictures->decoder);
    if (pictures->list.count > 0 && system_memory_is_below(engine->plan.low_memory))
        picture_cache_trim(pictures, picture_cache_bytes(pictures) / 2);
}
