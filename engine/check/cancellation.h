// How much DeltaNet magnifies rounding errors, row by row.
//
// A head's output is a sum over key dimensions, of query times state. Rounding the query, the keys and the
// state errs in proportion to the terms of that sum, not to the sum, and the gated norm then brings the sum
// to full size. So where the terms nearly cancel, any arithmetic of a given precision errs by that much more.
// With few heads, or one token repeated, no other head or row averages this out.
#pragma once

#include "engine/cpu/forward.h"

typedef struct cancellation cancellation;

// Makes `pass` measure the cancellation of the one DeltaNet layer that it is about to run.
cancellation *cancellation_watch(reference_pass *pass);
// The size of a row's terms over that of their sums, after the norm and over all heads, or 1 if that is less.
double cancellation_factor(const cancellation *measured, int row);
void cancellation_free(cancellation *measured);
