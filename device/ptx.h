// Lets kernels use instructions that exist only in Hopper's own target, sm_90a.
//
// NVIDIA's OpenCL always compiles for sm_90, whatever the options say, and fails on such an instruction. So a
// kernel writes it as a PTX comment that starts with "//sm_90a ". The driver's "binary" is that PTX as text,
// and it will build it again once the marks are out and the target is changed.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Makes those changes. False if the text has no mark, and then it is as it was.
bool ptx_reveal_hopper(buffer *ptx);
