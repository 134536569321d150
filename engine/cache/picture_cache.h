// The picture cache keeps what the vision tower made of a picture, for when no saved prefix goes past it.
//
// In a session and in a prefix, a picture's tokens are *stand-ins*: negative ids, hashed from its file, its
// grid and the tower. So whatever compares tokens compares pictures by content, and text needs no change.
//
// Sessions *hold* the pictures of the chunk that they read next. A held picture's embeddings come from
// memory, from the state folder, or else from the tower, for which the cache fetches the pixels. The prefix
// cache owns this one. Its functions are for the engine's thread unless they say otherwise, and none waits.
#pragma once

#include "engine/cache/disk_cache.h"
#include "engine/cache/picture_decoder.h"

enum { PICTURE_CACHE_BYTES = 256 << 20 }; // of embeddings in host memory: 16 large pictures

typedef struct {
    prefix key;        // its stand-ins
    int rows, columns; // of tokens
    float *embeddings; // [key.length][hidden]; NULL until they have been read or encoded
    uint8_t *rgb;      // while it waits for the tower
    qw_error error;    // QW_OK unless its pixels could not be had

    cache_file_job *read; // of `file`, while that is under way
    cache_file file;
    picture_decoding *decoding;
    int holders;
    bool is_shared; // others may find it, and it stays when its holders have gone
    bool wants_saving;
} cached_picture;

typedef struct {
    picture_decoder *decoder;
    disk_cache *disk; // NULL without a state folder
    uint64_t tower;   // its fingerprint
    size_t row_bytes; // of one token's embedding
    uint64_t budget;  // in bytes, for all pictures; those that are held may exceed it

    prefix_list list; // of cached_picture
} picture_cache;

static inline int picture_token_count(const qw_picture *picture) {
    return picture->rows * picture->columns;
}

// Any thread may call these two.
void picture_cache_stand_ins(const picture_cache *self, const qw_picture *picture, int32_t *tokens,
                             int count);
bool picture_cache_check(picture_cache *self, uint64_t scope, const qw_picture *picture, qw_error *error);

// Starts to use the state folder, and takes every picture in its files to be sound.
void picture_cache_attach(picture_cache *self, disk_cache *disk);

// Whether pictures of so many tokens can be held within the budget, beside those that are.
bool picture_cache_has_room(const picture_cache *self, int tokens);
// With the prompt's `no_cache`, the picture is neither looked for nor kept. `now` counts prompts.
cached_picture *picture_cache_hold(picture_cache *self, const qw_prompt *prompt, const qw_picture *picture,
                                   int64_t now);
void picture_cache_release(picture_cache *self, cached_picture *held);
// QW_DONE once it has its embeddings or its pixels; QW_PAUSED while they are on their way.
qw_status picture_cache_fetch(picture_cache *self, cached_picture *held, const qw_picture *picture);
void picture_cache_set_embeddings(picture_cache *self, cached_picture *held, float *embeddings); // takes them

// Hands one picture to the disk cache, which must not be writing a prefix. Returns its bytes, or 0 if none
// waits.
uint64_t picture_cache_save_one(picture_cache *self, int64_t now);
void picture_cache_want_all_saved(picture_cache *self);

void picture_cache_trim(picture_cache *self, uint64_t bytes); // drops those not held, the oldest first
void picture_cache_drop(picture_cache *self, uint64_t scope, const qw_picture *picture); // from disk too
void picture_cache_drop_saved(picture_cache *self); // from memory, those that the disk cache holds
void picture_cache_drop_asked_before(picture_cache *self, double time); // from memory
uint64_t picture_cache_bytes(const picture_cache *self);
void picture_cache_close(picture_cache *self); // none may be held
