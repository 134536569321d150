// Writes what qwarc makes of picture files, as f32 on the standard output. check_seeing.py calls it as
//
//   seeing MODEL FILE cpu|opencl|level-zero             that backend's embeddings [tokens][hidden]
//   seeing MODEL CHUNK PROMPT [POSITION FILE]... < ids  the engine's logits [positions][vocabulary]
//
// The ids are int32 [positions + 1]. The first PROMPT of them are the prompt, and the others are dictated as
// its reply.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "chat/image/image.h"
#include "device/device.h"
#include "engine/backend.h"

enum { MOST_PICTURES = 4 };

typedef struct {
    const int32_t *next_token;
    int vocabulary;
} dictation;

static qw_error error;

static void require(bool good) {
    if (good)
        return;
    fprintf(stderr, "seeing: %s\n", error.message);
    exit(1);
}

static int number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static void write_floats(const float *floats, size_t count) {
    require(fwrite(floats, sizeof *floats, count, stdout) == count ||
            fail(&error, QW_ERROR_FAILED, "no room"));
}

static bool decode(const qw_picture *picture, uint8_t *rgb, qw_error *cause) {
    span file = {picture->file, picture->file_bytes};
    image_header header;
    return image_probe(file, &header, cause) &&
           image_decode(file, &header, (image_grid){picture->rows, picture->columns}, rgb, cause);
}

// The caller frees its `file`.
static qw_picture read_picture(const char *path, int position) {
    buffer file = {0};
    image_header header;
    require(file_read(path, &file, &error) && image_probe((span){file.data, file.length}, &header, &error));
    image_grid grid = image_fit(&header, DEFAULT_IMAGE_TOKENS);
    return (qw_picture){position,  grid.rows,   grid.columns, {(uint8_t)position},
                        file.data, file.length, decode};
}

static void write_embeddings(const char *folder, const char *path, const char *device_name) {
    model *weights = model_open(folder, &error);
    require(weights && (weights->vision || fail(&error, QW_ERROR_INPUT, "%s", weights->why_no_vision)));
    qw_picture picture = read_picture(path, 0);
    size_t tokens = (size_t)picture.rows * picture.columns, floats = tokens * weights->config.hidden;
    uint8_t *rgb = allocate(tokens * TOKEN_PATCHES, PATCH_VALUES);
    float *rows = allocate(floats, sizeof *rows);
    picture_pixels pixels = {rgb, picture.columns * TOKEN_SIDE, picture.rows * TOKEN_SIDE};
    backend_options options = {.token_count = weights->config.vocabulary,
                               .context = PAGE_POSITIONS,
                               .chunk = 1,
                               .image_tokens = (int)tokens,
                               .kv = QW_KV_MIXED,
                               .tuning = getenv("QWARC_TUNING")};
    device *gpu = NULL;
    if (strcmp(device_name, "cpu") != 0)
        require((gpu = device_open(strcmp(device_name, "opencl") == 0 ? DEVICE_OPENCL : DEVICE_LEVEL_ZERO,
                                   true, &error)));
    backend *compute =
        gpu ? gpu_open(gpu, weights, &options, &error) : reference_open(weights, &options, &error);
    require(compute && decode(&picture, rgb, &error) &&
            backend_encode_picture(compute, &pixels, rows, &error));
    write_floats(rows, floats);
    compute->close(compute);
    device_close(gpu);
    free(rows), free(rgb), free((void *)picture.file);
    model_close(weights);
}

static bool write_token(void *user, const qw_token *token) {
    dictation *self = user;
    write_floats(token->logits, self->vocabulary);
    self->next_token++;
    return true;
}

static void write_score(void *user, int position, const qw_token *token) {
    (void)position;
    write_token(user, token);
}

static int32_t dictate(void *user) {
    return *((dictation *)user)->next_token;
}

static void write_logits(const char *folder, int chunk, int prompt_length, char **words, int picture_count) {
    buffer ids = {0};
    qw_options options = {.model_folder = folder, .device = QW_DEVICE_CPU, .context = 2048, .chunk = chunk};
    qw_engine *engine = qw_engine_open(&options, &error);
    require(engine && file_read("/dev/stdin", &ids, &error));
    qw_picture pictures[MOST_PICTURES];
    for (int i = 0; i < picture_count; i++, words += 2)
        pictures[i] = read_picture(words[1], number(words[0]));

    const int32_t *tokens = (const int32_t *)ids.data;
    dictation reply = {tokens + 1, qw_engine_describe(engine)->vocabulary};
    qw_prompt prompt = {.tokens = tokens,
                        .count = prompt_length,
                        .pictures = pictures,
                        .picture_count = picture_count,
                        .on_score = write_score,
                        .score_from = 1,
                        .details = {.logits = true},
                        .user = &reply};
    qw_generation generation = {.max_tokens = (int)(ids.length / sizeof *tokens) - prompt_length,
                                .sampling = {.top_p = 1, .repetition_penalty = 1},
                                .details = {.logits = true},
                                .force = dictate,
                                .on_token = write_token,
                                .user = &reply};
    qw_session *session = qw_session_open(engine, &prompt, &generation, &error);
    require(session);
    while (qw_engine_step(engine))
        continue;
    error = qw_session_look(session)->error;
    require(qw_session_look(session)->phase == QW_SESSION_DONE);
    qw_session_close(session);
    qw_engine_close(engine);
    for (int i = 0; i < picture_count; i++)
        free((void *)pictures[i].file);
    buffer_free(&ids);
}

int main(int count, char **words) {
    require((count >= 4 && count <= 4 + 2 * MOST_PICTURES) ||
            fail(&error, QW_ERROR_INPUT, "see the top of seeing.c for the arguments"));
    if (count == 4)
        write_embeddings(words[1], words[2], words[3]);
    else
        write_logits(words[1], number(words[2]), number(words[3]), words + 4, (count - 4) / 2);
    return 0;
}
