// The question that `qwarc run` and `qwarc chat` take from their operands and from a pipe.
#pragma once

#include "base/buffer.h"
#include "cli/options.h"

// Whether there are operands, or stdin is no terminal.
bool question_is_given(const arguments *given);
// What is piped in, and after a blank line the operands. Fails if both are empty, or either is not text.
bool question_read(const arguments *given, buffer *question, qw_error *error);

// A file that base/text_file.h can decode, or with "-" stdin.
bool question_read_file(const char *path, buffer *text, qw_error *error);
// A shell passes on whatever bytes it is given, as from -p "$(cat file)". This refuses what is not UTF-8.
bool question_check_option(const arguments *given, const char *name, qw_error *error);

// Reads a picture's file, and checks its header.
bool question_read_picture(const char *path, int most_mib, buffer *bytes, qw_error *error);
