#include "engine/cache/picture_cache.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { ID_TOKENS = 4 }; // a picture's id comes from its first stand-ins, so that a saved prefix tells it

// Names

void picture_cache_stand_ins(const picture_cache *self, const qw_picture *picture, int32_t *tokens,
                             int count) {
    struct {
        uint8_t hash[sizeof picture->hash];
        uint64_t tower;
        int32_t rows, columns;
    } content = {.tower = self->tower, .rows = picture->rows, .columns = picture->columns};
    memcpy(content.hash, picture->hash, sizeof content.hash);
    for (int i = 0; i < count; i++)
        tokens[i] = -1 - (int32_t)(XXH3_64bits_withSeed(&content, sizeof content, (uint64_t)i) >> 33);
}

static uint64_t id_of(uint64_t scope, const int32_t *stand_ins, int count) {
    return XXH3_64bits_withSeed(stand_ins, (size_t)smaller(count, ID_TOKENS) * sizeof *stand_ins, scope) | 1;
}

static prefix key_of(const picture_cache *self, uint64_t scope, const qw_picture *picture) {
    int count = picture_token_count(picture);
    int32_t *stand_ins = allocate((size_t)count, sizeof *stand_ins);
    picture_cache_stand_ins(self, picture, stand_ins, count);
    prefix key = prefix_make(scope, stand_ins, count, 0);
    key.is_picture = true;
    free(stand_ins);
    return key;
}

bool picture_cache_check(picture_cache *self, uint64_t scope, const qw_picture *picture, qw_error *error) {
    int32_t first[ID_TOKENS];
    picture_cache_stand_ins(self, picture, first, ID_TOKENS);
    return picture_decoder_check(self->decoder, id_of(scope, first, picture_token_count(picture)), picture,
                                 error);
}

static void note_pictures_in(void *user, const prefix *saved) {
    picture_cache *self = user;
    for (int first = 0, end = 0; first < saved->length; first = ++end) {
        while (end < saved->length && saved->tokens[end] < 0)
            end++;
        if (end > first)
            picture_decoder_note_sound(self->decoder,
                                       id_of(saved->scope, saved->tokens + first, end - first));
    }
}

void picture_cache_attach(picture_cache *self, disk_cache *disk) {
    self->disk = disk;
    disk_cache_visit(disk, note_pictures_in, self);
}

// Memory

static cached_picture *picture_at(const picture_cache *self, int index) {
    return (cached_picture *)self->list.items[index];
}

static size_t embedding_bytes(const picture_cache *self, const cached_picture *picture) {
    return (size_t)picture->key.length * self->row_bytes;
}

uint64_t picture_cache_bytes(const picture_cache *self) {
    uint64_t bytes = 0;
    for (int i = 0; i < self->list.count; i++)
        bytes += embedding_bytes(self, picture_at(self, i));
    return bytes;
}

bool picture_cache_has_room(const picture_cache *self, int tokens) {
    uint64_t bytes = (uint64_t)tokens * self->row_bytes;
    for (int i = 0; i < self->list.count; i++)
        bytes += picture_at(self, i)->holders ? embedding_bytes(self, picture_at(self, i)) : 0;
    return bytes <= self->budget;
}

static void discard(picture_cache *self, cached_picture *picture) {
    if (picture->read)
        cache_files_cancel_read(disk_cache_files(self->disk), picture->read);
    if (picture->decoding)
        picture_decoding_cancel(self->decoder, picture->decoding);
    prefix_list_remove(&self->list, &picture->key);
    prefix_free(&picture->key);
    free(picture->embeddings);
    free(picture->rgb);
    free(picture);
}

// One that is held goes with its last holder.
static void stop_sharing(picture_cache *self, cached_picture *picture) {
    picture->is_shared = false;
    if (picture->holders == 0)
        discard(self, picture);
}

void picture_cache_trim(picture_cache *self, uint64_t bytes) {
    while (picture_cache_bytes(self) > bytes) {
        cached_picture *oldest = NULL;
        for (int i = 0; i < self->list.count; i++) {
            cached_picture *each = picture_at(self, i);
            if (each->holders == 0 && (!oldest || each->key.last_used < oldest->key.last_used))
                oldest = each;
        }
        if (!oldest)
            return;
        discard(self, oldest);
    }
}

static cached_picture *find_shared(const picture_cache *self, const prefix *key) {
    for (int i = 0; i < self->list.count; i++) {
        cached_picture *each = picture_at(self, i);
        if (each->is_shared && each->key.length == key->length &&
            prefix_shared_length(&each->key, key) == key->length)
            return each;
    }
    return NULL;
}

void picture_cache_drop(picture_cache *self, uint64_t scope, const qw_picture *picture) {
    prefix key = key_of(self, scope, picture);
    cached_picture *found = find_shared(self, &key);
    if (found)
        stop_sharing(self, found);
    if (self->disk)
        disk_cache_remove_along(self->disk, &key);
    prefix_free(&key);
}

void picture_cache_drop_asked_before(picture_cache *self, double time) {
    for (int i = self->list.count - 1; i >= 0; i--)
        if (self->list.items[i]->retention.asked_at <= time)
            stop_sharing(self, picture_at(self, i));
}

void picture_cache_drop_saved(picture_cache *self) {
    for (int i = self->list.count - 1; i >= 0; i--)
        if (disk_cache_holds(self->disk, self->list.items[i]))
            stop_sharing(self, picture_at(self, i));
}

void picture_cache_close(picture_cache *self) {
    picture_cache_trim(self, 0);
    free(self->list.items);
    picture_decoder_close(self->decoder);
}

// Holding

static void start_reading(picture_cache *self, cached_picture *picture) {
    prefix_location saved = disk_cache_longest(self->disk, &picture->key, picture->key.length, &(int){0});
    if (saved.length == picture->key.length) {
        picture->file = saved.blocks[0];
        picture->read = cache_files_start_read(disk_cache_files(self->disk), &picture->file);
    }
    free(saved.blocks);
}

cached_picture *picture_cache_hold(picture_cache *self, const qw_prompt *prompt, const qw_picture *picture,
                                   int64_t now) {
    prefix key = key_of(self, prompt->cache_scope, picture);
    cached_picture *held = prompt->no_cache ? NULL : find_shared(self, &key);
    if (held) {
        prefix_free(&key);
    } else {
        held = allocate(1, sizeof *held);
        *held = (cached_picture){
            .key = key, .rows = picture->rows, .columns = picture->columns, .is_shared = !prompt->no_cache};
        held->key.retention = retention_copy(&prompt->retention);
        prefix_list_add(&self->list, &held->key);
        if (held->is_shared && self->disk)
            start_reading(self, held);
    }
    held->holders++;
    held->wants_saving = true;
    prefix_mark_used(&held->key, now);
    if (self->disk)
        disk_cache_renew_retention(self->disk, &held->key, &prompt->retention);
    return held;
}

void picture_cache_release(picture_cache *self, cached_picture *held) {
    if (--held->holders == 0 && (!held->is_shared || !held->embeddings))
        discard(self, held);
    picture_cache_trim(self, self->budget);
}

// A file that cannot be read leaves the picture without embeddings, to be encoded again.
static void finish_reading(picture_cache *self, cached_picture *held) {
    qw_error cause;
    held->embeddings = cache_files_finish_read(disk_cache_files(self->disk), held->read, &cause);
    held->read = NULL;
    if (!held->embeddings)
        disk_cache_remove_users(self->disk, held->file.name, &cause);
}

qw_status picture_cache_fetch(picture_cache *self, cached_picture *held, const qw_picture *picture) {
    if (held->read && !cache_files_read_is_done(disk_cache_files(self->disk), held->read, 0))
        return QW_PAUSED;
    if (held->read)
        finish_reading(self, held);
    if (held->embeddings || held->rgb)
        return QW_DONE;
    if (held->error.kind != QW_OK)
        return QW_FAILED;

    if (!held->decoding) {
        uint64_t id = id_of(held->key.scope, held->key.tokens, held->key.length);
        held->decoding = picture_decoding_start(self->decoder, id, picture);
    }
    if (!picture_decoding_is_done(self->decoder, held->decoding))
        return QW_PAUSED;
    held->rgb = picture_decoding_finish(held->decoding, &held->error);
    held->decoding = NULL;
    return held->rgb ? QW_DONE : QW_FAILED;
}

void picture_cache_set_embeddings(picture_cache *self, cached_picture *held, float *embeddings) {
    held->embeddings = embeddings;
    free(held->rgb);
    held->rgb = NULL;
    picture_decoder_note_sound(self->decoder, id_of(held->key.scope, held->key.tokens, held->key.length));
    picture_cache_trim(self, self->budget);
}

// Saving

uint64_t picture_cache_save_one(picture_cache *self, int64_t now) {
    for (int i = 0; i < self->list.count; i++) {
        cached_picture *each = picture_at(self, i);
        if (!each->wants_saving || !each->is_shared || !each->embeddings)
            continue;
        each->wants_saving = false;
        disk_cache_begin(self->disk, &each->key, now);
        if (disk_cache_next_block(self->disk) < 0)
            continue;
        size_t size = embedding_bytes(self, each);
        void *copy = malloc(size);
        if (copy)
            disk_cache_put(self->disk, memcpy(copy, each->embeddings, size));
        else
            disk_cache_abandon(self->disk);
        return size;
    }
    return 0;
}

void picture_cache_want_all_saved(picture_cache *self) {
    for (int i = 0; i < self->list.count; i++)
        picture_at(self, i)->wants_saving = true;
}
