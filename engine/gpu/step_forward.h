// What a step's lists hold. Nothing here depends on the tokens, so the lists can be replayed.
#pragma once

#include "engine/gpu/head_launches.h"
#include "engine/gpu/step_launches.h"

// These four are list_writers for a step_batch. The model's layers leave the final residual in STEP_RESIDUAL.
void step_record_forward(recorder *record, const void *batch);
// The MTP head's keys and values for kept rows.
void step_record_upkeep(recorder *record, const void *batch);
// Each row guesses up to `depth` tokens, one after another. They end up in the results' staging buffer.
void step_record_drafts(recorder *record, const void *batch);
// Folds the spans' rings into their slots.
void step_record_settle(recorder *record, const void *batch);

// A list_writer for a head_request: each row's choice and logprobs end up in the results' staging buffer.
void step_record_head(recorder *record, const void *request);
// The same from LOGITS, for the one row that is not skipped.
void step_record_choice(recorder *record, const void *request);
// Only LOGITS, by the full head.
void step_record_logits(recorder *record, const head_request *request);
