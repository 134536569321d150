// Options that several subcommands share.
#pragma once

#include "cli/options.h"
#include "engine.h"

extern const option common_model_options[];  // --model
extern const option common_engine_options[]; // --device --ctx --chunk --kv --fast --exact --speculate
extern const option common_json_options[];   // --json

// --model, or else the demo model of this checkout or installation, with a note in the log that says so.
// NULL if there is neither. The text lasts as long as `given`.
const char *common_model_folder(const arguments *given, qw_error *error);
// The demo model's folder, or NULL if it cannot be found.
const char *common_demo_folder(void);

// Reads common_model_options and common_engine_options. The caller adds token_count, the cache's settings and
// on_load.
bool common_read_engine_options(const arguments *given, qw_options *options, qw_error *error);
bool common_read_engine_options_for(const arguments *given, const char *folder, qw_options *options,
                                    qw_error *error);
