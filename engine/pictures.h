// A prompt's pictures: where they put RoPE's positions, and how their embeddings get into a chunk.
//
// A token has three positions: time, height and width. Text has the same in all three. In a picture that
// begins at p, the token at row r and column c has (p, p + r, p + c), and the text after it goes on from p
// plus the longer side. A prompt's last token is text, so only chunks meet pictures, and steps need only an
// offset.
#pragma once

#include "engine/internal.h"

bool pictures_check_size(const qw_engine_info *info, const qw_picture *picture, qw_error *error);
bool pictures_check(const qw_engine_info *info, const qw_prompt *prompt, qw_error *error);

// A text token's position less its index, if it follows the first `length` tokens.
int pictures_rope_offset(const qw_prompt *prompt, int length);

// Holds the pictures that the session's next `rows` need. QW_DONE once each has its embeddings or its pixels.
qw_status pictures_fetch(qw_session *session, int rows, qw_error *error);
void pictures_release_read(qw_session *session); // those that it has read to their end
void pictures_release_all(qw_session *session);  // and abandons its encoding

cached_picture *pictures_first_unencoded(const qw_session *session); // of those that it holds, or NULL
bool pictures_start_encoding(qw_session *session, cached_picture *picture, qw_error *error);
bool pictures_advance_encoding(qw_engine *engine, qw_error *error); // by one submission

// What a chunk with pictures points to.
typedef struct {
    int32_t *tokens;    // [rows + 1]
    float *embeddings;  // [the pictures' tokens among those][hidden]
    int32_t (*rope)[3]; // [rows]
} spliced_rows;

// Puts the held pictures into the session's next chunk. The caller frees `spliced`, also after a failure.
bool pictures_splice(const qw_session *session, prefill_chunk *chunk, spliced_rows *spliced, qw_error *error);
void spliced_rows_free(spliced_rows *spliced);

void pictures_tidy(qw_engine *engine); // gives back memory that is not wanted, or that the machine lacks
