// Gets pictures their pixels, never on the engine's thread.
//
// A caller's check decodes a picture that is new, and the decoder remembers the *verdict*: sound or damaged.
// It keeps those pixels for a while, as a session is about to want them. When a session wants others, a
// thread of the decoder's own decodes the file. Pictures go by an id that is never 0. Any thread may call
// these.
#pragma once

#include "engine.h"

// A request's first pictures are wanted first, so when this is full it is the later ones that are not kept.
enum { KEPT_PIXEL_BYTES = 128 << 20 };

typedef struct picture_decoder picture_decoder;

picture_decoder *picture_decoder_open(void);
void picture_decoder_close(picture_decoder *self);     // every decoding must have been finished or cancelled
uint64_t picture_decoder_count(picture_decoder *self); // of calls to qw_picture.decode

// As qw_engine_check_picture.
bool picture_decoder_check(picture_decoder *self, uint64_t id, const qw_picture *picture, qw_error *error);
void picture_decoder_note_sound(picture_decoder *self, uint64_t id);
void picture_decoder_tidy(picture_decoder *self);   // frees the pixels that no session came for
void picture_decoder_forget(picture_decoder *self); // all verdicts and pixels

// Whoever starts one ends it, with picture_decoding_finish or picture_decoding_cancel. None of these waits.
typedef struct picture_decoding picture_decoding;

picture_decoding *picture_decoding_start(picture_decoder *self, uint64_t id, const qw_picture *picture);
bool picture_decoding_is_done(picture_decoder *self, const picture_decoding *decoding);
// For one that is done. Returns its pixels, which the caller frees, or NULL.
uint8_t *picture_decoding_finish(picture_decoding *decoding, qw_error *error);
void picture_decoding_cancel(picture_decoder *self, picture_decoding *decoding);

static inline size_t picture_rgb_bytes(const qw_picture *picture) {
    return (size_t)picture->rows * (size_t)picture->columns * QW_TOKEN_SIDE * QW_TOKEN_SIDE * 3;
}
